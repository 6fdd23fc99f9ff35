// Package doctor asks Discord how an application is set up, and tells its
// operator what is wrong and what to do. It only reads.
package doctor

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"spelbord/bot/internal/rest"
)

// Verdict is how a check went.
type Verdict int

// The verdicts, from best to worst.
const (
	Fine      Verdict = iota
	Unchecked         // the check could not be made
	Warning           // the bot works, but not as well as it should
	NoAnswer          // Discord did not answer, so the bot cannot work now, but that may pass
	Fault             // the bot cannot work until the operator acts
)

// Finding is the outcome of one check.
type Finding struct {
	Check   string
	Verdict Verdict
	Text    string // one line, which says what to do and never holds the token
}

// Permission is one that the bot needs in a server.
type Permission struct {
	Name string // as in Discord's settings
	Bit  int64
}

// Doctor checks one application.
type Doctor struct {
	Client     *rest.Client // one of its own, so that a refusal stops no bot
	Needs      []Permission
	InviteLink func(application string) string
}

// Examine makes every check. It makes at most two calls, and repeats none.
func (d Doctor) Examine(ctx context.Context) []Finding {
	var app application
	answer := d.get(ctx, rest.RouteApplication, &app)
	if answer.err == nil && app.ID == "" {
		answer.err = errNotDiscord
	}
	if answer.err != nil {
		return append(withoutApplication(d.refusal(answer)), clock(answer))
	}
	return []Finding{
		{"token", Fine, fmt.Sprintf("Discord accepts it, for the application %s.", d.quote(app.Name))},
		d.endpoint(app),
		d.installs(app),
		d.servers(ctx, app),
		clock(answer),
	}
}

// Unusable gives the findings for settings with which Discord cannot even be asked.
func Unusable(err error) []Finding {
	return append(withoutApplication(Finding{"token", Fault, "It cannot be tried, because " + err.Error()}), clock(reply{}))
}

func withoutApplication(token Finding) []Finding {
	const later = "It cannot be checked until Discord has accepted the token."
	return []Finding{token, {"endpoint", Unchecked, later}, {"install", Unchecked, later}, {"servers", Unchecked, later}}
}

// refusal explains why Discord did not say who the bot is.
func (d Doctor) refusal(answer reply) Finding {
	if answer.status == http.StatusUnauthorized {
		return Finding{"token", Fault, "Discord refused the token: copy a new one from the Bot page of the Developer Portal, and set DISCORD_TOKEN to it."}
	}
	advice := "Check this machine's network, HTTPS_PROXY and discord_api_url, and try again."
	switch {
	case answer.status == http.StatusTooManyRequests || answer.status >= http.StatusInternalServerError:
		advice = "That usually passes, so try again in a minute."
	case answer.status != 0:
		advice = "Discord's API does not answer so. Check discord_api_url, and that any proxy lets GET /applications/@me through."
	}
	return Finding{"token", NoAnswer, fmt.Sprintf("It could not be tried at %s (%s). %s", d.Client.API, d.plain(answer.err.Error()), advice)}
}

// clockSlack is how far the clock may be off. A Date header has whole seconds only.
const clockSlack = 2 * time.Second

// clock compares this machine's clock with the date of a reply, which was written between the call's start and its end.
func clock(answer reply) Finding {
	if answer.date.IsZero() {
		return Finding{"clock", Unchecked, "No date came from Discord to compare it with. See that the machine sets its clock from the network."}
	}
	off, direction := answer.sent.Sub(answer.date), "ahead of"
	if off < 0 {
		off, direction = answer.date.Sub(answer.received), "behind"
	}
	if off <= clockSlack {
		return Finding{"clock", Fine, "This machine's clock agrees with Discord's."}
	}
	return Finding{"clock", Warning, fmt.Sprintf("This machine's clock is %s %s Discord's, so deadlines will not fall when players are told. "+
		`Have it set from the network: with systemd, run "timedatectl set-ntp true".`, off.Round(time.Second), direction)}
}

package e2e

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"spelbord/bot/sandbox"
	"spelbord/store"
)

// tile is a domino as players see it or type it, and not a part of a date.
var tile = regexp.MustCompile(`(^|[^\w:.-])[0-6] ?[-–|] ?[0-6]($|[^\w:.-])`)

// Every test checks its log for tokens. This one makes the bot log all that it
// can while secrets pass through it.
func TestNoSecretIsLoggedOrMeasured(t *testing.T) {
	t.Parallel()
	w := running(t)
	tb := w.open(t, game{"domino", "play domino", 3, sandbox.Options{"seats": 3}}, typing)
	for _, fault := range []sandbox.Fault{
		{Kind: sandbox.ServerError}, {Kind: sandbox.RouteLimited}, {Kind: sandbox.LostReply},
		{Kind: sandbox.Refused, Code: 50035}, {Kind: sandbox.Refused, Status: 404, Code: 10062},
	} {
		for _, person := range tb.people {
			fault.Route, fault.Times = sandbox.RouteCallback, 1
			struck := w.Inject(fault)
			person.Run(tb.channel, "hand", nil)
			w.until("the hand to meet its fault", func() bool { return struck.Hits() > 0 })
			if hand := told(t, person.Run(tb.channel, "hand", nil), "Your tiles"); !tile.MatchString(hand.Content) {
				t.Fatalf("this test would not recognise the hand %q", hand.Content)
			}
		}
		fault.Route = sandbox.RouteMessage
		w.Inject(fault)
		tb.textOnly = true // A board that is refused is tried as text.
		tb.play(t, tapping, 1)
	}
	told(t, tb.shown(t).movers[0].Run(tb.channel, "move", sandbox.Options{"move": "6-6 on nothing"}))
	logins := w.Stats().Resumes
	w.BreakGateway(sandbox.GatewayFault{Kind: sandbox.Reconnect})
	w.until("a resume", func() bool { return w.Stats().Resumes > logins })
	w.bot.await("an answer did not get through")

	metrics := w.bot.monitor("/metrics")
	if !strings.Contains(metrics, `spelbord_requests_total{kind="click"}`) {
		t.Fatalf("these are not the bot's metrics:\n%s", metrics)
	}
	w.kill()
	secrets := []string{w.Token(), interactionToken}
	w.read(func(tx *store.Tx) error {
		stored, err := tx.Table(tb.number)
		if err == nil {
			start := stored.Seed[:12]
			secrets = append(secrets, hex.EncodeToString(start), base64.StdEncoding.EncodeToString(start), strings.Trim(fmt.Sprintf("%d", start), "[]"))
		}
		return err
	})
	check := launch(t, w.env, "db", "check")
	check.status()
	for line := range strings.Lines(w.log() + metrics + check.output()) {
		for _, secret := range secrets {
			if strings.Contains(line, secret) {
				t.Errorf("%q is given away in: %s", secret, line)
			}
		}
		if tile.MatchString(line) {
			t.Errorf("a tile is given away in: %s", line)
		}
	}
}

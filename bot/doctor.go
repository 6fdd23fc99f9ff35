package bot

import (
	"context"

	"spelbord/bot/internal/doctor"
	"spelbord/bot/internal/interaction"
)

type (
	// Finding is the outcome of one check of an operator's set-up.
	Finding = doctor.Finding
	// Verdict is how a check went.
	Verdict = doctor.Verdict
)

// The verdicts, from best to worst.
const (
	Fine      = doctor.Fine
	Unchecked = doctor.Unchecked // the check could not be made
	Warning   = doctor.Warning   // the bot works, but not as well as it should
	NoAnswer  = doctor.NoAnswer  // Discord did not answer, which may pass
	Fault     = doctor.Fault     // the bot cannot work until the operator acts
)

// Examine checks the token, the application's settings, the bot's servers and
// this machine's clock with Discord. It changes nothing and opens no gateway, so
// it may run beside a bot. The caller limits its time through ctx.
func Examine(ctx context.Context, o Options) []Finding {
	client, err := newClient(o, defaultTiming())
	if err != nil {
		return doctor.Unusable(err)
	}
	defer client.Transport.CloseIdleConnections()
	d := doctor.Doctor{Client: client, InviteLink: inviteLink}
	for _, need := range interaction.Needs() {
		d.Needs = append(d.Needs, doctor.Permission{Name: need.Name, Bit: need.Bit})
	}
	return d.Examine(ctx)
}

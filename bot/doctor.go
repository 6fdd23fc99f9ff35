package bot

import (
	"cmp"
	"context"

	"spelbord/bot/internal/doctor"
	"spelbord/commands/chat"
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
	names := map[chat.Permission]string{
		chat.ViewChannel: "View Channels", chat.SendMessages: "Send Messages", chat.SendInThreads: "Send Messages in Threads",
		chat.CreateThreads: "Create Public Threads", chat.EmbedLinks: "Embed Links", chat.AttachFiles: "Attach Files",
		chat.ReadHistory: "Read Message History",
	}
	d := doctor.Doctor{Client: client, InviteLink: inviteLink}
	for _, need := range needs() {
		d.Needs = append(d.Needs, doctor.Permission{Name: cmp.Or(names[need.permission], string(need.permission)), Bit: need.bit})
	}
	return d.Examine(ctx)
}

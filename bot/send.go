package bot

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
)

// send makes one attempt at a delivery, and returns the message that shows it.
func (l *lane) send(d *chat.Delivery) (string, error) {
	if d.Board != nil {
		return l.sendBoard(d)
	}
	where := d.Channel
	if d.User != "" {
		if err := l.openInbox(d.User); err != nil {
			return "", err
		}
		where = l.inbox
	}
	message, err := l.findNotice(where, d)
	if message == "" && err == nil {
		message, err = l.post(where, d)
	}
	if !passing(err) {
		l.noticeInDoubt = nil
	}
	return message, err
}

func (l *lane) sendBoard(d *chat.Delivery) (message string, err error) {
	live := d.Board.Live
	message, others, err := l.findBoards(d)
	if message == "" && err == nil && d.Board.InPlace && live != "" && !l.editInDoubt {
		message, err = l.edit(d)
	}
	if message == "" && err == nil {
		message, err = l.post(d.Channel, d)
	}
	if err != nil {
		return "", err
	}
	l.boardInDoubt, l.editInDoubt = false, false
	l.replaced(d.Channel, message, append(others, live))
	if l.audit != nil {
		l.audit.live = message
	}
	if l.pass != nil {
		l.pass.used = true
	}
	return message, nil
}

// replaced marks for deletion the boards that the live one stands in for.
func (l *lane) replaced(channel, live string, boards []string) {
	for _, id := range boards {
		if old := (staleBoard{channel, id}); id != "" && !slices.Contains(l.stale, old) {
			l.stale = append(l.stale, old)
		}
	}
	l.stale = slices.DeleteFunc(l.stale, func(old staleBoard) bool { return old.message == live })
}

// edit changes the live board in place. It returns no message and no error if the board must be posted anew.
func (l *lane) edit(d *chat.Delivery) (string, error) {
	live, body := d.Board.Live, newPayload(&d.Message)
	attempt := func() error { return l.onMessage(http.MethodPatch, d.Channel, live, body, d.Message.Files...) }
	err := attempt()
	if hasCode(err, discordgo.ErrCodePerformedOperationOnArchivedThread) {
		if err = l.reopen(d.Channel); err == nil {
			err = attempt()
		}
	}
	switch {
	case err == nil:
		return live, nil
	case passing(err) && !hasCode(err, codeTooManyOldEdits):
		// An edit that lands late would put an old position over a newer one, so that message is given up.
		l.editInDoubt = refused(err).timedOut
		return "", err
	}
	return "", nil // It is deleted, too old or out of reach. If posting fails as well, that says why.
}

func (l *lane) reopen(thread string) error {
	return l.do(botCall(http.MethodPatch, routeChannel, thread).with(map[string]bool{"archived": false}))
}

// post sends a new message: by the pass if it serves, and otherwise with a nonce.
func (l *lane) post(channel string, d *chat.Delivery) (string, error) {
	var posted struct {
		ID string `json:"id"`
	}
	body := newPayload(&d.Message)
	if p := l.passFor(channel); p != nil && (d.Board != nil || !l.noticeInDoubt.underNonce()) {
		err := l.byPass(http.MethodPost, routeFollowUp, func(c call) call { return c.with(body, d.Message.Files...).reading(&posted) })
		l.noteDoubt(d, err, doubt{after: p.interaction})
		if err == nil || l.pass != nil || refused(err).inDoubt() {
			return posted.ID, err
		}
	}
	body.Nonce, body.EnforceNonce = nonce(channel, d), true
	c := botCall(http.MethodPost, routeMessages, channel).with(body, d.Message.Files...).reading(&posted)
	err := l.do(c)
	if hasCode(err, discordgo.ErrCodePerformedOperationOnArchivedThread) {
		if err = l.reopen(channel); err == nil {
			err = l.do(c)
		}
	}
	l.noteDoubt(d, err, doubt{nonced: time.Now()})
	return posted.ID, err
}

// nonce is the same for every attempt at a delivery, also after a restart.
func nonce(channel string, d *chat.Delivery) string {
	name := fmt.Appendf(nil, "%s %d %d", channel, d.Lane, d.Serial)
	if d.Board != nil {
		name = fmt.Appendf(name, " board %s", d.Board.Stamp)
	}
	sum := sha256.Sum256(name)
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}

func (l *lane) deleteStale() error {
	for len(l.stale) > 0 {
		// The newest first: it is the one that a pass may reach.
		old := l.stale[len(l.stale)-1]
		err := l.onMessage(http.MethodDelete, old.channel, old.message, nil)
		if passing(err) {
			return err
		}
		if err != nil && !hasCode(err, discordgo.ErrCodeUnknownMessage) {
			l.courier.log.Warn("an old board cannot be deleted", "lane", l.id, "channel", old.channel, "error", err)
		}
		l.stale = l.stale[:len(l.stale)-1]
	}
	return nil
}

// onMessage edits or deletes a message: by the pass if that is the one that was clicked.
func (l *lane) onMessage(method, channel, message string, body any, files ...chat.File) error {
	if p := l.passFor(channel); p != nil && p.original == message {
		err := l.byPass(method, routeOriginal, func(c call) call { return c.with(body, files...) })
		if err == nil || l.pass != nil || refused(err).timedOut {
			return err
		}
	}
	return l.do(botCall(method, routeMessage, channel, message).with(body, files...))
}

func (l *lane) passFor(channel string) *pass {
	if p := l.pass; p != nil && p.channel == channel && time.Now().Before(p.expires) {
		return p
	}
	return nil
}

// byPass makes a call by the pass. If the fault may be the token's, the pass is
// dropped, and the channel's own route has the last word.
func (l *lane) byPass(method, route string, fill func(call) call) error {
	err := l.do(fill(tokenCall(method, route, l.courier.rest.application, l.pass.token)))
	switch no := refused(err); {
	case err == nil:
	case hasCode(err, discordgo.ErrCodeUnknownMessage, discordgo.ErrCodePerformedOperationOnArchivedThread, codeTooManyOldEdits):
	case no.passing():
		if l.failures+1 >= patience || no.wait > answerWithin {
			l.pass = nil
		}
	case tokenDead(err) || no.code == codeTooManyFollowUps || no.failure() != chat.Unwelcome:
		l.pass = nil
	}
	return err
}

func (l *lane) openInbox(user string) error {
	if l.inbox != "" {
		return nil
	}
	var inbox channel
	err := l.do(botCall(http.MethodPost, routeInboxes).with(map[string]string{"recipient_id": user}).reading(&inbox))
	l.inbox = inbox.ID
	return err
}

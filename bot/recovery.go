package bot

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"spelbord/commands/chat"
)

// nonceLife is how long Discord is trusted to remember a nonce. It promises "a few minutes".
const nonceLife = time.Minute

// doubt is what is known of an attempt at a notice that may have arrived. The
// zero value stands for an attempt by an earlier run.
type doubt struct {
	after  string    // it went by this interaction's token, so its ID would be higher
	nonced time.Time // it went with a nonce, at this time
}

// underNonce tells whether posting again by the channel's route cannot double the notice.
func (d *doubt) underNonce() bool { return d != nil && time.Since(d.nonced) < nonceLife }

// audit is a later look for boards that landed after the lane gave up on them.
type audit struct {
	due                time.Time
	channel, tag, live string
}

// noteDoubt remembers a post whose outcome is unknown, so that the channel is looked at before the next.
func (l *lane) noteDoubt(d *chat.Delivery, err error, how doubt) {
	switch {
	case err == nil || !refused(err).inDoubt():
	case d.Board == nil:
		l.noticeInDoubt = cmp.Or(l.noticeInDoubt, &how)
	default:
		l.boardInDoubt = true
		if no := refused(err); no.timedOut || no.status == http.StatusGatewayTimeout {
			l.audit = &audit{due: time.Now().Add(l.courier.timing.audit), channel: d.Channel, tag: d.Board.Tag}
		}
	}
}

// listed is a message in a channel's history.
type listed struct {
	ID         string      `json:"id"`
	Author     user        `json:"author"`
	Content    string      `json:"content"`
	Embeds     []embed     `json:"embeds"`
	Components []component `json:"components"`
}

func (m listed) hasControl(match func(id string) bool) bool {
	return slices.ContainsFunc(m.Components, func(row component) bool {
		return slices.ContainsFunc(row.Components, func(c component) bool { return match(c.CustomID) })
	})
}

func (m listed) isBoard(tag string) bool {
	return tag != "" && m.hasControl(func(id string) bool { return strings.HasPrefix(id, tag) })
}

func (m listed) says(notice *chat.Message) bool {
	same := func(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) }
	return same(m.Content, notice.Text) && slices.EqualFunc(m.Embeds, notice.Embeds, func(got embed, want chat.Embed) bool {
		return same(got.Title, want.Title) && same(got.Description, want.Text)
	})
}

// ownMessages lists the bot's messages among a channel's latest fifty, newest
// first. Where the history may not be read there are none, and only the nonce guards.
func (l *lane) ownMessages(channel string) ([]listed, error) {
	var messages []listed
	if err := l.do(botCall(http.MethodGet, routeMessages, channel).reading(&messages)); passing(err) {
		return nil, err
	}
	return slices.DeleteFunc(messages, func(m listed) bool { return m.Author.ID != l.courier.rest.self }), nil
}

// findBoards looks, if there is doubt, for this very board and for the table's others.
func (l *lane) findBoards(d *chat.Delivery) (same string, others []string, err error) {
	if !l.boardInDoubt {
		return "", nil, nil
	}
	messages, err := l.ownMessages(d.Channel)
	for _, m := range messages {
		switch {
		case !m.isBoard(d.Board.Tag) || m.ID == d.Board.Live:
		case same == "" && m.hasControl(func(id string) bool { return id == d.Board.Stamp }):
			same = m.ID
		default:
			others = append(others, m.ID)
		}
	}
	return same, others, err
}

// findNotice looks, if there is doubt, for a notice that has already arrived. A
// notice has no stamp, and the same words may have been due before, so only a
// message that can have come from the doubted attempt counts.
func (l *lane) findNotice(channel string, d *chat.Delivery) (string, error) {
	attempt := l.noticeInDoubt
	if attempt == nil || attempt.underNonce() {
		return "", nil
	}
	messages, err := l.ownMessages(channel)
	for i, m := range messages {
		candidate := i == 0
		if attempt.after != "" {
			candidate = newer(m.ID, attempt.after)
		}
		if candidate && m.says(&d.Message) {
			return m.ID, nil
		}
	}
	return "", err
}

// findLateBoards carries out the audit.
func (l *lane) findLateBoards() error {
	if a := l.audit; a.live != "" {
		messages, err := l.ownMessages(a.channel)
		if err != nil {
			return err
		}
		for _, m := range messages {
			if m.isBoard(a.tag) {
				l.replaced(a.channel, a.live, []string{m.ID})
			}
		}
	}
	l.audit = nil
	return nil
}

// newer compares two IDs, which are decimal numbers that rise with time.
func newer(a, b string) bool { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) > 0 }

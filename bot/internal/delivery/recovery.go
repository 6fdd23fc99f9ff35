package delivery

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// nonceLife is how long Discord is trusted to remember a nonce. It promises "a few minutes".
const nonceLife = time.Minute

// unconfirmed records the calls whose outcome is unknown, because their reply was lost
// or the bot was killed. While a post is in doubt, the sender reads the channel before it posts again.
type unconfirmed struct {
	board  bool
	notice *attempt
	// An edit that timed out may land late, and put an old position over a newer
	// one. The sender then posts a new board, and deletes that message.
	edit  bool
	check *lateCheck
}

// afterRestart takes every post for unconfirmed, since the last run may have been killed with one on its way.
func afterRestart() unconfirmed { return unconfirmed{board: true, notice: &attempt{}} }

func (d *unconfirmed) boardArrived(message string) {
	d.board, d.edit = false, false
	if d.check != nil {
		d.check.live = message
	}
}

// attempt is what is known of a post that may have arrived. The zero value stands
// for an attempt by an earlier run.
type attempt struct {
	after  string    // it went by this interaction's token, so its ID would be higher
	nonced time.Time // it went with a nonce, at this time
}

// underNonce tells whether posting again by the channel's route cannot double the message.
func (a *attempt) underNonce(now time.Time) bool { return a != nil && now.Sub(a.nonced) < nonceLife }

// lateCheck is a later look for boards that landed after the lane gave up on them.
type lateCheck struct {
	due                time.Time
	channel, tag, live string
}

// noteDoubt remembers a post if its error leaves the outcome unknown.
func (s *sender) noteDoubt(d *chat.Delivery, err error, how attempt) {
	switch e := rest.AsError(err); {
	case !e.InDoubt():
	case d.Board == nil:
		s.unconfirmed.notice = cmp.Or(s.unconfirmed.notice, &how)
	case e.MayLandLate():
		s.unconfirmed.board = true
		s.unconfirmed.check = &lateCheck{due: time.Now().Add(s.LateLanding), channel: d.Channel, tag: d.Board.Tag}
	default:
		s.unconfirmed.board = true
	}
}

// listedMessage is a message in a channel's history.
type listedMessage struct {
	ID     string `json:"id"`
	Author struct {
		ID string `json:"id"`
	} `json:"author"`
	Content    string           `json:"content"`
	Embeds     []rest.Embed     `json:"embeds"`
	Components []rest.Component `json:"components"`
}

func (m listedMessage) isBoard(tag string) bool {
	return tag != "" && slices.ContainsFunc(rest.CustomIDs(m.Components), func(id string) bool { return strings.HasPrefix(id, tag) })
}

func (m listedMessage) says(notice *chat.Message) bool {
	same := func(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) }
	return same(m.Content, notice.Text) && slices.EqualFunc(m.Embeds, notice.Embeds, func(got rest.Embed, want chat.Embed) bool {
		return same(got.Title, want.Title) && same(got.Description, want.Text)
	})
}

// ownMessages lists the bot's messages among a channel's latest fifty, newest
// first. Where the history may not be read there are none, and only the nonce guards.
func (s *sender) ownMessages(ctx context.Context, channel string) ([]listedMessage, error) {
	messages, err := s.history(ctx, channel)
	return slices.DeleteFunc(messages, func(m listedMessage) bool { return m.Author.ID != s.Self.User }), err
}

func (s *sender) history(ctx context.Context, channel string) ([]listedMessage, error) {
	var messages []listedMessage
	err := s.byChannel(ctx, rest.NewCall(http.MethodGet, rest.RouteMessages, channel).Into(&messages))
	if rest.Temporary(err) {
		return nil, err
	}
	return messages, nil
}

// latestSince gives a channel's latest message if that came after a time. Discord
// names it also to a bot that may not read the history.
func (s *sender) latestSince(ctx context.Context, channel string, since time.Time) (string, error) {
	const skew = 10 * time.Second // between this machine's clock and Discord's
	var read rest.Channel
	err := s.byChannel(ctx, rest.NewCall(http.MethodGet, rest.RouteChannel, channel).Into(&read))
	if rest.Temporary(err) {
		return "", err
	}
	if posted, err := discordgo.SnowflakeTimestamp(read.LastMessage); err == nil && posted.After(since.Add(-skew)) {
		return read.LastMessage, nil
	}
	return "", nil
}

// findBoards looks, if there is doubt, for this very board and for the table's others.
func (s *sender) findBoards(ctx context.Context, d *chat.Delivery) (same string, others []string, err error) {
	if !s.unconfirmed.board {
		return "", nil, nil
	}
	messages, err := s.history(ctx, d.Channel)
	if err == nil && len(messages) == 0 && !d.Board.OwedSince.IsZero() {
		same, err = s.latestSince(ctx, d.Channel, d.Board.OwedSince)
	}
	for _, m := range messages {
		switch {
		case m.Author.ID != s.Self.User || !m.isBoard(d.Board.Tag) || m.ID == d.Board.Live:
		case same == "" && slices.Contains(rest.CustomIDs(m.Components), d.Board.Stamp):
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
func (s *sender) findNotice(ctx context.Context, channel string, d *chat.Delivery) (string, error) {
	doubted := s.unconfirmed.notice
	if doubted == nil || doubted.underNonce(s.Now()) {
		return "", nil
	}
	messages, err := s.ownMessages(ctx, channel)
	for i, m := range messages {
		candidate := i == 0
		if doubted.after != "" {
			candidate = rest.Newer(m.ID, doubted.after)
		}
		if candidate && m.says(&d.Message) && !slices.Contains(d.Obsolete, m.ID) {
			return m.ID, nil
		}
	}
	return "", err
}

// findLateBoards makes the late check, if it is due, and marks what it finds for deletion.
func (s *sender) findLateBoards(ctx context.Context) error {
	check := s.unconfirmed.check
	if check == nil || time.Now().Before(check.due) {
		return nil
	}
	if check.live != "" {
		messages, err := s.ownMessages(ctx, check.channel)
		if err != nil {
			return err
		}
		for _, m := range messages {
			if m.isBoard(check.tag) {
				s.markStale(check.channel, check.live, m.ID)
			}
		}
	}
	s.unconfirmed.check = nil
	return nil
}

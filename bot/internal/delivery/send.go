package delivery

import (
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// maxStale is how many old messages may wait for deletion before new boards wait for them.
const maxStale = 8

// sender makes a lane's calls, and remembers between attempts what they have left in Discord.
type sender struct {
	*Config
	lane      chat.Lane
	interrupt <-chan struct{} // ends a wait for the global limit
	changed   <-chan struct{} // ends a wait for a token

	priority rest.Priority
	permit   *rest.Permit // for the next call by the channel, or nil
	request  *Request     // the latest, until its token has been collected
	token    *Token       // lent by the latest request that is answered, or nil

	stale        []staleMessage
	unconfirmed  unconfirmed
	inbox        string // the channel of a lane of direct messages
	filteredName string // a name for a thread that a filter has refused
}

// staleMessage is a message that is to be deleted.
type staleMessage struct{ channel, id string }

// send makes one attempt at a delivery. It leaves the receipt's Failure to the caller.
func (s *sender) send(ctx context.Context, d *chat.Delivery) (receipt chat.Receipt, err error) {
	switch {
	case d.Thread != nil:
		receipt.Thread, err = s.sendThread(ctx, d)
		receipt.NoThread = noThread(err)
	case d.Archive:
		err = s.byChannel(ctx, rest.NewCall(http.MethodPatch, rest.RouteChannel, d.Channel).With(map[string]bool{"archived": true}))
	case d.Rename != "":
		s.rename(ctx, d)
	case d.Board != nil:
		receipt.Message, err = s.sendBoard(ctx, d)
	default:
		receipt.Message, err = s.sendNotice(ctx, d)
	}
	return receipt, err
}

func (s *sender) sendNotice(ctx context.Context, d *chat.Delivery) (message string, err error) {
	channel := d.Channel
	if d.User != "" {
		channel, err = s.openInbox(ctx, d.User)
		if err != nil {
			return "", err
		}
	}
	message, err = s.findNotice(ctx, channel, d)
	if message == "" && err == nil {
		message, err = s.post(ctx, channel, d)
	}
	if !rest.Temporary(err) {
		s.unconfirmed.notice = nil
	}
	if err == nil {
		s.markStale(channel, message, d.Obsolete...)
	}
	return message, err
}

func (s *sender) sendBoard(ctx context.Context, d *chat.Delivery) (string, error) {
	live := d.Board.Live
	message, others, err := s.findBoards(ctx, d)
	if message == "" && err == nil && d.Board.InPlace && live != "" && !s.unconfirmed.edit {
		message, err = s.edit(ctx, d)
	}
	if message == "" && err == nil {
		message, err = s.post(ctx, d.Channel, d)
	}
	if err != nil {
		return "", err
	}
	s.boardArrived(d, message, others...)
	return message, nil
}

func (s *sender) boardArrived(d *chat.Delivery, message string, others ...string) {
	s.unconfirmed.boardArrived(message)
	s.markStale(d.Channel, message, slices.Concat(d.Obsolete, others, []string{d.Board.Live})...)
}

// trustsLiveBoard tells whether the live board can be edited without a look at the channel.
func (s *sender) trustsLiveBoard() bool { return !s.unconfirmed.board && !s.unconfirmed.edit }

// answerWithBoard makes the board the answer to the latest request, and tells whether it arrived.
func (s *sender) answerWithBoard(o *offer, d *chat.Delivery) bool {
	s.releasePermit()
	err := o.answer(&d.Message)
	if err == nil {
		s.boardArrived(d, o.Message)
		return true
	}
	// The request now acknowledges the click, within its three seconds. Discord takes
	// only one answer, so after that the failed one cannot land on top of a later board.
	if s.request != nil {
		<-s.request.answered
	}
	s.unconfirmed.edit = rest.AsError(err).TimedOut
	return false
}

// edit changes the live board in place. It returns no message and no error if the board must be posted anew.
func (s *sender) edit(ctx context.Context, d *chat.Delivery) (string, error) {
	live, body := d.Board.Live, rest.NewMessage(&d.Message)
	err := s.reopening(ctx, d.Channel, func() error {
		return s.onMessage(ctx, http.MethodPatch, d.Channel, live, body, d.Message.Files...)
	})
	switch {
	case err == nil:
		return live, nil
	case rest.Temporary(err) && !rest.HasCode(err, rest.CodeTooManyOldEdits):
		s.unconfirmed.edit = rest.AsError(err).TimedOut
		return "", err
	}
	return "", nil // The board is deleted, too old or out of reach. If posting fails as well, that says why.
}

// reopening makes an attempt. If that finds the thread archived, it reopens the thread and makes one more.
func (s *sender) reopening(ctx context.Context, thread string, attempt func() error) error {
	err := attempt()
	if !rest.HasCode(err, discordgo.ErrCodePerformedOperationOnArchivedThread) {
		return err
	}
	err = s.byChannel(ctx, rest.NewCall(http.MethodPatch, rest.RouteChannel, thread).With(map[string]bool{"archived": false}))
	if err != nil {
		return err
	}
	return attempt()
}

func (s *sender) openInbox(ctx context.Context, user string) (string, error) {
	if s.inbox != "" {
		return s.inbox, nil
	}
	var inbox rest.Channel
	err := s.byChannel(ctx, rest.NewCall(http.MethodPost, rest.RouteInboxes).With(map[string]string{"recipient_id": user}).Into(&inbox))
	s.inbox = inbox.ID
	return s.inbox, err
}

// markStale marks for deletion the messages that the current one replaces.
func (s *sender) markStale(channel, current string, replaced ...string) {
	for _, id := range replaced {
		if old := (staleMessage{channel, id}); id != "" && !slices.Contains(s.stale, old) {
			s.stale = append(s.stale, old)
		}
	}
	s.stale = slices.DeleteFunc(s.stale, func(old staleMessage) bool { return old.id == current })
}

// deleteStale begins with the message that was marked last, since that is the one that a token may reach.
func (s *sender) deleteStale(ctx context.Context) error {
	for len(s.stale) > 0 {
		old := s.stale[len(s.stale)-1]
		err := s.onMessage(ctx, http.MethodDelete, old.channel, old.id, nil)
		if rest.Temporary(err) {
			return err
		}
		if err != nil && !rest.HasCode(err, discordgo.ErrCodeUnknownMessage) {
			s.Recorder.Log.Warn("an old message cannot be deleted", "lane", s.lane, "channel", old.channel, "error", err)
		}
		s.stale = s.stale[:len(s.stale)-1]
	}
	return nil
}

// tidy does what is left when nothing more is owed.
func (s *sender) tidy(ctx context.Context) error {
	err := s.findLateBoards(ctx)
	if err != nil {
		return err
	}
	return s.deleteStale(ctx)
}

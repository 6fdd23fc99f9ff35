package tokens

import (
	"context"
	"slices"
	"strings"
	"time"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// Request is an interaction that has not been answered yet.
type Request struct {
	chat.Request
	Token Token

	// Latest is when the board must have been read, to leave time for the callback.
	Latest time.Time

	// Update and Post make the callback: an edit of the clicked message, or a new message.
	Update func(*chat.Message) error
	Post   func(*chat.Message) (rest.Posted, error)
}

// Answer makes a lane's board the first answer to a request, if one is owed and
// that is the best way to show it. Whatever it leaves undone is still owed.
// It tells whether that is an edit which needs nothing of the request.
func (s *Sender) Answer(ctx context.Context, lane chat.Lane, r Request) (editable bool, _ error) {
	soon, cancel := context.WithDeadline(ctx, r.Latest)
	defer cancel()
	unlock, err := s.lock(soon, lane)
	if err != nil {
		return false, err
	}
	defer unlock()
	d, err := s.Outbox.Next(lane)
	if err != nil || d == nil || !d.AnswerOnly || d.Board == nil || d.Channel != r.Channel {
		return false, err
	}

	onBoard, needsNew := r.clickedBoard(d.Board), s.needsNewMessage(d, r)
	switch {
	case onBoard && !needsNew:
		err = r.Update(&d.Message)
		if err != nil {
			return false, err
		}
		s.HoldOriginal(r.Message, r.Token)
		receipt := chat.Receipt{Message: r.Message}
		if r.callsOthers(d) {
			receipt.Failure = chat.NoToken // The caller is unheard, so the ping is left to another token.
		}
		return false, s.finish(ctx, d, receipt)
	case r.Unheard || s.canEdit(d):
		return s.canEdit(d), nil
	}
	posted, err := r.Post(&d.Message)
	if err != nil || posted.IsPrivate() {
		return false, err
	}
	s.HoldOriginal(posted.ID, r.Token)
	return false, s.finish(ctx, d, chat.Receipt{Message: posted.ID})
}

// canEdit tells whether a delivery is an edit that a held token can make.
func (s *Sender) canEdit(d *chat.Delivery) bool {
	return d.Board != nil && d.Board.InPlace && s.reaches(d.Board.Live)
}

// clickedBoard tells whether the request is a click on the live board, or on a newer
// one whose posting was never recorded.
func (r Request) clickedBoard(board *chat.Board) bool {
	isBoard := slices.ContainsFunc(r.Controls, func(id string) bool { return strings.HasPrefix(id, board.Tag) })
	return r.Kind == chat.Click && !r.Private && isBoard && !rest.Newer(board.Live, r.Message)
}

// needsNewMessage tells whether a click on the board is better answered by a new
// board. After that answer the click's token cannot delete the old one, so it is
// worth it only to notify somebody else, or if an earlier token can.
func (s *Sender) needsNewMessage(d *chat.Delivery, r Request) bool {
	if d.Board.InPlace || r.Unheard {
		return false
	}
	if len(d.Message.Ping) == 0 {
		return s.reaches(r.Message)
	}
	return r.callsOthers(d)
}

func (r Request) callsOthers(d *chat.Delivery) bool {
	return !d.Board.InPlace && slices.ContainsFunc(d.Message.Ping, func(user string) bool { return user != r.User.ID })
}

package tokens

import (
	"net/http"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// Next makes a lane's deliveries that need a token, and gives the first other one.
// After an error the scheduler asks again later.
func (s *Sender) Next(lane chat.Lane) (*chat.Delivery, error) {
	for waited := false; ; {
		d, wait, err := s.sendFirst(lane, waited)
		switch {
		case err != nil || d == nil:
			return nil, err
		case !d.AnswerOnly:
			return d, nil
		case wait != nil:
			wait()
		}
		waited = wait != nil
	}
}

// sendFirst reads a lane's first delivery, and makes it if it needs a token. Unless
// that is an edit, it first asks to wait for any request under way, whose own answer would be better.
func (s *Sender) sendFirst(lane chat.Lane, waited bool) (d *chat.Delivery, wait func(), err error) {
	unlock, err := s.lock(s.ctx, lane)
	if err != nil {
		return nil, nil, err
	}
	defer unlock()
	d, err = s.Outbox.Next(lane)
	if err != nil || d == nil || !d.AnswerOnly {
		return d, nil, err
	}
	if wait = s.config.UnderWay(d.Channel); wait != nil && !waited && !s.canEdit(d) {
		return d, wait, nil
	}
	receipt, err := s.send(d)
	if rest.Temporary(err) {
		return nil, nil, err
	}
	if err != nil {
		s.config.Client.Recorder.Log.Warn("a delivery was refused", "lane", lane, "channel", d.Channel, "error", err)
		receipt.Failure = chat.Unwelcome
	}
	return d, nil, s.finish(s.ctx, d, receipt)
}

func (s *Sender) send(d *chat.Delivery) (chat.Receipt, error) {
	editable := d.Board != nil && s.reaches(d.Board.Live)
	if !editable || !d.Board.InPlace {
		// A private board is better than none, since a tap on it brings a public one.
		message, err := s.followUp(d, d.Board != nil && !editable)
		if message != "" || err != nil {
			return chat.Receipt{Message: message}, err
		}
	}
	if !editable {
		return chat.Receipt{Failure: chat.NoToken}, nil
	}
	edited, err := s.onMessage(s.ctx, http.MethodPatch, d.Board.Live, rest.NewMessage(&d.Message), d.Message.Files...)
	switch {
	case err != nil:
		return chat.Receipt{}, err
	case !edited:
		return s.send(d) // The handle has been dropped, so this happens once.
	case !d.Board.InPlace && len(d.Message.Ping) > 0:
		return chat.Receipt{Message: d.Board.Live, Failure: chat.NoToken}, nil
	}
	return chat.Receipt{Message: d.Board.Live}, nil
}

// followUp posts a delivery by the channel's latest token, and gives the message
// if it is public. Discord may make any follow-up private, and says so only afterwards.
func (s *Sender) followUp(d *chat.Delivery, evenInPrivate bool) (message string, err error) {
	token, _ := s.followUps.Get(d.Channel)
	if _, turnsPrivate := s.private.Get(d.Channel); !s.live(token) || turnsPrivate && !evenInPrivate {
		return "", nil
	}
	var posted rest.Posted
	call := rest.NewTokenCall(http.MethodPost, rest.RouteFollowUp, s.config.Application, token.Secret)
	err = s.config.Client.Do(s.ctx, call.With(rest.NewMessage(&d.Message), d.Message.Files...).Into(&posted))
	switch {
	case isTokensFault(err) || rest.AsError(err).InDoubt(): // Nothing can show whether a second attempt would double it.
		s.followUps.Delete(d.Channel)
		return "", nil
	case err != nil:
		return "", err
	}
	s.HoldFollowUp(posted.ID, token)
	if !posted.IsPrivate() {
		return posted.ID, nil
	}
	s.private.Set(d.Channel, struct{}{})
	if !evenInPrivate {
		s.Delete(s.ctx, posted.ID)
	}
	return "", nil
}

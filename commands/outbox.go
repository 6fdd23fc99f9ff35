package commands

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

// mostReminded is how many tables one reminder lists. A line can be 300 characters.
const mostReminded = 6

func (s *service) Owed() (lanes []chat.Lane, err error) {
	err = s.host.View(func(tx *store.Tx) error {
		for _, lane := range tx.OwedLanes() {
			lanes = append(lanes, chat.Lane(lane))
		}
		return nil
	})
	return lanes, err
}

func (s *service) Watch(watcher func(chat.Lane)) {
	s.host.Watch(func(lane uint64) { watcher(chat.Lane(lane)) })
}

// Next gives a lane's notices first, and then its board. A lane that cannot be
// shown is set aside, so that it is not tried for ever.
func (s *service) Next(lane chat.Lane) (*chat.Delivery, error) {
	delivery, err := s.next(uint64(lane))
	if err != nil {
		s.log.Error("a table cannot be shown", "table", uint64(lane), "error", err)
		return nil, s.host.SetAside(uint64(lane))
	}
	return delivery, nil
}

func (s *service) next(lane uint64) (_ *chat.Delivery, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	var (
		notice  store.Notice
		noticed bool
		reader  store.User
		tables  []*table.Table
	)
	err = s.host.View(func(tx *store.Tx) error {
		if notice, noticed = tx.FirstNotice(lane); noticed {
			reader, tables = tx.User(notice.User), host.Readable(tx, notice.Tables)
			return nil
		}
		if !tx.OwesBoard(lane) {
			return nil
		}
		t, err := tx.Table(lane)
		tables = append(tables, t)
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case noticed:
		if delivery := noticeDelivery(notice, reader, tables); delivery != nil {
			return delivery, nil
		}
		if err := s.host.Noticed(lane, notice.Serial, false); err != nil {
			return nil, err
		}
		return s.next(lane)
	case len(tables) == 0:
		return nil, nil
	}
	return s.boardDelivery(tables[0])
}

func (s *service) boardDelivery(t *table.Table) (*chat.Delivery, error) {
	entry, state, err := host.Position(t)
	if err != nil {
		return nil, err
	}
	var view any
	if state != nil {
		view = state.View(games.Spectator())
	}
	entry.Board = s.easel.board(t, entry.Board)
	shown := present.Public(t, entry)
	board := &chat.Board{Live: t.Board.Message, InPlace: t.Board.Editable(s.host.Now())}
	board.Stamp, board.Tag = shown.Stamp()
	return &chat.Delivery{Lane: chat.Lane(t.ID), Serial: t.Board.Serial, Channel: t.Channel, Message: shown.Message(view), Board: board}, nil
}

// noticeDelivery words a notice. It is nil if there is no longer anything to say.
func noticeDelivery(notice store.Notice, reader store.User, tables []*table.Table) *chat.Delivery {
	if len(tables) == 0 {
		return nil
	}
	first := tables[0]
	language := words.Language(first.Language)
	delivery := &chat.Delivery{Lane: chat.Lane(notice.Lane), Serial: notice.Serial, Channel: first.Channel}
	if notice.Kind == store.CommitmentNotice {
		delivery.Message.Text = language.Say("notice.commitment", "Number", first.ID, "Hash", first.Seed.Commitment())
		return delivery
	}
	if notice.Kind == store.BlockedNotice {
		delivery.Channel, delivery.Message = first.Parent, blockedNotice(first, language)
		return delivery
	}
	if notice.Direct {
		language = words.Match(cmp.Or(reader.Language, reader.Locale, first.Language))
		delivery.Channel, delivery.User = "", notice.User
	}
	var lines []string
	for _, t := range tables {
		if entry, err := host.GameOf(t); err == nil && t.WaitsFor(notice.User) {
			lines = append(lines, "- "+present.Private(t, entry, language, "").Summary())
		}
	}
	if len(lines) == 0 {
		return nil
	}
	heading := language.Say("notice.reminder", "Name", present.Mentions(language, notice.User), "Count", len(lines))
	if len(lines) > mostReminded {
		lines = append(lines[:mostReminded], language.Say("notice.more"))
	}
	delivery.Message = chat.Message{Text: heading + "\n" + present.Lines(lines...), Ping: []string{notice.User}}
	return delivery
}

// blockedNotice tells those whom a table waits for that its thread takes no board.
func blockedNotice(t *table.Table, language words.Language) chat.Message {
	title := language.Say("table.title", "Game", language.Say(t.Game+".name"), "Number", t.ID)
	message := chat.Message{Text: language.Say("notice.blocked", "Channel", "<#"+t.Channel+">", "Title", title), Ping: t.Movers()}
	if len(message.Ping) > 0 {
		message.Text += "\n-# " + present.Mentions(language, message.Ping...)
	}
	return message
}

func (s *service) Done(delivery *chat.Delivery, receipt chat.Receipt) error {
	lane := uint64(delivery.Lane)
	if delivery.Board == nil {
		return s.host.Noticed(lane, delivery.Serial, receipt.Failure != chat.Delivered)
	}
	var err error
	switch receipt.Failure {
	case chat.Delivered:
		err = s.host.Shown(lane, delivery.Serial, receipt.Message)
	case chat.Gone:
		err = s.host.Gone(lane)
	default:
		err = s.host.Refused(lane, delivery.Serial, receipt.Failure == chat.Forbidden)
	}
	if errors.Is(err, store.ErrUnreadable) {
		return s.host.SetAside(lane)
	}
	return err
}

package delivery

import (
	"cmp"
	"errors"
	"log/slog"
	"slices"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
	"spelbord/store"
)

// mostReminded is how many tables one reminder lists. A line can be 300 characters.
const mostReminded = 6

// Notices is the handler of inboxes' lanes, and of the notices in tables' lanes.
func Notices(h *host.Host, log *slog.Logger) outbox.Notices {
	w := wording{h}
	kinds := map[store.NoticeKind]func(store.Notice) (*chat.Delivery, error){
		store.CommitmentNotice: w.aboutTable(commitment),
		store.BlockedNotice:    w.aboutTable(blocked),
		store.PingNotice:       w.aboutTable(ping),
		store.BegunNotice:      w.aboutTable(begun),
		store.ReminderNotice:   w.reminder,
		store.AlertsNotice:     w.alertsOn,
		store.RenameNotice:     w.aboutTable(rename),
		store.NoThreadNotice:   noThread,
	}
	return outbox.Notices{
		Host: h, Log: log, Sent: (*host.Transaction).NoticeSent,
		Word: func(notice store.Notice) (*chat.Delivery, error) { return kinds[notice.Kind](notice) },
	}
}

type wording struct{ host *host.Host }

// aboutTable words a notice of the table whose lane it is in.
func (w wording) aboutTable(word func(store.Notice, present.Shown) (*chat.Delivery, error)) func(store.Notice) (*chat.Delivery, error) {
	return func(notice store.Notice) (*chat.Delivery, error) {
		t, err := w.host.Numbered(notice.Lane)
		if errors.Is(err, store.ErrNoTable) {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		entry, err := host.GameOf(t)
		if err != nil {
			return nil, err
		}
		delivery, err := word(notice, present.Public(t, entry))
		if delivery != nil {
			delivery.AnswerOnly = t.AnswerOnly
		}
		return delivery, err
	}
}

func commitment(_ store.Notice, s present.Shown) (*chat.Delivery, error) {
	text := s.Scene.Say("notice.commitment", "Number", s.ID, "Hash", s.Seed.Commitment())
	if !s.Open { // The hash must come before the first roll, but a greeting comes before the hash.
		text = present.Lines(s.Scene.Say("notice.begins", "Game", s.Scene.Say(s.Game+".name")), text)
	}
	return &chat.Delivery{Channel: s.Channel, Message: chat.Message{Text: text}}, nil
}

func rename(_ store.Notice, s present.Shown) (*chat.Delivery, error) {
	if s.Channel == "" {
		return nil, nil
	}
	return &chat.Delivery{Channel: s.Channel, Rename: present.Thread(s.Table, "").Name}, nil
}

// blocked tells those whom a table waits for, in its thread's parent, that the
// thread takes no board. Others read that too, so a private thread is not named.
func blocked(_ store.Notice, s present.Shown) (*chat.Delivery, error) {
	message := chat.Message{Text: s.Scene.Say("notice.blocked_private"), Ping: s.Movers()}
	if s.PublicThread {
		message.Text = s.Scene.Say("notice.blocked", "Channel", "<#"+s.Channel+">", "Title", s.Title())
	}
	if len(message.Ping) > 0 {
		message.Text += "\n-# " + present.Mentions(s.Scene.Language, message.Ping...)
	}
	return &chat.Delivery{Channel: s.Parent, Message: message}, nil
}

// ping calls players to a board that stays in place, unless the game has gone on.
func ping(notice store.Notice, s present.Shown) (*chat.Delivery, error) {
	if s.Phase != table.Playing || s.Revision != notice.Revision || len(notice.Users) == 0 {
		return nil, nil
	}
	_, state, err := host.Position(s.Table)
	if err != nil {
		return nil, err
	}
	delivery := &chat.Delivery{Channel: s.Channel, Message: s.Call(state.View(games.Spectator()), notice.Users, notice.Detail)}
	if s.Board.Ping.Message != "" {
		delivery.Obsolete = []string{s.Board.Ping.Message}
	}
	return delivery, nil
}

// begun calls some of those who asked to be reminded of a quiz.
func begun(notice store.Notice, s present.Shown) (*chat.Delivery, error) {
	delivery := &chat.Delivery{Channel: s.Channel, Message: chat.Message{Text: s.Scene.Say("quiz.notice.begun"), Ping: notice.Users}}
	for _, user := range notice.Users {
		delivery.Message.Text += " " + present.Mentions(s.Scene.Language, user)
	}
	if notice.Obsolete != "" {
		delivery.Obsolete = []string{notice.Obsolete}
	}
	return delivery, nil
}

func noThread(notice store.Notice) (*chat.Delivery, error) {
	language := words.Language(notice.Language)
	text, _ := render.Refusal(language, "", present.NoThread(chat.NoThread(notice.Detail)))
	message := chat.Message{Text: present.Mentions(language, notice.User) + " " + text, Ping: []string{notice.User}}
	return &chat.Delivery{Channel: notice.Channel, Message: message}, nil
}

// reminder tells a user of the games that still wait for them. A direct message
// lists them. In a channel, only that channel's game is named.
func (w wording) reminder(notice store.Notice) (*chat.Delivery, error) {
	tables, err := w.host.Tables(notice.Tables)
	if err != nil {
		return nil, err
	}
	tables = slices.DeleteFunc(tables, func(t *table.Table) bool { return !t.WaitsFor(notice.User) })
	if len(tables) == 0 {
		return nil, nil
	}
	delivery, language, named := &chat.Delivery{Channel: tables[0].Channel, AnswerOnly: tables[0].AnswerOnly}, words.Language(tables[0].Language), 1
	if notice.Direct {
		reader, err := w.host.User(notice.User)
		if err != nil {
			return nil, err
		}
		delivery, named = &chat.Delivery{User: notice.User}, mostReminded
		language = words.Match(cmp.Or(reader.Language, reader.Locale, string(language)))
		if reader.Alerts && slices.ContainsFunc(tables, func(t *table.Table) bool { return t.AnswerOnly }) {
			delivery.Message.Rows = stopAlerts(language)
		}
	}
	lines := []string{language.Say("notice.reminder", "Name", present.Mentions(language, notice.User), "Count", len(tables))}
	for _, t := range tables[:min(len(tables), named)] {
		if entry, err := host.GameOf(t); err == nil {
			lines = append(lines, "- "+present.Private(t, entry, language, "").Summary())
		}
	}
	buttons := []chat.Button{present.PlayNextButton(language)}
	if len(tables) > named {
		lines = append(lines, language.Say("notice.more"))
		buttons = append(buttons, present.Control{Verb: present.Games}.Button(language.Say("button.games"), chat.Plain))
	}
	if slices.ContainsFunc(tables, func(t *table.Table) bool { return !t.AnswerOnly || !notice.Direct }) || len(tables) > named {
		delivery.Message.Rows = append(present.Rows(buttons...), delivery.Message.Rows...)
	}
	delivery.Message.Text, delivery.Message.Ping = present.Lines(lines...), []string{notice.User}
	return delivery, nil
}

// alertsOn shows a user that turn alerts reach them.
func (w wording) alertsOn(notice store.Notice) (*chat.Delivery, error) {
	reader, err := w.host.User(notice.User)
	if err != nil || !reader.Alerts {
		return nil, err
	}
	language := words.Match(cmp.Or(reader.Language, reader.Locale))
	return &chat.Delivery{User: notice.User, Message: chat.Message{Text: language.Say("anywhere.alerts.first"), Rows: stopAlerts(language)}}, nil
}

func stopAlerts(language words.Language) []chat.Row {
	return present.Rows(present.Control{Verb: present.Alerts, Text: "off"}.Button(language.Say("anywhere.alerts.stop"), chat.Plain))
}

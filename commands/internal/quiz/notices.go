package quiz

import (
	"log/slog"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/present"
	"spelbord/games/table"
	"spelbord/render/words"
	"spelbord/store"
)

// The kinds of notice in an announcement's lane. All but the first take its place.
const (
	announcedNotice store.NoticeKind = "announced"
	cancelledNotice store.NoticeKind = "cancelled"
	missedNotice    store.NoticeKind = "missed" // the bot was down at the time
	movedNotice     store.NoticeKind = "moved"  // it has begun in a thread
	failedNotice    store.NoticeKind = "failed" // its table was refused; the detail says why
)

// notice makes a notice of an announcement. Its revision is the time of the quiz.
func (a announcement) notice(kind store.NoticeKind) store.Notice {
	return store.Notice{
		Lane: announcementLane.Lane(a.Number), Kind: kind, Place: a.Place, Channel: a.Channel, Language: a.Language, Revision: uint64(a.At),
	}
}

func announcementOf(tx *store.Tx, notice store.Notice) (announcement, bool) {
	_, number := store.SplitLane(notice.Lane)
	return announcements().Get(tx, notice.Place, number)
}

func notices(h *host.Host, log *slog.Logger) outbox.Notices {
	word := func(notice store.Notice) (*chat.Delivery, error) {
		if notice.Kind != announcedNotice {
			return outcome(notice), nil
		}
		return host.Ask(h, func(tx *store.Tx) (*chat.Delivery, error) {
			a, found := announcementOf(tx, notice)
			if !found {
				return nil, nil
			}
			message, err := a.message()
			if err != nil {
				return nil, err
			}
			return outbox.Stamped(a.Channel, message), nil
		})
	}
	return outbox.Notices{Host: h, Log: log, Word: word, Sent: sent}
}

// sent remembers an announcement's message, so that it can be taken down.
func sent(tx *host.Transaction, notice store.Notice, receipt chat.Receipt) error {
	switch a, found := announcementOf(tx.Tx, notice); {
	case !found:
	case receipt.Failure == chat.Gone:
		a.delete(tx)
	default:
		a.Message = receipt.Message
		a.put(tx.Tx)
	}
	return nil
}

func (a announcement) message() (chat.Message, error) {
	t := &table.Table{Game: a.Game, Options: a.Options, Language: a.Language}
	entry, err := host.GameOf(t)
	if err != nil {
		return chat.Message{}, err
	}
	shown := present.Public(t, entry)
	say := shown.Scene.Say
	terms := []string{shown.Choices()}
	if a.Pace != 0 {
		terms = append(terms, say("quiz.terms.pace", "Span", present.Span(shown.Scene.Language, a.Pace)))
	}
	button := func(verb present.Verb, key string, style chat.Style) chat.Button {
		return present.Control{Verb: verb, Table: a.Number}.Button(say(key), style)
	}
	return chat.Message{
		Text: say("quiz.announcement", "Name", present.Mentions(shown.Scene.Language, a.Host.ID), "Time", present.FullTime(a.At)) + "\n-# " + strings.Join(terms, " · "),
		Rows: present.Rows(
			button(remindVerb, "quiz.button.remind", chat.Primary),
			button(beginVerb, "quiz.button.begin", chat.Plain),
			button(cancelVerb, "quiz.button.cancel", chat.Plain),
		),
	}, nil
}

// outcome says what became of an announcement that has no table in its channel.
func outcome(notice store.Notice) *chat.Delivery {
	language := words.Language(notice.Language)
	delivery := &chat.Delivery{Channel: notice.Channel}
	delivery.Message.Text = language.Say("quiz.notice."+string(notice.Kind), "Time", present.FullTime(table.Instant(notice.Revision)))
	if notice.User != "" {
		delivery.Message.Text += " " + notice.Detail + " " + present.Mentions(language, notice.User)
		delivery.Message.Ping = []string{notice.User}
	}
	if notice.Obsolete != "" {
		delivery.Obsolete = []string{notice.Obsolete}
	}
	return delivery
}

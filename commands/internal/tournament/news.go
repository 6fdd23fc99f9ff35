package tournament

import (
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/tournament/pairing"
	"spelbord/commands/present"
	"spelbord/store"
)

// The kinds of notice in the lane of news, with what each holds. User is who did it.
const (
	resultNews  store.NoticeKind = "result"  // Revision is the game, and Detail the result
	removedNews store.NoticeKind = "removed" // Users is the person, or else Detail the computer
	endedNews   store.NoticeKind = "ended"
	troubleNews store.NoticeKind = "trouble" // Detail says what to mend
	unheardNews store.NoticeKind = "unheard" // to the organiser's inbox, since the channel takes no message
	archiveNews store.NoticeKind = "archive" // Channel is a thread to archive
)

func (t *tournament) tell(tx *host.Transaction, notice store.Notice) {
	notice.Lane, notice.Place = newsLane.Lane(t.Number), t.Place
	tx.Notify(notice)
}

func newsDelivery(s *state, _ live, notice store.Notice) *chat.Delivery {
	w, who := s.in(s.Language), present.Mentions(s.Language, notice.User)
	d := &chat.Delivery{Channel: s.Channel}
	var text string
	switch notice.Kind {
	case archiveNews:
		return &chat.Delivery{Channel: notice.Channel, Archive: true}
	case resultNews:
		g := s.games[notice.Revision]
		result, _ := strconv.Atoi(notice.Detail)
		g.Result, g.Forfeit = pairing.Result(result), false
		text = w.say("tournament.news.result", "Name", who, "Round", g.Round, "Game", w.gameLine(g))
	case removedNews:
		name := w.say("seat.former")
		if len(notice.Users) > 0 {
			name = present.Mentions(s.Language, notice.Users...)
		} else if computer, _ := strconv.Atoi(notice.Detail); computer > 0 {
			name = present.ComputerName(s.Language, computer)
		}
		text = w.say("tournament.news.removed", "Name", who, "Player", name)
	case endedNews:
		text = w.say("tournament.news.ended", "Name", who)
	case troubleNews:
		text = w.trouble(notice.Detail)
		if s.Organiser != "" {
			text, d.Message.Ping = present.Mentions(s.Language, s.Organiser)+" "+text, []string{s.Organiser}
		}
	case unheardNews:
		if s.Organiser == "" {
			return nil
		}
		d, text = &chat.Delivery{User: s.Organiser}, w.say("tournament.trouble.channel", "Channel", "<#"+s.Channel+">")
	}
	d.Message.Text = w.title() + " · " + text
	return d
}

package present

import (
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

// The verbs of Play next and of confirmed moves. A stamp tells when the button was shown,
// and a tag is a stamp with how far the player has come.
const (
	PlayNext Verb = "playnext" // the table to show, or 0 for the most urgent; 0, any tag
	Skip     Verb = "skipgame" // 0, a tag
	Relay    Verb = "via"      // another control's number; a tag, and that control's verb and text
	Confirm  Verb = "sure"     // revision; a stamp, and the move
	Cancel   Verb = "unsure"   // revision
)

// PlayNextButton brings the most urgent board to whoever taps it.
func PlayNextButton(language words.Language) chat.Button {
	return Control{Verb: PlayNext}.Button(language.Say("next.button"), chat.Success)
}

// Brought is a table as it is brought to one of its players: what has happened
// since they last moved, the board, and all that it waits for from them. Its
// last row has room for one more button. The text takes at most room characters.
func (s Shown) Brought(user string, state games.State, since []games.Event, room int) chat.Message {
	if state == nil {
		message := chat.Message{Text: render.Clip(s.lobby().Text, room)}
		message.Rows = Rows(s.button(Accept, 0, chat.Success), s.button(Decline, 0, chat.Plain))
		return message
	}
	view := state.View(games.Spectator())
	var message chat.Message
	now := s.turn(view)
	s.illustrate(&message, user, view, s.Picture)
	var buttons []chat.Button
	if s.Asks(user) {
		buttons = append(buttons, s.button(Agree, s.Offer.Number, chat.Success), s.button(Refuse, s.Offer.Number, chat.Plain))
	}
	if s.MayClaim(user) {
		message.Rows = Rows(s.button(Claim, s.Revision, chat.Danger), s.button(GiveTime, s.Revision, chat.Success))
	}
	if seat, err := s.MayMove(user, table.AnyRevision); err == nil {
		status := s.status(view)
		message.Rows = s.gameControls(view)
		if hand, fits := s.handBesideBoard(state.View(games.SeatedAt(seat))); fits {
			status, message.Rows, message.Files = hand.Text, hand.Rows, append(message.Files, hand.Files...)
		}
		now = Lines(now, status)
		if s.HasHints() {
			buttons = append(buttons, s.button(Hint, 0, chat.Plain))
		}
	}
	now = Lines(now, s.offer())
	message.Text = render.Clip(Lines(s.storyOf(since, room-render.Length(now)-1), now), room)
	message.Rows = append(message.Rows, chat.Row{Buttons: append(buttons, s.moreButton())})
	return message
}

// handBesideBoard gives the hand of a game that has one, if it leaves a row free.
func (s Shown) handBesideBoard(view any) (hand chat.Message, fits bool) {
	if !s.Entry.Spec().Hands {
		return hand, false
	}
	hand, err := s.Panel(view, render.Hand)
	return hand, err == nil && len(hand.Rows) < limits.Rows
}

// illustrate gives a private message the picture, the text board or both.
func (s Shown) illustrate(message *chat.Message, user string, view any, picture func(view any) chat.File) {
	if !s.Board.Plain {
		message.Files = append(message.Files, picture(view))
	}
	if _, member := s.Find(user); s.Board.Plain || member != nil && member.Habits.TextBoard {
		message.Embeds = []chat.Embed{{Text: s.Entry.Board.Text(view, s.Scene)}}
	}
}

// storyOf tells of a game's events, and after them of what has lately happened to the
// table. If the story must be cut, what happened to the player is still told.
func (s Shown) storyOf(events []games.Event, room int) string {
	ofTable := func(event games.Event) bool { return strings.HasPrefix(event.Kind, table.EventPrefix) }
	events = slices.DeleteFunc(slices.Clone(events), ofTable)
	for _, event := range s.Recent {
		if ofTable(event) {
			events = append(events, event)
		}
	}
	room = min(room, longestStory)
	if story, first := s.latest(events, room); first == 0 {
		return story
	}
	news := s.uncut()
	return Lines(news, elision, s.Story(events, room-render.Length(news+elision)-len("\n\n")))
}

// Aftermath is what a player should know of their move before they go on to
// another table: how a card turned out, and how the game ended.
func (s Shown) Aftermath(state games.State) string {
	const room = 300
	switch {
	case state == nil:
	case s.Phase == table.Over:
		return render.Clip(Lines(s.ownReveal(s.Recent), s.ending(state.View(games.Spectator()))), room)
	case s.Entry.Spec().Cards:
		return s.Story(s.Recent, room)
	}
	return ""
}

// Preview shows a move on the mover's view before it is played, and asks whether to play it.
func (s Shown) Preview(user string, view any, move, stamp string) chat.Message {
	message := chat.Message{
		Text: s.say("confirm.ask", "Move", render.Escape(s.Entry.Board.Label(view, move, s.Scene)), "Title", s.Title()),
		Rows: Rows(
			Control{Confirm, s.ID, s.Revision, stamp + ":" + move}.Button(s.say("confirm.play"), chat.Success),
			s.control(Cancel, s.Revision).Button(s.say("confirm.cancel"), chat.Plain),
		),
	}
	s.illustrate(&message, user, view, func(view any) chat.File { return s.Pointed(view, move) })
	return message
}

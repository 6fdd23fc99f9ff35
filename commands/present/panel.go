package present

import (
	"strconv"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// Panel is the private message of a half-made move, or of a hand. The view is
// the reader's own.
func (s Shown) Panel(view any, draft string) (chat.Message, error) {
	panel, err := s.Entry.Board.Panel(view, draft, s.Scene)
	if err != nil {
		return chat.Message{}, err
	}
	message := chat.Message{Text: panel.Text}
	if s.Phase == table.Playing {
		message.Rows = s.controls(panel.Controls)
	}
	if panel.Picture != nil && !s.Board.Plain {
		message.Files = []chat.File{{Name: "panel.png", Alt: panel.Alt, Data: panel.Picture}}
	}
	return message, nil
}

// Position is a private copy of a running game's board, with its controls if a
// user may move.
func (s Shown) Position(user string, state games.State) chat.Message {
	view := state.View(games.Spectator())
	message := chat.Message{Text: s.turn(view)}
	if _, err := s.MayMove(user, table.AnyRevision); err == nil {
		message.Text = Lines(message.Text, s.Entry.Board.Status(view, s.Scene))
		message.Rows = s.gameControls(view)
	}
	if s.Board.Plain {
		message.Embeds = []chat.Embed{{Text: s.Entry.Board.Text(view, s.Scene)}}
	} else {
		message.Files = []chat.File{s.Picture(view)}
	}
	message.Rows = append(message.Rows, Rows(s.moreButton())...)
	return message
}

// MoveButtons offers whole moves of the viewer's, as many as fit in three rows.
func (s Shown) MoveButtons(view any, moves []string, style chat.Style) []chat.Button {
	var buttons []chat.Button
	for _, move := range moves[:min(len(moves), 3*limits.RowButtons)] {
		buttons = append(buttons, Control{Move, s.ID, s.Revision, move}.Button(s.Entry.Board.Label(view, move, s.Scene), style))
	}
	return buttons
}

// Pointed draws a move on the position that it is made from.
func (s Shown) Pointed(view any, move string) chat.File {
	label := s.Entry.Board.Label(view, move, s.Scene)
	return chat.File{
		Name: "move.png", Data: s.Entry.Board.Point(view, move, s.Scene),
		Alt: render.Clip(label+". "+s.Entry.Board.Alt(view, s.Scene), limits.Alt),
	}
}

// MorePanel is the first [Shown.MorePage]. It stays because it was released.
func (s Shown) MorePanel(user string, state games.State) chat.Message {
	return s.MorePage(user, state, 0)
}

// MorePage is all that a user can do at a table besides moving, so that no command
// is ever needed, with one page of the text board, from 0. The state is nil if the
// game has not begun.
func (s Shown) MorePage(user string, state games.State, page int) chat.Message {
	message := chat.Message{Text: "**" + s.Title() + "** · " + render.Escape(s.Players()) + s.chosenOptions()}
	seat := s.SeatOf(user)
	switch {
	case s.Phase != table.Playing || seat == games.Nobody:
	case s.Open && user == s.Host:
		message.Rows = Rows(append(s.hostsButtons(), s.reportButtons()...)...)
	case s.Open:
		message.Rows = Rows(s.reportButtons()...)
	default:
		message.Rows = Rows(append(s.offerButtons(), s.button(AskResign, 0, chat.Plain))...)
	}
	reading := []chat.Button{Control{Verb: Rules, Text: s.Game}.Button(s.say("button.rules"), chat.Plain)}
	if state != nil {
		pages := render.Pages(s.Entry.Board, state.View(games.Spectator()), s.Scene)
		page = min(max(page, 0), len(pages)-1)
		message.Text = Lines(message.Text, s.code(state.View(games.Spectator())), s.seedsHash())
		message.Text = Lines(message.Text, render.Clip(s.recap(), max(LongestMessage-render.Length(message.Text)-1, 0)))
		message.Embeds = []chat.Embed{{Text: pages[page]}}
		message.Rows = append(Rows(s.pageButtons(page, len(pages))...), message.Rows...)
		reading = append(append(reading, s.button(History, 0, chat.Plain)), s.aidButtons(seat)...)
	}
	message.Rows = append(message.Rows, Rows(append(reading, s.buttonsForCommands()...)...)...)
	return message
}

func (s Shown) pageButtons(page, pages int) []chat.Button {
	if pages == 1 {
		return nil
	}
	turn := func(to int, label string) chat.Button {
		button := Control{More, s.ID, s.Board.Serial, strconv.Itoa(to)}.Button(label, chat.Plain)
		button.Disabled = to < 0 || to >= pages
		return button
	}
	return []chat.Button{
		turn(page-1, s.say("button.previous")),
		turn(page+1, s.say("button.next", "Page", min(page+2, pages), "Pages", pages)),
	}
}

func (s Shown) offerButtons() []chat.Button {
	var buttons []chat.Button
	for _, kind := range table.OfferKinds() {
		switch {
		case kind == table.Abort && s.Fixture != nil:
		case kind == table.Draw && !s.Entry.Drawable(), kind == table.Takeback && s.Log.Firm == s.Log.Len():
		case kind == table.Pause && s.Clock.PausedUntil != 0:
			buttons = append(buttons, s.button(Resume, 0, chat.Primary))
		default:
			buttons = append(buttons, Control{Offer, s.ID, 0, string(kind)}.Button(s.say("button.offer."+string(kind)), chat.Plain))
		}
	}
	return buttons
}

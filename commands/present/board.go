package present

import (
	"slices"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/limits"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// LongestMessage is the most text that Discord takes in a message.
const LongestMessage = 2000

// LongestEmbed is the most text that an embed holds, less a margin.
const LongestEmbed = 4000

const longestStory = 900

// Stamp is the ID of a button that this board has, and tag is how that ID
// begins on all the table's boards.
func (s Shown) Stamp() (stamp, tag string) {
	more := s.control(More, s.Board.Serial)
	return more.ID(), more.prefix()
}

func (s Shown) control(verb Verb, number uint64) Control {
	return Control{Verb: verb, Table: s.ID, Number: number}
}

func (s Shown) button(verb Verb, number uint64, style chat.Style) chat.Button {
	return s.control(verb, number).Button(s.say("button."+string(verb)), style)
}

func (s Shown) moreButton() chat.Button { return s.button(More, s.Board.Serial, chat.Plain) }

// Message is the table's one public message. The view is the spectator's, and
// nil if the game has not begun.
func (s Shown) Message(view any) chat.Message {
	var message chat.Message
	switch {
	case s.Began == 0:
		message = s.lobby()
	case s.Open:
		message = s.quiz(view)
	case s.Phase == table.Over:
		message = s.board(view, s.ending(view))
		s.addTeamRatings(&message)
		message.Rows = Rows(s.endingButtons()...)
	default:
		rows := append(s.gameControls(view), chat.Row{Buttons: s.autoplayRow(view, s.tableButtons())})
		message = s.board(view, Lines(s.turn(view), s.status(view), s.offer()))
		message.Rows = rows
	}
	s.mention(&message, s.Board.Alert)
	return message
}

// mention has a message ping some users. Only a mention in its text can ping, so
// those who are not named yet are added, as far as there is room.
func (s Shown) mention(message *chat.Message, users []string) {
	unnamed := slices.DeleteFunc(slices.Clone(users), func(user string) bool {
		return strings.Contains(message.Text, "<@"+user+">")
	})
	for ; len(unnamed) > 0; unnamed = unnamed[:len(unnamed)-1] {
		if text := message.Text + "\n-# " + Mentions(s.Scene.Language, unnamed...); render.Length(text) <= LongestMessage {
			message.Text = text
			break
		}
	}
	for _, user := range users {
		if strings.Contains(message.Text, "<@"+user+">") {
			message.Ping = append(message.Ping, user)
		}
	}
}

// board puts the story above what holds now, and adds the picture, the text
// board or both.
func (s Shown) board(view any, now string) chat.Message { return s.boardWith(view, now, s.Picture) }

func (s Shown) boardWith(view any, now string, picture func(view any) chat.File) chat.Message {
	var message chat.Message
	now = Lines(now, s.terms())
	below := Lines(now, s.footer())
	if s.Board.Plain || s.wantsText() {
		if s.Board.Plain { // such a channel may not take an embed either
			s.Scene.TextRoom = max(LongestMessage-render.Length(Lines(s.uncut(), below))-len("\n\n"), 1)
		}
		text := s.Entry.Board.Text(view, s.Scene)
		if s.Board.Plain || render.Length(text+below) < LongestMessage-longestStory {
			below = Lines(now, text, s.footer())
		} else {
			message.Embeds = []chat.Embed{{Text: text}}
		}
	}
	story := s.story(now, LongestMessage-render.Length(below)-1)
	message.Text = render.Clip(Lines(story, below), LongestMessage)
	if !s.Board.Plain { // The picture comes last, since another core may still be drawing it.
		message.Files = []chat.File{picture(view)}
	}
	return message
}

// Picture draws a view.
func (s Shown) Picture(view any) chat.File {
	return chat.File{Name: "board.png", Alt: s.Entry.Board.Alt(view, s.Scene), Data: s.Entry.Board.Picture(view, s.Scene)}
}

func (s Shown) wantsText() bool {
	for _, member := range s.Members() {
		if member.Habits.TextBoard {
			return true
		}
	}
	return s.Quiz.WantsText
}

func (s Shown) footer() string {
	parts := []string{s.Title(), s.timing()}
	if s.Open {
		parts = append(parts[:1], s.quizTerms()...)
	}
	if s.Fixture != nil {
		parts = append(parts, s.say("table.fixture", "Event", render.Escape(s.Fixture.Event), "Round", s.Fixture.Round))
	}
	if s.Rated {
		parts = append(parts, s.say("table.rated"))
	}
	return "-# " + strings.Join(parts, " · ")
}

// turn says whose move it is, and how their clock stands.
func (s Shown) turn(view any) string { return s.withTimes(s.whoseTurn(view)) }

func (s Shown) whoseTurn(view any) string {
	if s.Open {
		return s.quizTurn()
	}
	deadline := Relative(s.Clock.Deadline)
	if s.Clock.PausedUntil != 0 {
		return s.say("turn.paused", "Time", Relative(s.Clock.PausedUntil))
	}
	seat := s.ToMove[0]
	who := Mentions(s.Scene.Language, s.Movers()...)
	switch {
	case s.Delegated:
		return s.say("turn.delegated", "Name", s.Scene.Name(seat))
	case s.Seats[seat].Computer != "":
		return s.say("turn.thinking", "Name", s.seatName(s.Scene.Name(seat), seat, view))
	case s.Teams:
		who += " (" + s.Scene.Name(seat) + ")"
	default:
		who = s.seatName(who, seat, view)
	}
	switch {
	case s.Clock.Blocked != 0:
		return s.say("turn.untimed", "Name", who)
	case s.Clock.Stopped != 0:
		return s.say("turn.away", "Name", who, "Time", Relative(s.AwayUntil()))
	case s.Clock.Overdue && s.AnswerOnly:
		return s.say("anywhere.late", "Name", who, "Time", deadline)
	case s.Clock.Overdue:
		return s.say("turn.late", "Name", who, "Time", deadline)
	}
	return s.say("turn.due", "Name", who, "Time", deadline)
}

// status says what the mover can do. It is left out while the controls are.
func (s Shown) status(view any) string {
	if s.Clock.PausedUntil != 0 || s.ComputerToMove() != games.Nobody && !s.Entry.Spec().Hands && !s.Entry.Spec().Cards {
		return ""
	}
	return s.Entry.Board.Status(view, s.Scene)
}

// Call is one line that calls some users to the board, for when that stays in
// place. It may open with the sentence of a key.
func (s Shown) Call(view any, users []string, opening string) chat.Message {
	text := s.turn(view)
	if slices.ContainsFunc(users, s.Asks) && opening == "" && !s.Clock.Overdue {
		text = s.offer()
	}
	if opening != "" {
		text = s.say(opening, "Name", Mentions(s.Scene.Language, users...)) + " " + s.say("ping.deadline", "Time", Relative(s.Clock.Deadline))
	}
	message := chat.Message{Text: text + " [" + s.say("ping.board") + "](" + s.Link() + ")"}
	if opening == reminder && s.leadsToPlayNext() {
		message.Rows = Rows(PlayNextButton(s.Scene.Language))
	}
	s.mention(&message, users)
	return message
}

// reminder is the event, and the opening of a call, that reminds a player of their turn.
const reminder = table.EventPrefix + "reminder"

// leadsToPlayNext reports whether the table's reminders have that button. A live game
// should keep its player, and Play next cannot post where the bot is not a member.
func (s Shown) leadsToPlayNext() bool { return s.Slow() && !s.AnswerOnly && !s.Open }

func (s Shown) offer() string {
	if s.Offer == nil {
		return ""
	}
	line := s.say("offer."+string(s.Offer.Kind), "Name", s.Scene.Name(s.Offer.Seat))
	if undecided := s.Undecided(); len(undecided) > 0 {
		line += " " + s.say("offer.waiting", "Names", Mentions(s.Scene.Language, undecided...))
	}
	return line
}

func (s Shown) gameControls(view any) []chat.Row {
	if s.Open && !s.Asking() || s.Quiz.Closed || s.Clock.PausedUntil != 0 || s.ComputerToMove() != games.Nobody && !s.Entry.Spec().Hands {
		return nil
	}
	return s.controls(s.Entry.Board.Controls(view, s.Scene))
}

// tableButtons are the last row: the most pressing four, and More.
func (s Shown) tableButtons() []chat.Button {
	var buttons []chat.Button
	if s.Offer != nil && len(s.Undecided()) > 0 {
		buttons = append(buttons, s.button(Agree, s.Offer.Number, chat.Success), s.button(Refuse, s.Offer.Number, chat.Plain))
	}
	switch {
	case s.Clock.PausedUntil != 0:
		// The first place is where Accept was, so a double tap on it does not end the pause.
		paused := s.control(Idle, 0).Button(s.say("button.paused"), chat.Plain)
		paused.Disabled = true
		buttons = append(buttons, paused, s.button(Resume, 0, chat.Primary))
	case s.Clock.Overdue && len(s.Waiting()) > 0:
		buttons = append(buttons, s.button(Claim, s.Revision, chat.Danger), s.button(GiveTime, s.Revision, chat.Success))
	}
	if s.leadsToPlayNext() && slices.ContainsFunc(s.Recent, func(event games.Event) bool { return event.Kind == reminder }) {
		buttons = append(buttons, PlayNextButton(s.Scene.Language))
	}
	buttons = append(buttons, s.reportButtons()...)
	if s.HasHints() && s.ComputerToMove() == games.Nobody && s.Clock.PausedUntil == 0 {
		buttons = append(buttons, s.button(Hint, 0, chat.Plain))
	}
	if s.AnswerOnly && !s.Clock.Overdue {
		buttons = append(buttons, s.button(Refresh, 0, chat.Plain))
	}
	return append(buttons[:min(len(buttons), limits.RowButtons-1)], s.moreButton())
}

// HasHints reports whether players may ask the computer. In a party it would
// give everyone the same answer.
func (s Shown) HasHints() bool {
	return !s.Rated && !s.Open && s.Fixture == nil && s.Entry.Choose != nil
}

func (s Shown) reportButtons() []chat.Button {
	revealed := s.Cards.Revealed
	if len(revealed) == 0 {
		return nil
	}
	return []chat.Button{s.button(Report, uint64(revealed[len(revealed)-1]), chat.Plain)}
}

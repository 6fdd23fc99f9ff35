package puzzle

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// draftMark begins the text of a button that has a half-made move. Such a move is never stored.
const draftMark = "?"

// Move is a move that a player asks for.
type Move struct {
	Text string

	// After is how many moves the run had when its button was made. A typed move
	// has no button, and is for the run as it stands.
	After int
	Typed bool
}

// Sheet is one person's run as a request has left it, for their private message.
type Sheet struct {
	Puzzle Puzzle
	Run    Run
	Title  string // plain text
	Tally  Tally
	Notes  []string      // lines that go above the puzzle
	Onward []chat.Button // a row above the last, which leads to other puzzles

	// Control is what each move's button begins as. Its number becomes the count
	// of moves so far, and the move is added to its text.
	Control present.Control

	draft string
	meant []string
}

// Play makes a move, and reports whether the run changed. A tap on a button of an
// earlier question does nothing, so neither a double tap nor a second device can
// answer a question that its player has not seen. A refusal becomes a note, which
// leaves the question in view.
func (s *Sheet) Play(c *router.Call, move Move, now table.Instant) (moved bool, _ error) {
	if s.Run.Finished || !move.Typed && move.After != len(s.Run.Moves) {
		s.Notes = append(s.Notes, c.Say("puzzle.answered"))
		return false, nil
	}
	if draft, found := strings.CutPrefix(move.Text, draftMark); found && !move.Typed {
		s.draft = draft
		return false, nil
	}
	run, err := s.Puzzle.Answer(s.Run, move.Text, c.Language)
	if refusal := (*games.Refusal)(nil); errors.As(err, &refusal) {
		s.meant = refusal.Choices
	}
	if why, refused := render.Refusal(c.Language, s.Puzzle.Game(), err); refused {
		s.Notes = append(s.Notes, "⚠️ "+why)
		return false, nil
	}
	if err != nil {
		return false, err
	}
	s.Run, s.Run.At = run, now
	return true, nil
}

// Show replies with the sheet. A line at its foot and some buttons may be added.
func (s *Sheet) Show(c *router.Call, foot string, buttons ...chat.Button) (chat.Reply, error) {
	panel := s.Puzzle.Show(s.Run, Look{
		Scene: render.Scene{Language: c.Language, Names: []string{c.User.Name}},
		Title: s.Title, Plain: c.NoPictures() || c.Settings.Habits.TextBoard, Tally: s.Tally, Draft: s.draft, Meant: s.meant,
	})
	control := s.Control
	control.Number = uint64(len(s.Run.Moves))
	rows := present.ControlRows(panel.Controls, control.Table, control.Number, func(choice render.Choice) present.Control {
		made := control
		made.Text += cmp.Or(choice.Move, draftMark+choice.Draft)
		return made
	})
	text := present.Lines("**"+render.Escape(s.Title)+"**", present.Lines(s.Notes...), panel.Text, foot)
	message := chat.Message{Text: render.Clip(text, present.LongestMessage), Rows: slices.Concat(rows, present.Rows(s.Onward...), present.Rows(buttons...))}
	if panel.Picture != nil {
		message.Files = []chat.File{{Name: "challenge-" + strconv.Itoa(len(s.Run.Moves)) + ".png", Alt: panel.Alt, Data: panel.Picture}}
	}
	return c.Show(message)
}

// Suggest offers the moves of a run that match what is being typed. What the text
// reads as comes first, since it may be spelt in another way.
func Suggest(c *router.Call, p Puzzle, run Run) []chat.Suggestion {
	if run.Finished {
		return nil
	}
	typed, all := c.Options[c.Focused], p.Moves(run, c.Language)
	var meant []chat.Suggestion
	if after, err := p.Answer(run, typed, c.Language); err == nil {
		if i := slices.IndexFunc(all, func(s chat.Suggestion) bool { return s.Value == after.Moves[len(run.Moves)] }); i >= 0 {
			meant = router.Matching("", all[i:i+1])
			all = slices.Delete(all, i, i+1)
		}
	}
	found := append(meant, router.Matching(typed, all)...)
	return found[:min(len(found), router.MostSuggestions)]
}

// Post is a public message, whose first button must suit [outbox.Stamped].
func Post(channel, text string, buttons ...chat.Button) *chat.Delivery {
	return outbox.Stamped(channel, chat.Message{Text: render.Clip(text, present.LongestMessage), Rows: present.Rows(buttons...)})
}

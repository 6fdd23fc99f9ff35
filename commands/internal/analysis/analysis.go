// Package analysis is /analysis: a private board on which the caller tries moves
// for both sides. It stores nothing, since each button's ID holds the whole line,
// and it never asks the computer, so it is as fair in a rated game as a real board.
package analysis

import (
	"errors"
	"regexp"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/movetext"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

const longestText = 1000

// A control's text is a line's code, a full stop, and one of these or a draft of the
// game's board. No action shows the line as it is.
const (
	back  = "<"
	reset = "!"
	save  = "+"
)

// fromHelp is the whole text of the button in /help, which always leads to a board.
const fromHelp = "help"

// Feature is /analysis.
func Feature() feature.Feature {
	return feature.Feature{
		Commands: []router.Command{{
			Name: "analysis", Access: router.Access{Needs: place.Tables},
			Options: []chat.Option{
				router.Option("option.analysis.moves", chat.Option{Min: 1, Max: longestText}),
				router.Option("option.analysis.save", chat.Option{Kind: chat.FlagOption}),
				router.Option("option.analysis.game", chat.Option{Min: 1, Max: 20}),
			},
			Run: run, Clicks: router.Clicks{present.Analyse: click},
		}},
		Help: func(c *router.Call) (string, []feature.HelpItem) {
			return c.Say("analysis.help"), []feature.HelpItem{{Verb: present.Analyse, Text: fromHelp, Label: c.Say("button.analyse")}}
		},
	}
}

func run(c *router.Call) (chat.Reply, error) {
	id, err := c.NamedGame()
	if err != nil {
		return chat.Reply{}, err
	}
	if render.Length(c.Options["moves"]) > longestText {
		return chat.Reply{}, games.Refuse("option_length", "Option", "moves", "Max", longestText)
	}
	l, err := atTable(c, id)
	if id == 0 && (refused(err, "no_history") || refused(err, "no_such_game")) {
		l, err = withoutTable(c)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	err = l.read(c.Options["moves"])
	if bad := (table.BadPlan{}); errors.As(err, &bad) {
		return c.Show(l.afterBadMove(bad))
	}
	if err == nil && c.Options["save"] == "true" {
		return saveAsPlan(c, l)
	}
	return showAfter(c, l, err)
}

func click(c *router.Call, control present.Control) (chat.Reply, error) {
	code, action, _ := strings.Cut(control.Text, ".")
	l, err := clicked(c, control)
	if err != nil {
		return chat.Reply{}, err
	}
	if control.Number == 0 || action == reset {
		return c.Show(l.board(""))
	}
	if !l.restore(control.Number, code) {
		return c.Show(l.board(c.Say("analysis.taken_back")))
	}
	switch action {
	case "":
	case back:
		l.cut(max(len(l.moves)-1, 0))
	case save:
		return saveAsPlan(c, l)
	default:
		return c.Show(l.halfMove(action))
	}
	l.catchUp()
	return c.Show(l.board(""))
}

// clicked gives the present position of the game that a control is for.
func clicked(c *router.Call, control present.Control) (*line, error) {
	if control.Table != 0 {
		return atTable(c, control.Table)
	}
	if control.Text == fromHelp {
		if l, err := atTable(c, 0); !errors.As(err, new(*games.Refusal)) {
			return l, err
		}
	}
	return withoutTable(c)
}

func refused(err error, code string) bool {
	var refusal *games.Refusal
	return errors.As(err, &refusal) && refusal.Code == code
}

// showAfter shows a line, under the words of any refusal. The router would put a
// refusal in the board's place, and the line would be lost with it.
func showAfter(c *router.Call, l *line, err error) (chat.Reply, error) {
	why, isRefusal := render.Refusal(c.Language, l.entry.Spec().Name, err)
	if err != nil && !isRefusal {
		return chat.Reply{}, err
	}
	return c.Show(l.board(why))
}

// notMoves matches what a written line has besides its moves: comments, numbers, a
// result and separators.
var notMoves = regexp.MustCompile(`\{[^}]*\}|(?:^|[\s,;])[1-9]\d*\s*(?:\.+|…|\))|\.{2,}|(?:1-0|0-1|1/2-1/2|½-½|\*)\s*$|[-=]+>|[,;…→]`)

// read plays typed moves, as far as they can be played.
func (l *line) read(text string) error {
	for rest := strings.Fields(notMoves.ReplaceAllString(text, " ")); len(rest) > 0; {
		move, used, err := movetext.First(l.entry, l.last(), rest, l.scene)
		if err != nil {
			return err
		}
		if l.full() {
			return games.Refuse("line_full")
		}
		l.play(move)
		rest = rest[used:]
	}
	return nil
}

// saveAsPlan makes the line the caller's conditional moves, less a last move of the
// opponent's that has no reply.
func saveAsPlan(c *router.Call, l *line) (chat.Reply, error) {
	l.catchUp()
	switch {
	case l.table == nil:
		return showAfter(c, l, games.Refuse("spectator"))
	case l.behind():
		return showAfter(c, l, games.Refuse("line_behind"))
	case len(l.moves) > 0 && l.table.WaitsFor(c.User.ID):
		return showAfter(c, l, games.Refuse("line_own_move", "Move", l.notation(0)))
	}
	pairs := len(l.moves) / 2
	_, lanes, err := c.Host.Change(host.Ref{Guild: l.table.Guild, ID: l.table.ID}, func(v *table.Visit) error {
		if v.Revision != l.table.Revision {
			return games.Refuse("line_behind")
		}
		if _, err := v.Plans(c.User.ID); err != nil {
			return err
		}
		if pairs == 0 {
			return games.Refuse("line_short")
		}
		return v.Plan(c.User.ID, l.moves[:2*pairs])
	})
	c.Owe(lanes)
	if err != nil {
		return showAfter(c, l, err)
	}
	return c.Show(l.board(c.Say("analysis.saved", "Moves", l.written(2*pairs))))
}

// Package history is /history and its buttons: the list of a game's moves, its
// positions one by one, its files and its review.
package history

import (
	"strconv"
	"strings"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
)

// longLog is how many entries make a game costly to replay. A party has no end
// of them, since an answer can be changed any number of times.
const longLog = 5000

// Command is /history.
func Command() router.Command {
	format := router.Option("option.history.format", chat.Option{})
	for _, name := range formats() {
		format.Choices = append(format.Choices, chat.Choice{Label: chat.Phrase{English: name, Swedish: name, Norwegian: name}, Value: name})
	}
	return router.Command{
		Name: "history", Access: router.Access{Needs: place.Tables},
		// The game is text, since Android cannot send a number whose label is not one.
		Options: []chat.Option{router.Option("option.history.game", chat.Option{Suggests: true}), format},
		Run:     run,
		Suggest: func(c *router.Call) ([]chat.Suggestion, error) {
			older, err := olderGames(c)
			return router.Matching(strings.TrimLeft(c.Options["game"], " #"), older), err
		},
		Clicks: router.Clicks{present.History: listMoves, present.Step: showStep, present.Export: export, present.Review: review},
	}
}

func run(c *router.Call) (chat.Reply, error) {
	control := present.Control{Text: c.Options["format"]}
	if typed, given := c.Options["game"]; given {
		id, readable := router.TableNumber(typed)
		if !readable {
			return chat.Reply{}, games.Refuse("game_number", "Text", typed)
		}
		control.Table = id
	}
	if control.Text == "" || control.Text == textFormat {
		return listMoves(c, control)
	}
	return export(c, control)
}

// past is a game with its whole log.
type past struct {
	present.Shown
	log []games.Entry
}

// load finds a game that the caller may see; 0 is the channel's current or latest
// one. Every way into a game's history leads through here.
func load(c *router.Call, id uint64) (p past, err error) {
	t, log, err := c.Host.PastGame(c.Here(id), func(t *table.Table) error {
		switch {
		case !c.MaySee(t):
			return games.Refuse("no_such_game") // any other answer would show that there is one
		case t.Began == 0:
			return games.Refuse("not_started")
		case t.Log.Len() > longLog:
			return c.Spend(router.HintCost)
		}
		return nil
	})
	if err != nil {
		return p, err
	}
	p.Shown, _, err = c.Shown(t)
	p.log, p.Scene.Past = log, true
	return p, err
}

// replay goes through the game, and gives each step its place in the numbering.
func (p past) replay(visit func(games.State, games.Played, games.Numbered)) error {
	var numbering games.Numbering
	_, err := games.Replay(p.Entry.Game, p.Setup(), p.Seed, p.log, func(state games.State, played games.Played) {
		visit(state, played, numbering.Add(state, played.Entry))
	})
	return err
}

// partName is "Game 2" or "Round 2", and empty in a game that has no parts.
func (p past) partName(part int) string {
	if part == 0 {
		return ""
	}
	return p.Scene.Say(p.Game+".part", "Number", part)
}

// olderGames lists the caller's latest games on this server, and then those of
// others that the caller may see.
func olderGames(c *router.Call) (older []chat.Suggestion, err error) {
	tables, err := c.Host.PastGames(c.Place.Key, c.User.ID, c.MaySee)
	for _, t := range tables {
		if entry, err := host.GameOf(t); err == nil {
			shown := present.Private(t, entry, c.Language, "")
			label := shown.Title() + " · " + t.Began.Time().Format("2006-01-02") + " · " + shown.Players()
			older = append(older, chat.Suggestion{Label: router.SentLabel(label), Value: strconv.FormatUint(t.ID, 10)})
		}
	}
	return older, err
}

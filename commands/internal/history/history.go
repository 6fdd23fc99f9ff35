// Package history is /history and its buttons: the list of a game's moves, its
// positions one by one, and its files.
package history

import (
	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
)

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
			older, err := c.Host.PastGames(c.Place.Key, c.User.ID, c.MaySee)
			return c.SuggestGames(c.Options["game"], older), err
		},
		Clicks: router.Clicks{present.History: listMoves, present.Step: showStep, present.Export: export},
	}
}

func run(c *router.Call) (chat.Reply, error) {
	id, err := c.NamedGame()
	if err != nil {
		return chat.Reply{}, err
	}
	control := present.Control{Table: id, Text: c.Options["format"]}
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

func load(c *router.Call, id uint64) (p past, err error) {
	p.Shown, p.log, err = c.PastGame(id)
	p.Scene.Past = true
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

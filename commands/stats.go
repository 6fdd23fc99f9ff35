package commands

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/render"
	"spelbord/store"
)

// How long the lists are for one game, and for each when all are shown.
const (
	longList  = 10
	shortList = 3

	rivalsSearched = 100
)

func statsCommand() router.Command {
	return router.Command{
		Name: "stats", Access: router.Access{Needs: place.Community},
		Options: []chat.Option{router.Option("option.stats.player", chat.Option{Kind: chat.UserOption}), router.GameOption("option.stats.game", false)},
		Run:     runStats,
	}
}

func runStats(c *router.Call) (chat.Reply, error) {
	player := cmp.Or(c.Users["player"].ID, c.User.ID)
	length := shortList
	if c.Options["game"] != "" {
		length = longList
	}
	var sections []string
	err := c.Host.View(func(tx *store.Tx) error {
		for _, entry := range catalog.All() {
			game := entry.Spec().Name
			if cmp.Or(c.Options["game"], game) != game {
				continue
			}
			section := present.Lines(standingText(c, tx.Standing(c.Place.Key, game, player)), rivalsText(c, tx, game, player, length), leadersText(c, tx, game, length))
			if section != "" {
				sections = append(sections, "### "+c.Say(game+".name")+"\n"+section)
			}
		}
		return nil
	})
	if err != nil || len(sections) == 0 {
		return c.Done(err, "stats.none")
	}
	message := chat.Message{Text: c.Say("stats.heading", "Name", present.Mentions(c.Language, player))}
	if text := present.Lines(sections...); render.Length(text) < 1900 {
		message.Text += "\n" + text
	} else {
		message.Embeds = []chat.Embed{{Text: render.Clip(text, longestEmbed)}}
	}
	return c.Show(message)
}

func tallyText(c *router.Call, t store.Tally) string {
	return c.Say("stats.tally", "Won", t.Won, "Drawn", t.Drawn, "Lost", t.Lost)
}

func standingText(c *router.Call, s store.Standing) string {
	var lines []string
	if s.Rated.Games() > 0 {
		lines = append(lines, c.Say("stats.rated", "Rating", s.Rating.Shown(), "Tally", tallyText(c, s.Rated), "Streak", s.Streak, "Best", s.Best))
	}
	if s.Unrated.Games() > 0 {
		lines = append(lines, c.Say("stats.unrated", "Tally", tallyText(c, s.Unrated)))
	}
	return present.Lines(lines...)
}

// rivalsText gives a player's results against the caller, or the caller's against
// those whom they have met most.
func rivalsText(c *router.Call, tx *store.Tx, game, player string, length int) string {
	rivals := map[string]store.Tally{c.User.ID: tx.Rivalry(c.Place.Key, game, player, c.User.ID)}
	if player == c.User.ID {
		rivals = tx.Rivals(c.Place.Key, game, player, rivalsSearched)
	}
	ids := slices.SortedFunc(maps.Keys(rivals), func(a, b string) int {
		return cmp.Or(cmp.Compare(rivals[b].Games(), rivals[a].Games()), cmp.Compare(a, b))
	})
	var lines []string
	for _, id := range ids[:min(len(ids), length)] {
		if rivals[id].Games() > 0 {
			lines = append(lines, c.Say("stats.against", "Name", present.Mentions(c.Language, id), "Tally", tallyText(c, rivals[id])))
		}
	}
	return present.Lines(lines...)
}

func leadersText(c *router.Call, tx *store.Tx, game string, length int) string {
	var lines []string
	for i, leader := range tx.Leaders(c.Place.Key, game, length) {
		lines = append(lines, fmt.Sprintf("%d. <@%s> %d", i+1, leader.User, leader.Rating.Shown()))
	}
	if len(lines) == 0 {
		return ""
	}
	return c.Say("stats.leaders") + "\n" + present.Lines(lines...)
}

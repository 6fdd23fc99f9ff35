package commands

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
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

func statsCommand() command {
	return command{
		name:    "stats",
		options: []chat.Option{option("option.stats.player", chat.Option{Kind: chat.UserOption}), gameOption("option.stats.game", false)},
		run:     runStats,
	}
}

func runStats(c *call) (chat.Reply, error) {
	player := cmp.Or(c.Users["player"].ID, c.User.ID)
	length := shortList
	if c.Options["game"] != "" {
		length = longList
	}
	var sections []string
	err := c.host.View(func(tx *store.Tx) error {
		for _, entry := range catalog.All() {
			game := entry.Spec().Name
			if cmp.Or(c.Options["game"], game) != game {
				continue
			}
			section := present.Lines(c.standing(tx.Standing(c.Guild, game, player)), c.rivals(tx, game, player, length), c.leaders(tx, game, length))
			if section != "" {
				sections = append(sections, "### "+c.say(game+".name")+"\n"+section)
			}
		}
		return nil
	})
	if err != nil || len(sections) == 0 {
		return c.done(err, "stats.none")
	}
	message := chat.Message{Text: c.say("stats.heading", "Name", present.Mentions(c.language, player))}
	if text := present.Lines(sections...); render.Length(text) < 1900 {
		message.Text += "\n" + text
	} else {
		message.Embeds = []chat.Embed{{Text: render.Clip(text, longestEmbed)}}
	}
	return c.show(message)
}

func (c *call) tally(t store.Tally) string {
	return c.say("stats.tally", "Won", t.Won, "Drawn", t.Drawn, "Lost", t.Lost)
}

func (c *call) standing(s store.Standing) string {
	var lines []string
	if s.Rated.Games() > 0 {
		lines = append(lines, c.say("stats.rated", "Rating", s.Rating.Shown(), "Tally", c.tally(s.Rated), "Streak", s.Streak, "Best", s.Best))
	}
	if s.Unrated.Games() > 0 {
		lines = append(lines, c.say("stats.unrated", "Tally", c.tally(s.Unrated)))
	}
	return present.Lines(lines...)
}

// rivals gives a player's results against the caller, or the caller's against
// those whom they have met most.
func (c *call) rivals(tx *store.Tx, game, player string, length int) string {
	rivals := map[string]store.Tally{c.User.ID: tx.Rivalry(c.Guild, game, player, c.User.ID)}
	if player == c.User.ID {
		rivals = tx.Rivals(c.Guild, game, player, rivalsSearched)
	}
	ids := slices.SortedFunc(maps.Keys(rivals), func(a, b string) int {
		return cmp.Or(cmp.Compare(rivals[b].Games(), rivals[a].Games()), cmp.Compare(a, b))
	})
	var lines []string
	for _, id := range ids[:min(len(ids), length)] {
		if rivals[id].Games() > 0 {
			lines = append(lines, c.say("stats.against", "Name", present.Mentions(c.language, id), "Tally", c.tally(rivals[id])))
		}
	}
	return present.Lines(lines...)
}

func (c *call) leaders(tx *store.Tx, game string, length int) string {
	var lines []string
	for i, leader := range tx.Leaders(c.Guild, game, length) {
		lines = append(lines, fmt.Sprintf("%d. <@%s> %d", i+1, leader.User, leader.Rating.Shown()))
	}
	if len(lines) == 0 {
		return ""
	}
	return c.say("stats.leaders") + "\n" + present.Lines(lines...)
}

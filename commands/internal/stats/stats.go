// Package stats is /stats: a player's results, and the best of the leaderboard.
package stats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/even"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/ratings"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/titles"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render"
	"spelbord/store"
)

// How long the lists are for one game, and for each when all are shown.
const (
	longList  = 10
	shortList = 3
)

// Command is /stats.
func Command() router.Command {
	return router.Command{
		Name: "stats", Access: router.Access{Needs: place.Tables},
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
	won, err := host.Ask(c.Host, func(tx *store.Tx) ([]titles.Title, error) { return titles.Of(tx, c.Place.Key, player), nil })
	if err != nil {
		return chat.Reply{}, err
	}
	var strengths map[string]string
	if player == c.User.ID {
		if strengths, err = even.Stats(c); err != nil {
			return chat.Reply{}, err
		}
	}
	var sections []string
	heading := "stats.heading_none"
	for _, entry := range catalog.All() {
		game := entry.Spec().Name
		if cmp.Or(c.Options["game"], game) != game {
			continue
		}
		results, err := c.Host.Results(c.Place.Key, game, player, c.User.ID, length)
		if err != nil {
			return chat.Reply{}, err
		}
		own := present.Lines(standingText(c, results.Standing), strengths[game], titlesText(c, won, game, length), rivalsText(c, results.Rivals, length))
		leaders := leadersText(c, results.Leaders)
		switch {
		case own != "":
			heading = "stats.heading"
		case leaders != "":
			own = c.Say("stats.no_games")
		default:
			continue
		}
		sections = append(sections, present.Lines("### "+c.Say(game+".name"), own, leaders))
	}
	if len(sections) == 0 {
		return c.Tell("stats.none")
	}
	message := chat.Message{Text: c.Say(heading, "Name", present.Mentions(c.Language, player))}
	if text := present.Lines(sections...); render.Length(text) < 1900 {
		message.Text += "\n" + text
	} else {
		message.Embeds = []chat.Embed{{Text: render.Clip(text, present.LongestEmbed)}}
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
	if ratings.IsProvisional(s.Rated.Games()) {
		lines = append(lines, c.Say("stats.is_provisional"))
	}
	if s.Unrated.Games() > 0 {
		lines = append(lines, c.Say("stats.unrated", "Tally", tallyText(c, s.Unrated)))
	}
	return present.Lines(lines...)
}

// titlesText counts a player's titles in a game, and names the latest.
func titlesText(c *router.Call, won []titles.Title, game string, length int) string {
	var names []string
	for _, title := range slices.Backward(won) {
		if title.Game == game {
			names = append(names, render.Escape(title.Name))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return c.Say("tournament.titles", "Titles", len(names), "Names", strings.Join(names[:min(len(names), length)], ", "))
}

// rivalsText gives the results against those whom a player has met most.
func rivalsText(c *router.Call, rivals map[string]store.Tally, length int) string {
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

func leadersText(c *router.Call, leaders []store.Standing) string {
	var lines []string
	var shown []int
	for _, leader := range leaders {
		shown = append(shown, leader.Rating.Shown())
	}
	places, dot := games.Places(shown), "."
	if len(slices.Compact(shown)) < len(leaders) {
		dot = "\\." // Discord would renumber a real list, and so hide a shared place.
	}
	for i, leader := range leaders {
		line := fmt.Sprintf("%d%s <@%s> %d", places[i], dot, leader.User, leader.Rating.Shown())
		if ratings.IsProvisional(leader.Rated.Games()) {
			line += " " + c.Say("stats.provisional")
		}
		lines = append(lines, line)
	}
	if len(lines) == 0 {
		return ""
	}
	return c.Say("stats.leaders") + "\n" + present.Lines(lines...)
}

// Package leaderboard is /leaderboard: a server's ratings and points by month, by
// year and for all time. Games reach it as they end, and other features add their
// points with [AddPoints].
package leaderboard

import (
	"log/slog"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/store"
)

// The kinds are stored, so they keep their numbers.
const (
	expiryWork = store.FirstFeatureWork + 8
	shareLane  = store.FirstFeatureLane + 8
)

// The verbs. A control's number is the page from 0, and its text is a selection.
// Its table only tells apart buttons that lead to one page.
const (
	pageVerb  present.Verb = "leaders"
	openVerb  present.Verb = "openleaders" // a page in a new message
	shareVerb present.Verb = "shareleaders"
	csvVerb   present.Verb = "leaderscsv"
)

// Feature is /leaderboard, with the counting behind it.
func Feature(h *host.Host, log *slog.Logger) feature.Feature {
	game := router.Option("option.leaderboard.game", chat.Option{})
	for _, b := range boards() {
		game.Choices = append(game.Choices, chat.Choice{Label: router.Phrase(b.titleKey), Value: b.name})
	}
	return feature.Feature{
		Commands: []router.Command{{
			Name: "leaderboard", Access: router.Access{Needs: place.Community},
			Options: []chat.Option{
				game,
				router.Option("option.leaderboard.period", chat.Option{}, "month", "year", "all"),
				router.Option("option.leaderboard.format", chat.Option{}, "csv"),
			},
			Run:    run,
			Clicks: router.Clicks{pageVerb: clicked(showPage), openVerb: clicked(showApart), shareVerb: clicked(share), csvVerb: clicked(exportCSV)},
		}},
		Work:     map[store.WorkKind]host.Worker{expiryWork: {Do: expire}},
		Lanes:    map[store.LaneKind]outbox.Handler{shareLane: outbox.Notices{Host: h, Log: log, Word: shared(h)}},
		Finished: countGame,
		Help:     help,
		Personal: &feature.Personal{
			Name: "leaderboards", Find: personalRows,
			// The store deletes a user's scores itself, after the games that their leaving ends.
			Forget: func(*host.Transaction, string) error { return nil },
		},
	}
}

// Button opens a board in a new message, so that the result above the button stays to be shared.
func Button(label, board string) chat.Button {
	return present.Control{Verb: openVerb, Text: board}.Button(label, chat.Plain)
}

func showApart(c *router.Call, s selection) (chat.Reply, error) {
	reply, err := showPage(c, s)
	reply.Replace = false
	return reply, err
}

func help(c *router.Call) (string, []feature.HelpItem) {
	if !c.Place.Allows(place.Community) {
		return c.Say("leaderboard.help"), nil
	}
	return c.Say("leaderboard.help"), []feature.HelpItem{{Verb: pageVerb, Label: c.Say("leaderboard.button.open")}}
}

func personalRows(c *router.Call, tx *store.Tx) (any, string) {
	var rows []store.Ranked
	for _, b := range tx.LeaderboardsOf(c.User.ID) {
		if row, found := tx.RankOf(b, c.User.ID); found {
			rows = append(rows, row)
		}
	}
	if rows == nil {
		return nil, ""
	}
	return rows, c.Say("leaderboard.privacy", "Count", len(rows))
}

// Package quiz runs open tables for a crowd: the answers and their receipts, the
// host's controls, the teams and the results, and quizzes that are announced ahead.
//
// The rules are the game's own (see games.Quiz), and the table's clock is in
// games/table. Package poll holds the answers until their reveal.
package quiz

import (
	"log/slog"

	"spelbord/commands/catalog"
	"spelbord/commands/host"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/store"
)

// The numbers are stored.
const (
	countWork = store.FirstFeatureWork // by table: show the count of answers, and at last delete the poll
	beginWork = store.FirstFeatureWork + 1

	announcementLane = store.FirstFeatureLane
)

// Feature is quiz night. Its typed forms belong to the tables' own commands,
// which call [Move], [Follow], [Suggest], [Announce], [Join], [Start], [Resign] and [AskToEnd].
func Feature(h *host.Host, log *slog.Logger) feature.Feature {
	return feature.Feature{
		Commands: []router.Command{{Access: router.Access{Needs: place.Tables}, Clicks: router.Clicks{
			present.Reveal: clickStep, present.Next: clickStep, present.Adjourn: adjourn,
			present.Receipt: showReceipt, present.Team: clickTeam, present.Results: sendResults,
			remindVerb: remind, beginVerb: beginNow, cancelVerb: cancel,
		}}},
		Work: map[store.WorkKind]host.Worker{
			countWork: {Do: count},
			beginWork: {Do: beginWhenDue, Place: func(_ *store.Tx, work store.Work) string { return work.ID }},
		},
		Lanes:     map[store.LaneKind]outbox.Handler{announcementLane: notices(h, log)},
		Finished:  finished,
		HelpNeeds: place.Company,
		Help:      help,
		Personal:  &feature.Personal{Name: "quizzes", Find: findPersonal, Forget: forget},
	}
}

func help(c *router.Call) (line string, items []feature.HelpItem) {
	for _, entry := range catalog.All() {
		game := entry.Spec().Name
		for _, preset := range entry.Presets {
			key := game + ".preset." + preset.Name
			items = append(items, feature.HelpItem{Verb: present.Play, Text: game + ":" + preset.Name, Label: c.Say(key), About: c.Say(key + ".about")})
		}
	}
	return c.Say("quiz.help"), items
}

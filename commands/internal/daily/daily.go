// Package daily is /daily: a puzzle for each date that is the same for everybody,
// with streaks, sharing, and a server's morning post.
package daily

import (
	"log/slog"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/store"
)

// These numbers are stored.
const (
	calendarWork = store.FirstFeatureWork + 4
	morningWork  = store.FirstFeatureWork + 5
	expiryWork   = store.FirstFeatureWork + 6

	morningLane = store.FirstFeatureLane + 4
	shareLane   = store.FirstFeatureLane + 5
)

// The verbs, with what a control's Table, Number and Text are for each.
const (
	playVerb   present.Verb = "daily"       // two numbers that tell one post from another; the kind
	moveVerb   present.Verb = "dailymove"   // the date, the moves so far, the kind and the move or its draft
	shareVerb  present.Verb = "dailyshare"  // the date, 0, the kind
	onwardVerb present.Verb = "dailyonward" // 0, 0, the kind
)

// Feature is /daily and the morning post. The post's options are part of /server: see [Options].
func Feature(h *host.Host, log *slog.Logger) feature.Feature {
	game := router.Option("option.daily.game", chat.Option{})
	for _, k := range kinds() {
		game.Choices = append(game.Choices, chat.Choice{Label: router.Phrase(k.name + ".name"), Value: k.name})
	}
	wordMorning := func(notice store.Notice) (*chat.Delivery, error) {
		return host.Ask(h, func(tx *store.Tx) (*chat.Delivery, error) { return morningPost(tx, notice, h.Now()) })
	}
	return feature.Feature{
		Commands: []router.Command{{
			Name: "daily", Run: runDaily, Suggest: suggestMoves,
			Options: []chat.Option{game, router.Option("option.daily.move", chat.Option{Suggests: true, Max: games.MaxMoveLength})},
			Clicks:  router.Clicks{playVerb: clickPlay, moveVerb: clickMove, shareVerb: clickShare, onwardVerb: clickOnward},
		}},
		Work: map[store.WorkKind]host.Worker{calendarWork: {Do: turnCalendar}, morningWork: {Do: oweMorningPost}, expiryWork: {Do: expire}},
		Lanes: map[store.LaneKind]outbox.Handler{
			morningLane: outbox.Notices{Host: h, Log: log, Word: wordMorning, Sent: morningSent},
			shareLane:   outbox.Notices{Host: h, Log: log, Word: sharePost},
		},
		Help:     help,
		Personal: &feature.Personal{Name: "daily", Find: findPersonal, Forget: forget},
	}
}

func help(c *router.Call) (line string, items []feature.HelpItem) {
	for _, k := range kinds() {
		items = append(items, feature.HelpItem{Verb: playVerb, Text: k.name, Label: c.Say("daily.button.help." + k.name), About: c.Say("daily.about." + k.name)})
	}
	return c.Say("daily.help"), items
}

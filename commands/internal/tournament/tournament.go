// Package tournament is /tournament: knockouts, leagues and Swiss tournaments that
// run themselves.
//
// Each game is a fixture at an ordinary table. The transaction that ends it stores
// its result and wakes the tournament's worker, which pairs and opens what comes
// next. One live message shows it all.
package tournament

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

// The kinds of work and of lane. The numbers are stored.
const (
	progressWork = store.FirstFeatureWork + 10
	redrawWork   = store.FirstFeatureWork + 11 // tries a live message again that Discord refused

	liveLane = store.FirstFeatureLane + 10
	newsLane = store.FirstFeatureLane + 11
)

// verb is that of all a tournament's buttons. A control's table is the
// tournament's number, and its text is one of the actions.
const verb present.Verb = "tournament"

// The actions, with what a control's number is for each. An action that takes an
// argument has it after a colon.
const (
	showAction     = "show" // the serial of the live message
	pageAction     = "page" // the page
	exportAction   = "export"
	joinAction     = "join"
	askLeaveAction = "askleave"
	leaveAction    = "leave"
	startAction    = "start"
	againAction    = "again"
	helpAction     = "help"
	quickAction    = "quick"

	organiseAction = "organise" // the page of games
	computerAction = "computer" // how many there are to be
	gameAction     = "game"
	resultAction   = "result" // the game
	removeAction   = "remove" // the player
	askEndAction   = "askend"
	endAction      = "end"
)

// Feature is all of /tournament.
func Feature(h *host.Host, log *slog.Logger) feature.Feature {
	return feature.Feature{
		Commands: []router.Command{command()},
		Work:     map[store.WorkKind]host.Worker{progressWork: {Do: progress}, redrawWork: {Do: retryLive}},
		Lanes: map[store.LaneKind]outbox.Handler{
			liveLane: outbox.Notices{Host: h, Log: log, Word: worded(h, liveDelivery), Sent: liveSent},
			newsLane: outbox.Notices{Host: h, Log: log, Word: worded(h, newsDelivery)},
		},
		Finished: gameEnded, Fixture: gameShown, ChannelGone: channelGone,
		Help: help, HelpNeeds: place.Community,
		Personal: &feature.Personal{Name: "tournaments", Find: findPersonal, Forget: forget},
	}
}

func command() router.Command {
	here := func(action func(*router.Call, uint64) (chat.Reply, error)) func(*router.Call) (chat.Reply, error) {
		return func(c *router.Call) (chat.Reply, error) { return action(c, 0) }
	}
	typed := chat.Option{Required: true, Suggests: true, Max: 100}
	return router.Command{
		Name: "tournament", Access: router.Access{Needs: place.Community}, Clicks: router.Clicks{verb: click},
		Subcommands: []router.Command{
			newCommand(),
			{Name: "join", Run: here(join)},
			{Name: "leave", Run: here(leave)},
			{Name: "start", Run: here(start)},
			{Name: "standings", Run: runStandings, Options: []chat.Option{router.Option("option.tournament.export.format", chat.Option{}, "json", "csv", "pgn")}},
			{Name: "result", Run: runResult, Suggest: suggestResult, Options: []chat.Option{
				router.Option("option.tournament.table", typed), router.Option("option.tournament.winner", typed),
			}},
			{Name: "remove", Run: runRemove, Options: []chat.Option{
				router.Option("option.tournament.player", chat.Option{Kind: chat.UserOption, Required: true}),
			}},
			{Name: "end", Run: here(end)},
		},
	}
}

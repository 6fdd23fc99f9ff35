// Package commands answers slash commands and clicks: a request in, a reply
// out. The commands that act on an open table are here, each in one file with its
// buttons. Every other feature has a folder of its own under internal.
package commands

import (
	"log/slog"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/analysis"
	"spelbord/commands/internal/anywhere"
	"spelbord/commands/internal/autoplay"
	"spelbord/commands/internal/challenge"
	"spelbord/commands/internal/daily"
	"spelbord/commands/internal/decks"
	"spelbord/commands/internal/delivery"
	"spelbord/commands/internal/even"
	"spelbord/commands/internal/feature"
	"spelbord/commands/internal/gameclock"
	"spelbord/commands/internal/help"
	"spelbord/commands/internal/history"
	"spelbord/commands/internal/leaderboard"
	"spelbord/commands/internal/outbox"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/plan"
	"spelbord/commands/internal/play"
	"spelbord/commands/internal/playnext"
	"spelbord/commands/internal/prerender"
	"spelbord/commands/internal/privacy"
	"spelbord/commands/internal/quiz"
	"spelbord/commands/internal/review"
	"spelbord/commands/internal/router"
	"spelbord/commands/internal/settings"
	"spelbord/commands/internal/stats"
	"spelbord/commands/internal/tournament"
	"spelbord/store"
)

// service is the commands' side of the boundary with Discord.
type service struct {
	chat.ShardListener
	*router.Router
	*outbox.Outbox
}

// features is the one list of what the bot does, in the order of /help.
func features(h *host.Host, log *slog.Logger) []feature.Feature {
	return []feature.Feature{
		tables(h, log),
		daily.Feature(h, log),
		even.Feature(),
		{Commands: []router.Command{history.Command()}},
		review.Feature(),
		analysis.Feature(),
		gameclock.Feature(),
		autoplay.Feature(),
		quiz.Feature(h, log),
		decks.Feature(),
		challenge.Feature(h, log),
		{Commands: []router.Command{stats.Command()}},
		leaderboard.Feature(h, log),
		tournament.Feature(h, log),
		{Commands: []router.Command{settings.Server()}, Help: settings.ServerHelp, HelpNeeds: place.Community},
		anywhere.Feature(),
	}
}

// New makes the service that the bot drives. Without a host it can only list its commands.
func New(h *host.Host, log *slog.Logger) chat.Service {
	all, out := features(h, log), outbox.New(h)
	var commands []router.Command
	for _, f := range all {
		commands = append(commands, f.Commands...)
		if h != nil {
			f.Install(h, out)
		}
	}
	commands = append(commands, help.Command(all), privacy.Command(all))
	return &service{ShardListener: h, Router: router.New(h, log, commands), Outbox: out}
}

// tables is the playing of games at tables, with the settings for that.
func tables(h *host.Host, log *slog.Logger) feature.Feature {
	renderer := prerender.New()
	return feature.Feature{
		Commands: []router.Command{
			play.Command(), joinCommand(), startCommand(), moveCommand(renderer), boardCommand(), handCommand(),
			resignCommand(), offerCommand(), plan.Command(), playnext.Command(), help.RulesCommand(), settings.Personal(),
		},
		Lanes: map[store.LaneKind]outbox.Handler{
			store.TableLane: delivery.NewTables(h, log, renderer),
			store.InboxLane: delivery.Notices(h, log),
		},
	}
}

// atTables is the access of all that is done at a table.
func atTables() router.Access { return router.Access{Needs: place.Tables} }

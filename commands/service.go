// Package commands answers slash commands and clicks: a request in, a reply
// out. The commands of a table are here, each in one file with its buttons.
// Every other feature has a folder of its own under internal.
package commands

import (
	"log/slog"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/history"
	"spelbord/commands/internal/place"
	"spelbord/commands/internal/router"
)

// service is the commands' side of the boundary with Discord.
type service struct {
	chat.Listener
	*router.Router
	host  *host.Host
	log   *slog.Logger
	easel *easel
}

// New makes the service that the bot drives.
func New(h *host.Host, log *slog.Logger) chat.Service {
	s := &service{Listener: h, host: h, log: log, easel: newEasel()}
	s.Router = router.New(h, log, []router.Command{
		playCommand(), joinCommand(), startCommand(), moveCommand(s.easel), boardCommand(), handCommand(),
		resignCommand(), offerCommand(), planCommand(), gamesCommand(), history.Command(), statsCommand(),
		rulesCommand(), helpCommand(), settingsCommand(), serverCommand(), deckCommand(), reportButton(), privacyCommand(),
	})
	return s
}

// atTables is the access of all that is done at a table.
func atTables() router.Access { return router.Access{Needs: place.Tables} }

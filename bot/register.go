package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"

	"spelbord/bot/internal/interaction"
	"spelbord/bot/internal/rest"
	"spelbord/bot/internal/slash"
)

// entryPointCommand is the type of the command that Discord adds when Activities are turned on.
const entryPointCommand = 4

// identify learns who the bot is, which also tries the token.
func (b *Bot) identify(ctx context.Context) (rest.Identity, error) {
	var app struct {
		ID       string                         `json:"id"`
		Bot      interaction.User               `json:"bot"`
		Installs interaction.Installs[struct{}] `json:"integration_types_config"`
	}
	err := b.client.Retry(ctx, rest.NewCall(http.MethodGet, rest.RouteApplication).Into(&app), func(err error) bool {
		status := rest.AsError(err).Status
		return status != http.StatusNotFound && status != http.StatusUnauthorized && b.client.LogRetry(err)
	})
	switch {
	case rest.AsError(err).Status == http.StatusUnauthorized:
		return rest.Identity{}, tokenRefused(0)
	case err != nil:
		return rest.Identity{}, fmt.Errorf("%s does not answer as Discord's API does: check the address (%w)", b.client.API, err)
	}
	b.userInstalls = app.Installs.User != nil
	if !b.standIn {
		b.recorder.Log.Info("invite the bot to a server", "link", inviteLink(app.ID))
	}
	if !b.standIn && b.userInstalls {
		b.recorder.Log.Info("add the app to an account, to play in any chat", "link", userInstallLink(app.ID))
	}
	return rest.Identity{Application: app.ID, User: cmp.Or(app.Bot.ID, app.ID)}, nil
}

// register replaces the application's global commands.
func (b *Bot) register(ctx context.Context) error {
	commands := []any{}
	for _, c := range b.service.Commands() {
		c.Anywhere = c.Anywhere && b.userInstalls // Discord refuses an install that the application does not allow.
		commands = append(commands, slash.NewCommand(c))
	}
	err := b.putCommands(ctx, commands)
	if rest.HasCode(err, rest.CodeEntryPointLeftOut) {
		// The entry point is the operator's, so the bot sends it back rather than delete it.
		var entryPoints []any
		entryPoints, err = b.entryPoints(ctx)
		if err == nil {
			err = b.putCommands(ctx, append(entryPoints, commands...))
		}
	}
	switch {
	case err == nil:
		b.recorder.Log.Info("commands registered", "count", len(commands))
	case rest.HasCode(err, rest.CodeTooManyCommandCreates):
		b.recorder.Log.Warn("Discord takes no more new commands today, so the old ones stay; restart tomorrow")
	case rest.HasCode(err, rest.CodeEntryPointLeftOut):
		return &FatalError{advice: "Discord refused the commands because of the application's entry-point command: " +
			"turn Activities off in the Developer Portal and delete that command, or use an application that has none"}
	case !rest.Temporary(err):
		return &FatalError{advice: "Discord refused the commands, which is a fault to report to Spelbord's makers: " + err.Error()}
	}
	return nil
}

func (b *Bot) putCommands(ctx context.Context, commands []any) error {
	return b.client.Retry(ctx, rest.NewCall(http.MethodPut, rest.RouteCommands, b.self.Application).With(commands), b.client.LogRetry)
}

// entryPoints lists the registered entry-point commands, with every field that can be sent back.
func (b *Bot) entryPoints(ctx context.Context) ([]any, error) {
	var registered []map[string]json.RawMessage
	err := b.client.Retry(ctx, rest.NewCall(http.MethodGet, rest.RouteFullCommands, b.self.Application).Into(&registered), b.client.LogRetry)
	var found []any
	for _, c := range registered {
		if string(c["type"]) == strconv.Itoa(entryPointCommand) {
			delete(c, "application_id")
			delete(c, "version")
			found = append(found, c)
		}
	}
	return found, err
}

package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// entryPointCommand is the type of the command that Discord adds when Activities are turned on.
const entryPointCommand = 4

// identify learns who the bot is, which also tries the token.
func (b *Bot) identify(ctx context.Context) (rest.Identity, error) {
	var app struct {
		ID       string             `json:"id"`
		Bot      user               `json:"bot"`
		Installs installs[struct{}] `json:"integration_types_config"`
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

func inviteLink(application string) string {
	var bits int64
	for _, need := range needs() {
		bits |= need.bit
	}
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, bits)
}

// register replaces the application's global commands.
func (b *Bot) register(ctx context.Context) error {
	commands := []any{}
	for _, c := range b.service.Commands() {
		c.Anywhere = c.Anywhere && b.userInstalls // Discord refuses an install that the application does not allow.
		commands = append(commands, newCommand(c))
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

// command is a slash command as Discord takes it. discordgo's type has no contexts.
type command struct {
	naming
	Type        discordgo.ApplicationCommandType `json:"type"`
	Options     []option                         `json:"options,omitempty"`
	Permissions string                           `json:"default_member_permissions,omitempty"`
	Contexts    []int                            `json:"contexts"`
	Installs    []int                            `json:"integration_types"`
}

type naming struct {
	Name         string                      `json:"name"`
	Names        map[discordgo.Locale]string `json:"name_localizations,omitempty"`
	Description  string                      `json:"description,omitempty"`
	Descriptions map[discordgo.Locale]string `json:"description_localizations,omitempty"`
}

type option struct {
	naming
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Choices      []choice                               `json:"choices,omitempty"`
	Options      []option                               `json:"options,omitempty"`
	ChannelTypes []discordgo.ChannelType                `json:"channel_types,omitempty"`
	MinValue     *int                                   `json:"min_value,omitempty"`
	MaxValue     *int                                   `json:"max_value,omitempty"`
	MinLength    *int                                   `json:"min_length,omitempty"`
	MaxLength    *int                                   `json:"max_length,omitempty"`
}

type choice struct {
	naming
	Value any `json:"value"`
}

func newChoice(label chat.Phrase, value string, number bool) choice {
	if _, err := strconv.ParseInt(value, 10, 64); number && err == nil {
		return choice{named(label, chat.Phrase{}), json.Number(value)}
	}
	return choice{named(label, chat.Phrase{}), value}
}

func named(name, about chat.Phrase) naming {
	return naming{name.English, translations(name), about.English, translations(about)}
}

func translations(p chat.Phrase) map[discordgo.Locale]string {
	texts := map[discordgo.Locale]string{}
	if p.Swedish != "" {
		texts[discordgo.Swedish] = p.Swedish
	}
	if p.Norwegian != "" {
		texts[discordgo.Norwegian] = p.Norwegian
	}
	return texts
}

func newCommand(c chat.Command) command {
	wire := command{
		naming: named(c.Name, c.About), Type: discordgo.ChatApplicationCommand, Options: optionsOf(c),
		Contexts: []int{contextGuild}, Installs: []int{guildInstall},
	}
	if c.Direct {
		wire.Contexts = append(wire.Contexts, contextBotDM)
	}
	if c.Anywhere {
		wire.Contexts, wire.Installs = append(wire.Contexts, contextFriends), append(wire.Installs, userInstall)
	}
	if c.Managers {
		wire.Permissions = strconv.Itoa(discordgo.PermissionManageServer)
	}
	return wire
}

func optionsOf(c chat.Command) []option {
	var options []option
	for _, sub := range c.Subcommands {
		kind := discordgo.ApplicationCommandOptionSubCommand
		if len(sub.Subcommands) > 0 {
			kind = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		options = append(options, option{naming: named(sub.Name, sub.About), Type: kind, Options: optionsOf(sub)})
	}
	for _, o := range c.Options {
		options = append(options, newOption(o))
	}
	return options
}

func newOption(o chat.Option) option {
	wire := option{naming: named(o.Name, o.About), Required: o.Required, Autocomplete: o.Suggests}
	var least, most *int
	if o.Max != 0 {
		least, most = &o.Min, &o.Max
	}
	switch o.Kind {
	case chat.TextOption:
		wire.Type, wire.MinLength, wire.MaxLength = discordgo.ApplicationCommandOptionString, least, most
		if o.Suggests {
			wire.MinLength = nil // A client may withhold suggestions until the text is that long.
		}
	case chat.NumberOption:
		wire.Type, wire.MinValue, wire.MaxValue = discordgo.ApplicationCommandOptionInteger, least, most
	case chat.FlagOption:
		wire.Type = discordgo.ApplicationCommandOptionBoolean
	case chat.UserOption:
		wire.Type = discordgo.ApplicationCommandOptionUser
	case chat.ChannelOption:
		wire.Type, wire.ChannelTypes = discordgo.ApplicationCommandOptionChannel, rest.PlayableChannels()
	case chat.RoleOption:
		wire.Type = discordgo.ApplicationCommandOptionRole
	case chat.FileOption:
		wire.Type = discordgo.ApplicationCommandOptionAttachment
	}
	for _, c := range o.Choices {
		wire.Choices = append(wire.Choices, newChoice(c.Label, c.Value, o.Kind == chat.NumberOption))
	}
	return wire
}

package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
)

const codeTooManyCommandCreates = 30034

// introduce learns who the bot is, which also tries the token.
func (b *Bot) introduce(ctx context.Context) error {
	var app struct {
		ID  string `json:"id"`
		Bot user   `json:"bot"`
	}
	err := b.rest.insist(ctx, botCall(http.MethodGet, routeApplication).reading(&app), func(err error) bool {
		return refused(err).status != http.StatusNotFound && b.unreachable(err)
	})
	if err != nil {
		return fmt.Errorf("%s does not answer as Discord's API does: check the address (%w)", b.rest.api, err)
	}
	b.rest.application, b.rest.self = app.ID, cmp.Or(app.Bot.ID, app.ID)
	if !b.standIn {
		b.log.Info("invite the bot to a server", "link", inviteLink(app.ID))
	}
	return nil
}

// unreachable logs a failure that the bot will outwait.
func (b *Bot) unreachable(err error) bool {
	if !refused(err).unsent || refused(err).wait == 0 {
		b.log.Warn("a call to Discord failed, and will be tried again", "error", err)
	}
	return true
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
	commands := []command{}
	for _, c := range b.service.Commands() {
		commands = append(commands, newCommand(c))
	}
	err := b.rest.insist(ctx, botCall(http.MethodPut, routeCommands, b.rest.application).with(commands), b.unreachable)
	switch {
	case err == nil:
		b.log.Info("commands registered", "count", len(commands))
	case hasCode(err, codeTooManyCommandCreates):
		b.log.Warn("Discord takes no more new commands today, so the old ones stay; restart tomorrow")
	case !passing(err):
		return &FatalError{advice: "Discord refused the commands, which is a fault to report to Spelbord's makers: " + err.Error()}
	}
	return nil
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

const (
	contextGuild = 0
	contextBotDM = 1
	guildInstall = 0
)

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
			wire.MinLength = nil
		}
	case chat.NumberOption:
		wire.Type, wire.MinValue, wire.MaxValue = discordgo.ApplicationCommandOptionInteger, least, most
	case chat.FlagOption:
		wire.Type = discordgo.ApplicationCommandOptionBoolean
	case chat.UserOption:
		wire.Type = discordgo.ApplicationCommandOptionUser
	case chat.ChannelOption:
		wire.Type = discordgo.ApplicationCommandOptionChannel
	case chat.FileOption:
		wire.Type = discordgo.ApplicationCommandOptionAttachment
	}
	for _, c := range o.Choices {
		wire.Choices = append(wire.Choices, newChoice(c.Label, c.Value, o.Kind == chat.NumberOption))
	}
	return wire
}

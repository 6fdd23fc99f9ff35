// Package slash writes slash commands and their choices as Discord takes them.
package slash

import (
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

// The contexts in which a command appears, and the installs that carry it.
const (
	contextGuild   = 0
	contextBotDM   = 1
	ContextFriends = 2

	guildInstall = 0
	userInstall  = 1
)

// Command is a slash command as Discord takes it. discordgo's type has no contexts.
type Command struct {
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
	Choices      []Choice                               `json:"choices,omitempty"`
	Options      []option                               `json:"options,omitempty"`
	ChannelTypes []discordgo.ChannelType                `json:"channel_types,omitempty"`
	MinValue     *int                                   `json:"min_value,omitempty"`
	MaxValue     *int                                   `json:"max_value,omitempty"`
	MinLength    *int                                   `json:"min_length,omitempty"`
	MaxLength    *int                                   `json:"max_length,omitempty"`
}

// Choice is a fixed value of an option, or a suggestion.
type Choice struct {
	naming
	Value any `json:"value"`
}

// NewChoice gives a value its label. A number option takes a number as its value.
func NewChoice(label chat.Phrase, value string, number bool) Choice {
	if _, err := strconv.ParseInt(value, 10, 64); number && err == nil {
		return Choice{named(label, chat.Phrase{}), json.Number(value)}
	}
	return Choice{named(label, chat.Phrase{}), value}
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

// NewCommand gives a command as it is registered.
func NewCommand(c chat.Command) Command {
	wire := Command{
		naming: named(c.Name, c.About), Type: discordgo.ChatApplicationCommand, Options: optionsOf(c),
		Contexts: []int{contextGuild}, Installs: []int{guildInstall},
	}
	if c.Direct {
		wire.Contexts = append(wire.Contexts, contextBotDM)
	}
	if c.Anywhere {
		wire.Contexts, wire.Installs = append(wire.Contexts, ContextFriends), append(wire.Installs, userInstall)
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
		wire.Choices = append(wire.Choices, NewChoice(c.Label, c.Value, o.Kind == chat.NumberOption))
	}
	return wire
}

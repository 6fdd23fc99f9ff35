// Package interaction reads an interaction as Discord sends it, and makes a
// [chat.Request] of it.
package interaction

import (
	"cmp"
	"encoding/json"
	"path"
	"strings"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

const defaultFileLimit = 10 << 20

// Payload is the part of the event that a request needs. discordgo's type
// lacks the channel, and comes out empty if the message has a newer component.
type Payload struct {
	ID          string                    `json:"id"`
	Token       string                    `json:"token"`
	Type        discordgo.InteractionType `json:"type"`
	Guild       string                    `json:"guild_id"`
	RawChannel  string                    `json:"channel_id"`
	Channel     rest.Channel              `json:"channel"`
	Member      member                    `json:"member"`
	User        User                      `json:"user"` // in a direct message only
	Locale      string                    `json:"locale"`
	GuildLocale string                    `json:"guild_locale"`
	Permissions int64                     `json:"app_permissions,string"`
	FileLimit   int                       `json:"attachment_size_limit"`
	Context     int                       `json:"context"`
	Owners      Installs[string]          `json:"authorizing_integration_owners"`
	Message     struct {
		ID         string                 `json:"id"`
		Flags      discordgo.MessageFlags `json:"flags"`
		Components []rest.Component       `json:"components"`
	} `json:"message"`
	Data struct {
		Name     string        `json:"name"`
		Options  []givenOption `json:"options"`
		Resolved resolved      `json:"resolved"`
		CustomID string        `json:"custom_id"`
		Values   []string      `json:"values"`
	} `json:"data"`
}

// Caller is the user who asks.
func (in *Payload) Caller() User { return cmp.Or(in.Member.User, in.User) }

// ChannelID is the channel that they ask in.
func (in *Payload) ChannelID() string { return cmp.Or(in.RawChannel, in.Channel.ID) }

// InPrivateThread reports whether that is a private thread.
func (in *Payload) InPrivateThread() bool {
	return in.Channel.Type == discordgo.ChannelTypeGuildPrivateThread
}

// Installs has an entry for each kind of install that an application allows, or
// that allowed an interaction.
type Installs[T any] struct {
	Guild *T `json:"0"`
	User  *T `json:"1"`
}

// User is a person or a bot.
type User struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

func (u User) as(nick string) chat.User {
	return chat.User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Bot: u.Bot}
}

type member struct {
	User        User     `json:"user"` // missing in a resolved member
	Nick        string   `json:"nick"`
	Roles       []string `json:"roles"`
	Permissions int64    `json:"permissions,string"`
}

// givenOption is a subcommand, or an option with its value.
type givenOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []givenOption                          `json:"options"`
}

// text gives a value of any type as text. A number that is being typed comes as a string.
func (g givenOption) text() string {
	var s string
	if json.Unmarshal(g.Value, &s) == nil {
		return s
	}
	return string(g.Value)
}

type resolved struct {
	Users       map[string]User         `json:"users"`
	Members     map[string]member       `json:"members"`
	Attachments map[string]attachment   `json:"attachments"`
	Channels    map[string]namedChannel `json:"channels"`
}

// namedChannel is a channel that an option names.
type namedChannel struct {
	Permissions *int64 `json:"app_permissions,string"` // the bot's; nil if Discord has left them out
}

type attachment struct {
	Filename string `json:"filename"` // sanitised by Discord
	Title    string `json:"title"`    // the user's own name for the file, if that was another
	URL      string `json:"url"`
	Size     int    `json:"size"`
}

// upload names the file as its user did. The extension is always the filename's.
func (a attachment) upload() chat.Upload {
	name, extension := a.Filename, path.Ext(a.Filename)
	if title := strings.TrimSpace(a.Title); title != "" {
		name = title
		if !strings.EqualFold(path.Ext(title), extension) {
			name += extension
		}
	}
	return chat.Upload{Name: name, URL: a.URL, Size: a.Size}
}

// Request translates the interaction. It reports false for a kind that the bot never invites.
func (in *Payload) Request() (chat.Request, bool) {
	r := chat.Request{
		Guild: in.Guild, Channel: in.ChannelID(), PrivateThread: in.InPrivateThread(),
		User:    in.Caller().as(in.Member.Nick),
		Manages: in.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0,
		Locale:  in.Locale, GuildLocale: in.GuildLocale,
		Muted: in.muted(), Lacks: in.Lacks(), FileLimit: cmp.Or(in.FileLimit, defaultFileLimit),
		Voice: in.Channel.Type == discordgo.ChannelTypeGuildVoice || in.Channel.Type == discordgo.ChannelTypeGuildStageVoice,
	}
	if len(in.Member.Roles) > 0 {
		r.Roles = in.Member.Roles
	}
	if in.Channel.IsThread() {
		r.Parent = in.Channel.Parent
	}
	switch in.Type {
	case discordgo.InteractionApplicationCommand:
		r.Kind = chat.Run
		in.readCommand(&r)
	case discordgo.InteractionApplicationCommandAutocomplete:
		r.Kind = chat.Suggest
		in.readCommand(&r)
	case discordgo.InteractionMessageComponent:
		r.Kind, r.Control, r.Message = chat.Click, in.Data.CustomID, in.Message.ID
		r.Private = in.Message.Flags&discordgo.MessageFlagsEphemeral != 0
		r.Controls = rest.CustomIDs(in.Message.Components)
		if len(in.Data.Values) > 0 {
			r.Picked = in.Data.Values[0]
		}
		for _, id := range in.Data.Values {
			if u, known := in.Data.Resolved.Users[id]; known {
				r.PickedUsers = append(r.PickedUsers, u.as(in.Data.Resolved.Members[id].Nick))
			}
		}
	default:
		return r, false
	}
	return r, in.ID != "" && in.Token != "" && r.User.ID != ""
}

// options gives the command's full name, and the options below its subcommands.
func (in *Payload) options() (string, []givenOption) {
	name, options := in.Data.Name, in.Data.Options
	for len(options) == 1 && options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		name, options = name+" "+options[0].Name, options[0].Options
	}
	return name, options
}

func (in *Payload) readCommand(r *chat.Request) {
	name, options := in.options()
	r.Command, r.Options = name, make(map[string]string, len(options))
	r.Users, r.Uploads = map[string]chat.User{}, map[string]chat.Upload{}
	known := in.Data.Resolved
	for _, o := range options {
		value := o.text()
		r.Options[o.Name] = value
		if o.Focused {
			r.Focused = o.Name
		}
		if u, ok := known.Users[value]; ok && o.Type == discordgo.ApplicationCommandOptionUser {
			r.Users[o.Name] = u.as(known.Members[value].Nick)
		}
		if file, ok := known.Attachments[value]; ok && o.Type == discordgo.ApplicationCommandOptionAttachment {
			r.Uploads[o.Name] = file.upload()
		}
	}
}

// TypingNumber tells whether suggestions must be numbers.
func (in *Payload) TypingNumber() bool {
	_, options := in.options()
	for _, o := range options {
		if o.Focused {
			return o.Type == discordgo.ApplicationCommandOptionInteger
		}
	}
	return false
}

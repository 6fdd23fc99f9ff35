package bot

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

// interaction is the part of the event that a request needs. discordgo's type
// lacks the channel, and comes out empty if the message has a newer component.
type interaction struct {
	ID          string                    `json:"id"`
	Token       string                    `json:"token"`
	Type        discordgo.InteractionType `json:"type"`
	Guild       string                    `json:"guild_id"`
	ChannelID   string                    `json:"channel_id"`
	Channel     rest.Channel              `json:"channel"`
	Member      member                    `json:"member"`
	User        user                      `json:"user"` // in a direct message only
	Locale      string                    `json:"locale"`
	GuildLocale string                    `json:"guild_locale"`
	Permissions int64                     `json:"app_permissions,string"`
	FileLimit   int                       `json:"attachment_size_limit"`
	Context     int                       `json:"context"`
	Owners      installs[string]          `json:"authorizing_integration_owners"`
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

func (in *interaction) caller() user { return cmp.Or(in.Member.User, in.User) }

func (in *interaction) channelID() string { return cmp.Or(in.ChannelID, in.Channel.ID) }

func (in *interaction) inPrivateThread() bool {
	return in.Channel.Type == discordgo.ChannelTypeGuildPrivateThread
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

func (u user) as(nick string) chat.User {
	return chat.User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Bot: u.Bot}
}

type member struct {
	User        user     `json:"user"` // missing in a resolved member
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
	Users       map[string]user         `json:"users"`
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

// request translates the interaction. It reports false for a kind that the bot never invites.
func (in *interaction) request() (chat.Request, bool) {
	r := chat.Request{
		Guild: in.Guild, Channel: in.channelID(), PrivateThread: in.inPrivateThread(),
		User:    in.caller().as(in.Member.Nick),
		Manages: in.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0,
		Locale:  in.Locale, GuildLocale: in.GuildLocale,
		Muted: in.muted(), Lacks: in.lacks(), FileLimit: cmp.Or(in.FileLimit, defaultFileLimit),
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
func (in *interaction) options() (string, []givenOption) {
	name, options := in.Data.Name, in.Data.Options
	for len(options) == 1 && options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		name, options = name+" "+options[0].Name, options[0].Options
	}
	return name, options
}

func (in *interaction) readCommand(r *chat.Request) {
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

// typingNumber tells whether suggestions must be numbers.
func (in *interaction) typingNumber() bool {
	_, options := in.options()
	for _, o := range options {
		if o.Focused {
			return o.Type == discordgo.ApplicationCommandOptionInteger
		}
	}
	return false
}

type need struct {
	permission chat.Permission
	bit        int64
}

// needs lists the permissions that the bot asks for.
func needs() [7]need {
	return [...]need{
		{chat.ViewChannel, discordgo.PermissionViewChannel},
		{chat.SendMessages, discordgo.PermissionSendMessages},
		{chat.SendInThreads, discordgo.PermissionSendMessagesInThreads},
		{chat.CreateThreads, discordgo.PermissionCreatePublicThreads},
		{chat.EmbedLinks, discordgo.PermissionEmbedLinks},
		{chat.AttachFiles, discordgo.PermissionAttachFiles},
		{chat.ReadHistory, discordgo.PermissionReadMessageHistory},
	}
}

// muted reports whether the caller may not write in the channel. A member's
// permissions come with the channel's overwrites already applied.
func (in *interaction) muted() bool {
	var needed int64 = discordgo.PermissionSendMessages
	if in.Channel.IsThread() {
		needed = discordgo.PermissionSendMessagesInThreads
	}
	return in.Guild != "" && in.Member.Permissions&(needed|discordgo.PermissionAdministrator) == 0
}

func (in *interaction) lacks() []chat.Permission {
	if in.Guild == "" || in.Permissions&discordgo.PermissionAdministrator != 0 {
		return nil
	}
	granted, needless := in.Permissions, chat.SendInThreads
	if in.Channel.IsThread() {
		needless = chat.SendMessages
	}
	if granted&discordgo.PermissionSendMessagesInThreads == 0 { // A thread would stay empty.
		granted &^= discordgo.PermissionCreatePublicThreads
	}
	var lacks []chat.Permission
	for _, n := range needs() {
		if granted&n.bit == 0 && n.permission != needless {
			lacks = append(lacks, n.permission)
		}
	}
	return lacks
}

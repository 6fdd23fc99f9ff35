package rest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
)

const maxPings = 100

// link matches the start of an address of which Discord would show a preview.
var link = regexp.MustCompile(`(?i)https?://`)

// Message is a whole message as Discord takes it. discordgo's own types have no
// alt text or nonce. No field is left out and no list is null, because an edit
// keeps whatever it does not name.
type Message struct {
	Content     string                 `json:"content"`
	Embeds      []Embed                `json:"embeds"`
	Components  []Component            `json:"components"`
	Attachments []attachment           `json:"attachments"`
	Mentions    mentions               `json:"allowed_mentions"`
	Flags       discordgo.MessageFlags `json:"flags"`

	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`
}

// Posted is Discord's reply to a new message.
type Posted struct {
	ID    string                 `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
}

// IsPrivate tells whether only one user sees the message.
func (p Posted) IsPrivate() bool { return p.Flags&discordgo.MessageFlagsEphemeral != 0 }

// Embed is a box of text in a message.
type Embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Image       struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
}

// Component is a row, a button or a menu.
type Component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []Component             `json:"components,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Style       discordgo.ButtonStyle   `json:"style,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []menuItem              `json:"options,omitempty"`

	MaxValues    int                     `json:"max_values,omitempty"`
	ChannelTypes []discordgo.ChannelType `json:"channel_types,omitempty"`
}

type menuItem struct {
	Value  string `json:"value"`
	Label  string `json:"label"`
	Detail string `json:"description,omitempty"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type mentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users,omitempty"`
}

// NewMessage translates a message.
func NewMessage(m *chat.Message) *Message {
	pings := slices.Compact(slices.Sorted(slices.Values(m.Ping)))
	p := &Message{
		Content:     m.Text,
		Embeds:      make([]Embed, len(m.Embeds)),
		Components:  make([]Component, len(m.Rows)),
		Attachments: make([]attachment, len(m.Files)),
		Mentions:    mentions{Parse: []string{}, Users: pings[:min(len(pings), maxPings)]},
	}
	// The flag that hides link previews hides the bot's own embeds too, and Discord does not
	// promise that an edit can clear it. So it is set only where it is needed and harmless.
	if len(m.Embeds) == 0 && strings.Contains(m.Text, "://") && link.MatchString(m.Text) {
		p.Flags = discordgo.MessageFlagsSuppressEmbeds
	}
	for i, e := range m.Embeds {
		p.Embeds[i] = Embed{Title: e.Title, Description: e.Text}
		if e.Image != "" {
			p.Embeds[i].Image.URL = "attachment://" + e.Image
		}
	}
	for i, row := range m.Rows {
		p.Components[i] = Component{Type: discordgo.ActionsRowComponent, Components: controls(row)}
	}
	for i, f := range m.Files {
		p.Attachments[i] = attachment{ID: strconv.Itoa(i), Filename: f.Name, Description: Clip(f.Alt, 1024)}
	}
	return p
}

// Private makes the message ephemeral.
func (p *Message) Private() *Message {
	p.Flags |= discordgo.MessageFlagsEphemeral
	return p
}

// CustomIDs lists the IDs of all the buttons and menus among some components.
func CustomIDs(components []Component) []string {
	var ids []string
	for _, c := range components {
		if c.CustomID != "" {
			ids = append(ids, c.CustomID)
		}
		ids = append(ids, CustomIDs(c.Components)...)
	}
	return ids
}

func controls(row chat.Row) []Component {
	if menu := row.Menu; menu != nil {
		items := make([]menuItem, len(menu.Items))
		for i, item := range menu.Items {
			items[i] = menuItem(item)
		}
		c := Component{Type: discordgo.SelectMenuComponent, CustomID: menu.ID, Placeholder: menu.Prompt, Options: items}
		switch menu.Kind {
		case chat.UserMenu:
			c.Type, c.MaxValues = discordgo.UserSelectMenuComponent, menu.Most
		case chat.RoleMenu:
			c.Type = discordgo.RoleSelectMenuComponent
		case chat.ChannelMenu:
			c.Type, c.ChannelTypes = discordgo.ChannelSelectMenuComponent, PlayableChannels()
		}
		return []Component{c}
	}
	buttons := make([]Component, len(row.Buttons))
	for i, b := range row.Buttons {
		buttons[i] = Component{Type: discordgo.ButtonComponent, CustomID: b.ID, Label: b.Label, Style: buttonStyle(b.Style), Disabled: b.Disabled}
	}
	return buttons
}

// PlayableChannels lists the kinds of channel in which a game can be played, and
// those that hold such channels: a category, and a forum, whose posts are threads.
func PlayableChannels() []discordgo.ChannelType {
	return []discordgo.ChannelType{
		discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildNews,
		discordgo.ChannelTypeGuildNewsThread, discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread,
		discordgo.ChannelTypeGuildCategory, discordgo.ChannelTypeGuildForum,
	}
}

func buttonStyle(s chat.Style) discordgo.ButtonStyle {
	switch s {
	case chat.Primary:
		return discordgo.PrimaryButton
	case chat.Success:
		return discordgo.SuccessButton
	case chat.Danger:
		return discordgo.DangerButton
	default:
		return discordgo.SecondaryButton
	}
}

// Clip cuts a text to a number of UTF-16 units, the strictest way to count characters.
func Clip(text string, units int) string {
	for i, r := range text {
		units -= utf16.RuneLen(r)
		if units < 0 {
			return text[:i]
		}
	}
	return text
}

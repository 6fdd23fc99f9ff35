package bot

import (
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
)

const maxPings = 100

// payload is a whole message as Discord takes it. discordgo's own types have no
// alt text or nonce. No field is left out and no list is null, because an edit
// keeps whatever it does not name.
type payload struct {
	Content     string                 `json:"content"`
	Embeds      []embed                `json:"embeds"`
	Components  []component            `json:"components"`
	Attachments []attachment           `json:"attachments"`
	Mentions    mentions               `json:"allowed_mentions"`
	Flags       discordgo.MessageFlags `json:"flags"`

	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`
}

type embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Image       struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
}

type component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []component             `json:"components,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Style       discordgo.ButtonStyle   `json:"style,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []menuItem              `json:"options,omitempty"`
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

func newPayload(m *chat.Message) *payload {
	pings := slices.Compact(slices.Sorted(slices.Values(m.Ping)))
	p := &payload{
		Content:     m.Text,
		Embeds:      make([]embed, len(m.Embeds)),
		Components:  make([]component, len(m.Rows)),
		Attachments: make([]attachment, len(m.Files)),
		Mentions:    mentions{Parse: []string{}, Users: pings[:min(len(pings), maxPings)]},
	}
	if len(m.Embeds) == 0 { // The flag that hides link previews would hide our own embeds too.
		p.Flags = discordgo.MessageFlagsSuppressEmbeds
	}
	for i, e := range m.Embeds {
		p.Embeds[i] = embed{Title: e.Title, Description: e.Text}
		if e.Image != "" {
			p.Embeds[i].Image.URL = "attachment://" + e.Image
		}
	}
	for i, row := range m.Rows {
		p.Components[i] = component{Type: discordgo.ActionsRowComponent, Components: controls(row)}
	}
	for i, f := range m.Files {
		p.Attachments[i] = attachment{ID: strconv.Itoa(i), Filename: f.Name, Description: clip(f.Alt, 1024)}
	}
	return p
}

func (p *payload) private() *payload {
	p.Flags |= discordgo.MessageFlagsEphemeral
	return p
}

func controls(row chat.Row) []component {
	if menu := row.Menu; menu != nil {
		items := make([]menuItem, len(menu.Items))
		for i, item := range menu.Items {
			items[i] = menuItem(item)
		}
		return []component{{Type: discordgo.SelectMenuComponent, CustomID: menu.ID, Placeholder: menu.Prompt, Options: items}}
	}
	buttons := make([]component, len(row.Buttons))
	for i, b := range row.Buttons {
		buttons[i] = component{Type: discordgo.ButtonComponent, CustomID: b.ID, Label: b.Label, Style: buttonStyle(b.Style), Disabled: b.Disabled}
	}
	return buttons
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

// clip cuts a text to a number of UTF-16 units, the strictest way to count characters.
func clip(text string, units int) string {
	for i, r := range text {
		if units -= utf16.RuneLen(r); units < 0 {
			return text[:i]
		}
	}
	return text
}

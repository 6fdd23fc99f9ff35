package sandbox

import (
	"slices"
	"strings"
	"time"
)

// Message flags.
const (
	flagSuppressEmbeds = 1 << 2
	flagEphemeral      = 1 << 6
	flagLoading        = 1 << 7
	flagSilent         = 1 << 12
)

// Component types.
const (
	ActionRow  = 1
	Button     = 2
	SelectMenu = 3
	TextInput  = 4
	UserMenu   = 5

	roleMenu        = 6
	mentionableMenu = 7
	channelMenu     = 8
)

// Button styles.
const (
	StylePrimary = 1 + iota
	StyleSecondary
	StyleSuccess
	StyleDanger
	StyleLink
)

// Message is a message at one moment. Its slices are shared: read them, but do not change them.
type Message struct {
	ID         string      `json:"id"`
	Channel    string      `json:"channel"`
	Author     string      `json:"author"`
	Content    string      `json:"content"`
	Embeds     []Embed     `json:"embeds,omitempty"`
	Components []Component `json:"components,omitempty"` // the rows
	Files      []File      `json:"files,omitempty"`
	Flags      int         `json:"flags"`
	Viewer     string      `json:"viewer,omitempty"`    // the one user who sees an ephemeral message
	Pinged     []string    `json:"pinged,omitempty"`    // the targets of its pings: see Ping
	Caller     string      `json:"caller,omitempty"`    // the user whose interaction it answers
	Command    string      `json:"command,omitempty"`   // the command that it answers, such as "play chess"
	ReplyTo    string      `json:"replyTo,omitempty"`   // of a follow-up: the original, which may be deleted or private
	Installer  string      `json:"installer,omitempty"` // the user whose install allowed the interaction that it answers
	Created    time.Time   `json:"created"`
	Edited     time.Time   `json:"edited,omitzero"`
}

// File is an attachment. A user's upload needs only Name and Data.
type File struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	ContentType string `json:"contentType"`
	AltText     string `json:"altText,omitempty"`
	Data        []byte `json:"data,omitempty"`
	Title       string `json:"title,omitempty"` // the user's own name for an upload whose Name was sanitised, less its extension
}

// Embed is a rich embed. A picture that was uploaded with it keeps its attachment:// address.
type Embed struct {
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	URL         string       `json:"url,omitempty"`
	Timestamp   string       `json:"timestamp,omitempty"`
	Color       int          `json:"color,omitempty"`
	Author      EmbedAuthor  `json:"author,omitzero"`
	Footer      EmbedFooter  `json:"footer,omitzero"`
	Image       EmbedImage   `json:"image,omitzero"`
	Thumbnail   EmbedImage   `json:"thumbnail,omitzero"`
	Fields      []EmbedField `json:"fields,omitempty"`
}

// EmbedAuthor is the line above an embed's title.
type EmbedAuthor struct {
	Name string `json:"name"`
}

// EmbedFooter is an embed's last line.
type EmbedFooter struct {
	Text string `json:"text"`
}

// EmbedImage is a picture in an embed.
type EmbedImage struct {
	URL string `json:"url"`
}

// EmbedField is a named value in an embed.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline,omitempty"`
}

// Component is a row, a button, a menu or a text input.
type Component struct {
	Type        int          `json:"type"`
	Components  []Component  `json:"components,omitempty"`
	CustomID    string       `json:"custom_id,omitempty"`
	Style       int          `json:"style,omitempty"`
	Label       string       `json:"label,omitempty"`
	Emoji       Emoji        `json:"emoji,omitzero"`
	URL         string       `json:"url,omitempty"`
	Disabled    bool         `json:"disabled,omitempty"`
	Placeholder string       `json:"placeholder,omitempty"`
	Options     []MenuOption `json:"options,omitempty"`
	MinValues   *int         `json:"min_values,omitempty"`
	MaxValues   *int         `json:"max_values,omitempty"`
	Value       string       `json:"value,omitempty"`
	Required    *bool        `json:"required,omitempty"`
	MinLength   *int         `json:"min_length,omitempty"`
	MaxLength   *int         `json:"max_length,omitempty"`
}

// MenuOption is one line of a menu.
type MenuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       Emoji  `json:"emoji,omitzero"`
	Default     bool   `json:"default,omitempty"`
}

// Emoji decorates a button or a menu option.
type Emoji struct {
	Name string `json:"name,omitempty"`
	ID   string `json:"id,omitempty"`
}

// Ephemeral tells whether only one user sees the message.
func (m Message) Ephemeral() bool { return m.Viewer != "" }

// Loading tells whether the message is the placeholder of a deferred answer.
func (m Message) Loading() bool { return m.Flags&flagLoading != 0 }

// Text is the content and all the words of the embeds, a line each.
func (m Message) Text() string {
	lines := []string{m.Content}
	for _, e := range m.Embeds {
		lines = append(lines, e.texts()...)
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

func (e Embed) texts() []string {
	texts := []string{e.Author.Name, e.Title, e.Description}
	for _, f := range e.Fields {
		texts = append(texts, f.Name, f.Value)
	}
	return append(texts, e.Footer.Text)
}

// Controls lists the buttons and menus of all rows.
func (m Message) Controls() []Component { return controls(m.Components) }

func controls(rows []Component) []Component {
	var list []Component
	for _, row := range rows {
		list = append(list, row.Components...)
	}
	return list
}

// Control finds a button or a menu by its custom id, its label or its placeholder.
func (m Message) Control(name string) (Component, bool) {
	list := m.Controls()
	i := slices.IndexFunc(list, func(c Component) bool { return c.CustomID == name })
	if i < 0 {
		i = slices.IndexFunc(list, func(c Component) bool { return c.Label == name || c.Placeholder == name })
	}
	if i < 0 || name == "" {
		return Component{}, false
	}
	return list[i], true
}

// File finds an attachment by its name, with or without "attachment://".
func (m Message) File(name string) (File, bool) {
	for _, f := range m.Files {
		if f.Name == strings.TrimPrefix(name, attachmentScheme) {
			return f, true
		}
	}
	return File{}, false
}

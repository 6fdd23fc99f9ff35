package sandbox

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
)

const (
	maxContent     = 2000
	maxFiles       = 10
	maxFileSize    = 10 << 20
	maxRequestSize = 25 << 20
	maxChoices     = 25
)

func checkMessage(f *form, m *Message) {
	f.text("content", m.Content, 0, maxContent)
	f.between("attachments", len(m.Files), 0, maxFiles)
	f.between("embeds", len(m.Embeds), 0, 10)
	total := 0
	for i, e := range m.Embeds {
		checkEmbed(f, at("embeds", i), e, m)
		total += length(strings.Join(e.texts(), ""))
	}
	f.require(total <= 6000, "embeds", "hold %d characters, more than 6000", total)
	checkRows(f, m.Components, 0, checkControl)
}

func checkEmbed(f *form, where string, e Embed, m *Message) {
	f.text(where+".title", e.Title, 0, 256)
	f.text(where+".description", e.Description, 0, 4096)
	f.text(where+".footer.text", e.Footer.Text, 0, 2048)
	f.text(where+".author.name", e.Author.Name, 0, 256)
	f.between(where+".color", e.Color, 0, 0xffffff)
	f.between(where+".fields", len(e.Fields), 0, 25)
	for i, field := range e.Fields {
		f.text(at(where+".fields", i)+".name", field.Name, 1, 256)
		f.text(at(where+".fields", i)+".value", field.Value, 1, 1024)
	}
	f.require(strings.Join(e.texts(), "")+e.Image.URL+e.Thumbnail.URL != "", where, "is empty")
	f.require(e.URL == "" || isWebAddress(e.URL), where+".url", "is not a web address")
	if e.Timestamp != "" {
		_, err := time.Parse(time.RFC3339, e.Timestamp)
		f.require(err == nil, where+".timestamp", "is not an ISO 8601 time")
	}
	checkPicture(f, where+".image.url", e.Image.URL, m)
	checkPicture(f, where+".thumbnail.url", e.Thumbnail.URL, m)
}

func checkPicture(f *form, where, address string, m *Message) {
	if !strings.HasPrefix(address, attachmentScheme) {
		f.require(address == "" || isWebAddress(address), where, "is not a web address")
		return
	}
	_, found := m.File(address)
	f.require(found, where, "%s is not among the message's files", address)
	f.require(slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp", ".gif"}, path.Ext(address)), where, "%s is not a picture", address)
	f.require(url.PathEscape(path.Base(address)) == path.Base(address), where, "%s is not a plain ASCII name", address)
}

func isWebAddress(address string) bool {
	u, err := url.Parse(address)
	return err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https")
}

// checkRows checks the layout that messages and modals share.
func checkRows(f *form, rows []Component, least int, check func(*form, string, Component)) {
	f.between("components", len(rows), least, 5)
	seen := map[string]bool{}
	for i, row := range rows {
		where := at("components", i)
		f.require(row.Type == ActionRow, where+".type", "must be an action row")
		f.between(where+".components", len(row.Components), 1, 5)
		for j, c := range row.Components {
			where := at(where+".components", j)
			f.require(c.Type == Button || len(row.Components) == 1, where, "must be alone in its row")
			if c.Type != Button || c.Style != StyleLink {
				f.text(where+".custom_id", c.CustomID, 1, 100)
				f.require(!seen[c.CustomID], where+".custom_id", "%q is used twice", c.CustomID)
				seen[c.CustomID] = true
			}
			check(f, where, c)
		}
	}
}

func checkControl(f *form, where string, c Component) {
	switch c.Type {
	case Button:
		checkButton(f, where, c)
	case SelectMenu, UserMenu, roleMenu, mentionableMenu, channelMenu:
		checkMenu(f, where, c)
	default:
		f.require(false, where+".type", "%d cannot stand in a message's row", c.Type)
	}
}

func checkButton(f *form, where string, c Component) {
	f.between(where+".style", c.Style, StylePrimary, StyleLink)
	f.text(where+".label", c.Label, 0, 80)
	f.require(strings.TrimSpace(c.Label) != "" || c.Emoji != Emoji{}, where+".label", "or an emoji is required")
	checkEmoji(f, where, c.Emoji)
	if c.Style == StyleLink {
		f.text(where+".url", c.URL, 1, 512)
		f.require(isWebAddress(c.URL), where+".url", "is not a web address")
		f.require(c.CustomID == "", where+".custom_id", "is not for a link button")
	} else {
		f.require(c.URL == "", where+".url", "is only for a link button")
	}
}

func checkMenu(f *form, where string, c Component) {
	least, most := valueOr(c.MinValues, 1), valueOr(c.MaxValues, 1)
	f.text(where+".placeholder", c.Placeholder, 0, 150)
	f.between(where+".min_values", least, 0, most)
	f.between(where+".max_values", most, 1, maxChoices)
	if c.Type != SelectMenu {
		f.between(where+".options", len(c.Options), 0, 0)
		return
	}
	f.between(where+".options", len(c.Options), max(most, 1), maxChoices)
	seen, defaults := map[string]bool{}, 0
	for i, o := range c.Options {
		where := at(where+".options", i)
		f.text(where+".label", o.Label, 1, 100)
		f.text(where+".value", o.Value, 1, 100)
		f.text(where+".description", o.Description, 0, 100)
		f.require(!seen[o.Value], where+".value", "%q is used twice", o.Value)
		checkEmoji(f, where, o.Emoji)
		seen[o.Value] = true
		if o.Default {
			defaults++
		}
	}
	f.require(defaults <= most, where+".options", "has more defaults than max_values")
}

// checkEmoji catches words, such as ":dice:", in place of the character. It has no list of all emoji.
func checkEmoji(f *form, where string, e Emoji) {
	isWord := strings.ContainsFunc(e.Name, func(r rune) bool { return r < unicode.MaxASCII && unicode.IsLetter(r) })
	f.require(e.ID != "" || !isWord, where+".emoji.name", "%q is not an emoji", e.Name)
}

func checkModal(f *form, m Modal) {
	f.text("title", m.Title, 1, 45)
	f.text("custom_id", m.CustomID, 1, 100)
	checkRows(f, m.Components, 1, func(f *form, where string, c Component) {
		f.require(c.Type == TextInput && !c.Disabled, where, "must be an enabled text input")
		f.between(where+".style", c.Style, 1, 2)
		f.text(where+".label", c.Label, 1, 45)
		f.text(where+".value", c.Value, 0, 4000)
		f.text(where+".placeholder", c.Placeholder, 0, 100)
		f.between(where+".min_length", valueOr(c.MinLength, 0), 0, 4000)
		f.between(where+".max_length", valueOr(c.MaxLength, 1), 1, 4000)
	})
}

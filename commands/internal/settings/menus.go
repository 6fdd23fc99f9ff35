package settings

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"spelbord/commands/chat"
	"spelbord/commands/internal/router"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/render"
)

// sheet is a command's settings as menus and buttons. A control stands for one of
// the command's options with a value, and runs the command with just that, so
// taps and typing cannot come to differ.
//
// A control's text is empty for the overview, a page's name to open that page, or
// "option=value". A menu's picked value is added to the end of its text.
type sheet struct {
	verb    present.Verb
	options []chat.Option
	pages   []page // an option that is on none gets a page of its own
	run     func(*router.Call) (chat.Reply, error)
}

// page changes one setting, which may take several options. It is named for the first.
type page struct {
	title   string // a key
	options []string

	// rows gives the controls. It may be nil if the one option is a flag or has choices.
	rows func(*router.Call, sheet) ([]chat.Row, error)
}

func (s sheet) option(name string) (chat.Option, bool) {
	i := slices.IndexFunc(s.options, func(o chat.Option) bool { return o.Name.English == name })
	if i < 0 {
		return chat.Option{}, false
	}
	return s.options[i], true
}

// pageOf gives the page that an option is on.
func (s sheet) pageOf(option string) page {
	if i := slices.IndexFunc(s.pages, func(p page) bool { return slices.Contains(p.options, option) }); i >= 0 {
		return s.pages[i]
	}
	return page{options: []string{option}}
}

// heading gives the title of an option's page, and what the option is for.
func (s sheet) heading(c *router.Call, o chat.Option) (title, about string) {
	if key := s.pageOf(o.Name.English).title; key != "" {
		return c.Say(key), inLanguage(c, o.About)
	}
	name := []rune(strings.NewReplacer("_", " ", "-", " ").Replace(inLanguage(c, o.Name)))
	name[0] = unicode.ToUpper(name[0])
	return string(name), inLanguage(c, o.About)
}

// overview shows the settings as they are, above the menu of them.
func (s sheet) overview(c *router.Call, text string) (chat.Reply, error) {
	var items []chat.Item
	for _, o := range s.options {
		if name := o.Name.English; s.pageOf(name).options[0] == name {
			title, about := s.heading(c, o)
			items = append(items, chat.Item{Value: name, Label: title, Detail: about})
		}
	}
	menu := &chat.Menu{ID: present.Control{Verb: s.verb}.ID(), Prompt: c.Say("setting.choose"), Items: items}
	return c.Show(chat.Message{Text: text, Rows: []chat.Row{{Menu: menu}}})
}

func (s sheet) click(c *router.Call, control present.Control) (chat.Reply, error) {
	text := control.Text
	if c.Picked != string(s.verb)+":"+text { // An item of /help is the whole control, and no value.
		text += c.Picked
	}
	name, value, changes := strings.Cut(text, "=")
	c.Options = map[string]string{}
	if name == "" {
		return s.run(c)
	}
	o, known := s.option(name)
	switch {
	case !known || changes && !fits(o, value):
		return chat.Reply{}, games.Refuse("unknown_button")
	case !changes:
		return s.showPage(c, o, "")
	}
	c.Options[name] = value
	reply, err := s.run(c)
	if why, refusal := c.Why(err); refusal != nil {
		return s.showPage(c, o, why) // A refusal must not leave nothing to tap.
	}
	return reply, err
}

// fits makes the checks that Discord makes of a typed option.
func fits(o chat.Option, value string) bool {
	switch o.Kind {
	case chat.FlagOption:
		return value == "true" || value == "false"
	case chat.NumberOption, chat.ChannelOption, chat.RoleOption:
		_, err := strconv.ParseUint(value, 10, 63)
		return err == nil
	}
	return len(o.Choices) == 0 || slices.ContainsFunc(o.Choices, func(choice chat.Choice) bool { return choice.Value == value })
}

func (s sheet) showPage(c *router.Call, o chat.Option, note string) (chat.Reply, error) {
	p := s.pageOf(o.Name.English)
	o, _ = s.option(p.options[0])
	rows := s.choices(c, o)
	if p.rows != nil {
		var err error
		if rows, err = p.rows(c, s); err != nil {
			return chat.Reply{}, err
		}
	}
	title, about := s.heading(c, o)
	back := present.Control{Verb: s.verb}.Button(c.Say("setting.back"), chat.Plain)
	return c.Show(chat.Message{Text: present.Lines("### "+title, render.Escape(about), note), Rows: append(rows, present.Rows(back)...)})
}

// choices gives a button to each value of a flag, or of an option with fixed choices.
func (s sheet) choices(c *router.Call, o chat.Option) []chat.Row {
	var buttons []chat.Button
	if o.Kind == chat.FlagOption {
		buttons = append(buttons, s.button(o.Name.English, "true", c.Say("flag.true")), s.button(o.Name.English, "false", c.Say("flag.false")))
	}
	for _, choice := range o.Choices {
		buttons = append(buttons, s.button(o.Name.English, choice.Value, inLanguage(c, choice.Label)))
	}
	return present.Rows(buttons...)
}

func (s sheet) button(option, value, label string) chat.Button {
	return present.Control{Verb: s.verb, Text: option + "=" + value}.Button(label, chat.Primary)
}

// menu picks an option's value. The number tells several menus for one option apart.
func (s sheet) menu(option string, number uint64, menu chat.Menu) chat.Row {
	menu.ID = present.Control{Verb: s.verb, Number: number, Text: option + "="}.ID()
	return chat.Row{Menu: &menu}
}

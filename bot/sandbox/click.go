package sandbox

import (
	"errors"
	"fmt"
	"slices"
)

// Click presses a button, named by its label or custom id. The message must still be there and visible
// to the user, and as it is now it must have that button, enabled.
func (u *User) Click(message Message, button string) *Interaction {
	defer u.server.lock()()
	ch, m, err := u.find(message)
	if err != nil {
		return &Interaction{err: err}
	}
	c, ok := m.Control(button)
	if !ok || c.Type != Button || c.Disabled || c.Style == StyleLink {
		return &Interaction{err: fmt.Errorf("no enabled button %q among %q", button, controlNames(m))}
	}
	return u.press(ch, m, object{"custom_id": c.CustomID, "component_type": Button})
}

// Pick chooses an option, named by its label or value, in the message's first menu that has it.
func (u *User) Pick(message Message, option string) *Interaction {
	defer u.server.lock()()
	ch, m, err := u.find(message)
	if err != nil {
		return &Interaction{err: err}
	}
	for _, c := range m.Controls() {
		if _, ok := c.valueOf(option); ok {
			return u.choose(ch, m, c, []string{option})
		}
	}
	return &Interaction{err: fmt.Errorf("no option %q among %q", option, controlNames(m))}
}

// PickIn chooses any number of options in the menu with that custom id or placeholder.
// In a menu of users, roles or channels, the options are ids.
func (u *User) PickIn(message Message, menu string, options ...string) *Interaction {
	defer u.server.lock()()
	ch, m, err := u.find(message)
	if err != nil {
		return &Interaction{err: err}
	}
	c, ok := m.Control(menu)
	if !ok || c.Type == Button {
		return &Interaction{err: fmt.Errorf("no menu %q among %q", menu, controlNames(m))}
	}
	return u.choose(ch, m, c, options)
}

// Forge sends any custom id as a click on the message, or with values as a choice in a menu. Nothing is
// checked but that the channel exists: the message is sent as given, and may be stale, deleted or another's.
func (u *User) Forge(message Message, customID string, values ...string) *Interaction {
	defer u.server.lock()()
	ch := u.server.channel(message.Channel)
	if ch == nil {
		return &Interaction{err: fmt.Errorf("channel %s: %w", message.Channel, ErrGone)}
	}
	data := object{"custom_id": customID, "component_type": Button}
	if values != nil {
		data["component_type"], data["values"] = SelectMenu, values
	}
	if message.ID == "" {
		message.ID = u.server.newID()
	}
	message.Author = ApplicationID
	return u.press(ch, &message, data)
}

// Submit fills in a modal that the bot showed the user. Fields are named by their custom ids.
func (u *User) Submit(modal Modal, fields map[string]string) *Interaction {
	defer u.server.lock()()
	ch, err := u.open(modal.Channel)
	if err != nil {
		return &Interaction{err: err}
	}
	var rows []object
	for _, c := range controls(modal.Components) {
		text, given := fields[c.CustomID]
		if !given {
			text = c.Value
		}
		least, most := max(valueOr(c.MinLength, 1), 1), valueOr(c.MaxLength, 4000)
		if n := length(text); (n > 0 || valueOr(c.Required, true)) && (n < least || n > most) {
			return &Interaction{err: fmt.Errorf("%s must be %d to %d characters long", c.Label, least, most)}
		}
		rows = append(rows, object{"type": ActionRow, "components": []object{{"type": TextInput, "custom_id": c.CustomID, "value": text}}})
	}
	data := object{"custom_id": modal.CustomID, "components": rows}
	return u.interact(ch, &grant{kind: interactionModal}, data, ch.message(modal.Message, u.ID))
}

func (u *User) choose(ch *channel, m *Message, menu Component, options []string) *Interaction {
	least, most := valueOr(menu.MinValues, 1), valueOr(menu.MaxValues, 1)
	if menu.Disabled {
		return &Interaction{err: errors.New("the menu is disabled")}
	}
	if len(options) < least || len(options) > most {
		return &Interaction{err: fmt.Errorf("the menu takes %d to %d options", least, most)}
	}
	kinds := map[int]int{UserMenu: optionUser, roleMenu: optionRole, mentionableMenu: optionMentionable, channelMenu: optionChannel}
	resolved := resolver{server: u.server, channel: ch, found: map[string]object{}}
	values := []string{}
	for _, option := range options {
		value, ok := menu.valueOf(option)
		if menu.Type != SelectMenu {
			value, ok = option, resolved.lookUp(kinds[menu.Type], option)
		}
		if !ok || slices.Contains(values, value) {
			return &Interaction{err: fmt.Errorf("the option %q is unknown or repeated", option)}
		}
		values = append(values, value)
	}
	data := object{"custom_id": menu.CustomID, "component_type": menu.Type, "values": values}
	if len(resolved.found) > 0 {
		data["resolved"] = resolved.found
	}
	return u.press(ch, m, data)
}

func (u *User) press(ch *channel, m *Message, data object) *Interaction {
	return u.interact(ch, &grant{kind: interactionComponent}, data, m)
}

func (c Component) valueOf(option string) (string, bool) {
	i := slices.IndexFunc(c.Options, func(o MenuOption) bool { return o.Value == option })
	if i < 0 {
		i = slices.IndexFunc(c.Options, func(o MenuOption) bool { return o.Label == option })
	}
	if i < 0 {
		return "", false
	}
	return c.Options[i].Value, true
}

func controlNames(m *Message) []string {
	var names []string
	for _, c := range m.Controls() {
		names = append(names, c.Label+c.Placeholder)
		for _, o := range c.Options {
			names = append(names, o.Label)
		}
	}
	return names
}

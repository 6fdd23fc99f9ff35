package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Options are a command's values by their default names. A value is a string, an int, an int64, a
// float64, a bool, a *User, a File, a [Choice] or a [Label]. Users, channels and roles may be given by id.
//
// A Choice is a suggestion that the user has picked. Its value is sent, unless its label has white space
// at either end. As on Android, a number cannot be sent if its label is not one.
type Options map[string]any

// Label is a picked suggestion that the client sends by its label in place of its value, as it does when
// the user has changed channel in between.
type Label Choice

// picked gives what a client sends for a value, which may be a picked suggestion.
func picked(given any, kind int, locale string) (any, error) {
	choice, isChoice := given.(Choice)
	label, byLabel := given.(Label)
	if byLabel {
		choice = Choice(label)
	} else if !isChoice {
		return given, nil
	}
	name := cmp.Or(choice.Names[locale], choice.Name)
	var shown any = strings.TrimSpace(name)
	byLabel = byLabel || shown != name
	if kind != optionString {
		number, err := strconv.ParseFloat(strings.TrimSpace(name), 64)
		if err != nil {
			return nil, fmt.Errorf("the label %q is not a number, so Android does not send it", name)
		}
		shown = number
	}
	if byLabel {
		return shown, nil
	}
	return choice.Value, nil
}

// Run uses a slash command, named with its subcommands in the default language: "play chess".
// The command must be registered and open to the user, and the options must fit it.
func (u *User) Run(channelID, command string, options Options) *Interaction {
	return u.invoke(invocation{channelID: channelID, path: command, options: options})
}

// ForgeCommand is Run without the checks of the command's default permissions, its contexts, and the
// choices and bounds of its options. A server's admin can lift the first, and an old client may miss the rest.
func (u *User) ForgeCommand(channelID, command string, options Options) *Interaction {
	return u.invoke(invocation{channelID: channelID, path: command, options: options, forged: true})
}

// Autocomplete asks for suggestions for the focused option, in which the user has typed some text.
// The other options may be incomplete.
func (u *User) Autocomplete(channelID, command, focused, typed string, others Options) *Interaction {
	options := Options{}
	maps.Copy(options, others)
	options[focused] = typed
	return u.invoke(invocation{channelID: channelID, path: command, options: options, focused: focused})
}

// Commands lists the slash commands that the user's client offers in a channel.
func (u *User) Commands(channelID string) []Command {
	defer u.server.lock()()
	ch, err := u.open(channelID)
	if err != nil {
		return nil
	}
	return u.commands(ch, false)
}

func (u *User) commands(ch *channel, forged bool) []Command {
	list := slices.Clone(u.server.commands[""])
	if ch.guild != nil {
		list = append(list, u.server.commands[ch.Guild]...)
	}
	return slices.DeleteFunc(list, func(c Command) bool { return c.Type != slashCommand || !forged && !u.mayUse(c, ch) })
}

func (u *User) mayUse(c Command, ch *channel) bool {
	if !c.installedFor(u, ch) {
		return false
	}
	if ch.guild == nil {
		return slices.Contains(c.Contexts, ch.context()) || c.Contexts == nil && valueOr(c.DMPermission, true)
	}
	if c.Contexts != nil && !slices.Contains(c.Contexts, contextGuild) {
		return false
	}
	if c.Permissions == nil {
		return true
	}
	needed, _ := strconv.ParseUint(string(*c.Permissions), 10, 64) // It was checked when it was registered.
	return needed != 0 && u.permissions().has(Permissions(needed))
}

// invocation is a command on its way to becoming an interaction.
type invocation struct {
	channelID, path, focused string
	locale                   string
	options                  Options
	forged                   bool
}

func (u *User) invoke(in invocation) *Interaction {
	s := u.server
	defer s.lock()()
	ch, err := u.open(in.channelID)
	if err != nil {
		return &Interaction{err: err}
	}
	if ch.Archived || ch.Locked {
		return &Interaction{err: errors.New("commands cannot be used in an archived or locked thread")}
	}
	g := &grant{kind: interactionCommand, command: in.path}
	in.locale = u.profile.Locale
	data, err := in.data(u, ch, g)
	if err != nil {
		return &Interaction{err: fmt.Errorf("/%s: %w", in.path, err)}
	}
	return u.interact(ch, g, data, nil)
}

func (in invocation) data(u *User, ch *channel, g *grant) (object, error) {
	words := strings.Split(in.path, " ")
	commands := u.commands(ch, in.forged)
	i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == words[0] })
	if i < 0 {
		return nil, errors.New("no such command is open to this user here")
	}
	data := object{"id": commands[i].ID, "name": words[0], "type": slashCommand}
	leaf, declared := data, commands[i].Options
	for _, word := range words[1:] {
		j := slices.IndexFunc(declared, func(o Option) bool { return o.nests() && o.Name == word })
		if j < 0 {
			return nil, fmt.Errorf("there is no subcommand %q", word)
		}
		sub := object{"name": word, "type": declared[j].Type, "options": []object{}}
		leaf["options"] = []object{sub}
		leaf, declared = sub, declared[j].Options
	}
	if len(declared) > 0 && declared[0].nests() {
		return nil, errors.New("a subcommand is required")
	}
	resolved := resolver{server: u.server, channel: ch, found: map[string]object{}}
	values, err := in.values(declared, resolved, g)
	if len(values) > 0 {
		leaf["options"] = values
	}
	if len(resolved.found) > 0 {
		data["resolved"] = resolved.found
	}
	return data, err
}

func (in invocation) values(declared []Option, resolved resolver, g *grant) ([]object, error) {
	for name := range in.options {
		if !slices.ContainsFunc(declared, func(o Option) bool { return o.Name == name }) {
			return nil, fmt.Errorf("there is no option %q", name)
		}
	}
	var values []object
	for _, o := range declared {
		given, ok := in.options[o.Name]
		switch {
		case o.Name == in.focused && !o.Autocomplete:
			return nil, fmt.Errorf("%s has no autocomplete", o.Name)
		case o.Name == in.focused && length(fmt.Sprint(given)) < valueOr(o.MinLength, 0):
			// The documents do not say whether a client asks before the text is long enough, so here it does not.
			return nil, fmt.Errorf("%s gives no suggestions below its min_length", o.Name)
		case o.Name == in.focused:
			g.kind, g.focusedType = interactionAutocomplete, o.Type
			values = append(values, object{"name": o.Name, "type": o.Type, "value": given, "focused": true})
		case ok:
			value, err := in.value(o, given, resolved)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", o.Name, err)
			}
			values = append(values, object{"name": o.Name, "type": o.Type, "value": value})
		case o.Required && in.focused == "":
			return nil, fmt.Errorf("%s is required", o.Name)
		}
	}
	return values, nil
}

func (in invocation) value(o Option, given any, resolved resolver) (any, error) {
	given, err := picked(given, o.Type, in.locale)
	if err != nil {
		return nil, err
	}
	value, err := resolved.value(o.Type, given)
	if err != nil || in.forged {
		return value, err
	}
	if id, _ := value.(string); o.Type == optionChannel && len(o.ChannelTypes) > 0 {
		if kind := resolved.server.channels[id].Type; !slices.Contains(o.ChannelTypes, int(kind)) {
			return nil, fmt.Errorf("a channel of type %d is not offered", kind)
		}
	}
	return value, o.admit(value)
}

// admit checks a value against the option's choices and bounds.
func (o Option) admit(value any) error {
	if len(o.Choices) > 0 && !slices.ContainsFunc(o.Choices, func(c Choice) bool { return c.Value == value }) {
		return fmt.Errorf("%v is not one of the choices", value)
	}
	least, most := max(valueOr(o.MinLength, 1), 1), valueOr(o.MaxLength, 6000)
	if text, ok := value.(string); ok && (length(text) < least || length(text) > most) {
		return fmt.Errorf("must be %d to %d characters long", least, most)
	}
	if n, ok := value.(float64); ok && (n < valueOr(o.MinValue, n) || n > valueOr(o.MaxValue, n)) {
		return fmt.Errorf("%v is out of range", n)
	}
	return nil
}

// resolver turns values into what an interaction carries, and collects its "resolved" object.
type resolver struct {
	server  *Server
	channel *channel
	found   map[string]object
}

func (r resolver) add(kind, id string, o object) {
	if r.found[kind] == nil {
		r.found[kind] = object{}
	}
	r.found[kind][id] = o
}

func (r resolver) value(kind int, given any) (any, error) {
	switch v := given.(type) {
	case *User:
		if kind != optionString {
			return r.value(kind, v.ID)
		}
	case int:
		return r.value(kind, float64(v))
	case int64:
		return r.value(kind, float64(v))
	case float64:
		if fitsNumber(v, kind) {
			return v, nil
		}
	case bool:
		if kind == optionBoolean {
			return v, nil
		}
	case string:
		if kind == optionString || r.lookUp(kind, v) {
			return v, nil
		}
	case File:
		if kind == optionAttachment {
			return r.upload(v)
		}
	}
	return nil, fmt.Errorf("this %T does not fit an option of type %d", given, kind)
}

func (r resolver) lookUp(kind int, id string) bool {
	u, ch := r.server.users[id], r.server.channels[id]
	role, isRole := r.channel.guild.role(id)
	switch {
	case u != nil && (kind == optionUser || kind == optionMentionable):
		r.add("users", id, u.wire())
		if r.channel.guild != nil {
			r.add("members", id, u.wireMember(r.channel.guild))
		}
	case ch != nil && ch.guild == r.channel.guild && kind == optionChannel:
		named := r.server.wireChannel(ch)
		named["app_permissions"] = r.server.appPermissions(ch).decimal()
		r.add("channels", id, named)
	case isRole && (kind == optionRole || kind == optionMentionable):
		r.add("roles", id, role.wire())
	default:
		return false
	}
	return true
}

func (r resolver) upload(f File) (any, error) {
	s := r.server
	f, err := s.acceptUpload(f)
	if err != nil {
		return nil, err
	}
	s.files[f.ID] = f
	s.uploads = append(s.uploads, upload{f.ID, s.now().Add(attachmentLife)})
	r.add("attachments", f.ID, s.wireFile(r.channel.ID, f))
	return f.ID, nil
}

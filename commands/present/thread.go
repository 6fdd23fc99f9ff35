package present

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

// longestThreadName is Discord's limit.
const longestThreadName = 100

// Thread names a table's thread after the table, its players and its variant. The
// given player stands in for them while the table has no seats.
func Thread(t *table.Table, player string) *table.Thread {
	entry, found := catalog.Find(t.Game)
	s := Private(t, entry, words.Language(t.Language), "")
	if found && len(t.Seats) > 0 {
		player = s.company()
	}
	return &table.Thread{Name: render.Clip(s.Title()+" · "+player, longestThreadName), PlainName: s.Title()}
}

// ThreadAfter names the thread of an arranged table, whose name opens with its occasion
// and its players. The title comes last, where a pasted name is read for its number.
func ThreadAfter(t *table.Table, occasion, players string) *table.Thread {
	entry, found := catalog.Find(t.Game)
	s := Private(t, entry, words.Language(t.Language), "")
	name, title := occasion+" · "+players+" · ", s.Title()
	if room := longestThreadName - render.Length(name+" · "+title); found && room > 1 && s.variant() != "" {
		name += render.Clip(s.variant(), room) + " · "
	}
	return &table.Thread{Name: name + title, PlainName: occasion + " · " + title}
}

// company is who plays and by which rules, in plain text. A thread's name and a
// list of games both have it after the table's title.
func (s Shown) company() string {
	const roomForPlayers, roomForVariant = 50, 40
	players := s.Players()
	if s.Teams {
		var names []string
		for _, member := range s.Members() {
			names = append(names, cmp.Or(member.Name, s.say("seat.former")))
		}
		players = strings.Join(names, ", ")
	}
	company := render.Clip(players, roomForPlayers)
	if variant := s.variant(); variant != "" {
		company += " · " + render.Clip(variant, roomForVariant)
	}
	return company
}

// variant says briefly how the game differs from the one that /play gives by default.
func (s Shown) variant() string {
	const longestValue = 20
	var parts []string
	for _, option := range s.Entry.Spec().Options {
		value, key := s.Options[option.Name], s.Game+".option."+option.Name+"."
		switch {
		case value == "" || value == s.defaultOf(option.Name) || option.Name == "side": // Who sits where changes no rule.
		case option.Name == "variant" || option.Name == "mode":
			name, _, _ := strings.Cut(s.say(key+value), ":")
			parts = slices.Insert(parts, 0, name)
		case option.Kind == games.Choice:
			parts = append(parts, s.say(key+"name")+": "+s.say(key+value))
		case option.Kind == games.Flag:
			parts = append(parts, s.say(key+"name")+": "+s.say("flag."+value))
		case option.Kind == games.Text && !s.Entry.Spec().Cards && len(value) > longestValue:
			parts = append(parts, s.say("way.own_position"))
		default:
			parts = append(parts, s.say(key+"name")+": "+render.OptionValue(s.Scene.Language, s.Game, option.Name, value))
		}
	}
	return strings.Join(parts, ", ")
}

// defaultOf is what an option would be if it had not been given, which may depend on the others.
func (s Shown) defaultOf(option string) string {
	others := maps.Clone(s.Options)
	delete(others, option)
	settled, _, _ := s.Entry.Settle(others) // If the others need it, it has no default.
	return settled[option]
}

// NoThread is the refusal of a table that needs a thread and cannot have one.
func NoThread(why chat.NoThread) error {
	return games.Refuse("no_thread", "Why", games.Term("thread."+string(why)))
}

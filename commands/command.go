package commands

import (
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/present"
	"spelbord/render"
	"spelbord/render/words"
)

// command is a slash command or a subcommand. Its words have the keys
// "command.<name>.name" and "command.<name>.about", unless it brings its own.
type command struct {
	name         string
	title, about chat.Phrase
	options      []chat.Option
	subcommands  []command
	managers     bool // only for those with Manage Server
	direct       bool // also in a direct message

	run     func(*call) (chat.Reply, error)
	suggest func(*call) ([]chat.Suggestion, error)
	clicks  clicks
}

type clicks map[present.Verb]func(*call, present.Control) (chat.Reply, error)

func describe(commands []command, parent string) []chat.Command {
	var described []chat.Command
	for _, c := range commands {
		if c.title.English == "" {
			c.title, c.about = phrase("command."+parent+c.name+".name"), phrase("command."+parent+c.name+".about")
		}
		described = append(described, chat.Command{
			Name: c.title, About: c.about, Options: c.options, Managers: c.managers, Direct: c.direct,
			Subcommands: describe(c.subcommands, c.name+"."),
		})
	}
	return described
}

func phrase(key string) chat.Phrase {
	return chat.Phrase{English: words.English.Say(key), Swedish: words.Swedish.Say(key), Norwegian: words.Norwegian.Say(key)}
}

// isWord reports whether a user typed the word of a key, in any language.
func isWord(typed, key string) bool {
	return slices.ContainsFunc(words.Languages(), func(l words.Language) bool {
		return strings.EqualFold(strings.TrimSpace(typed), l.Say(key))
	})
}

// option describes an option from the words under a key: its ".name", its
// ".about", and a label for each of its choices.
func option(key string, o chat.Option, choices ...string) chat.Option {
	o.Name, o.About = phrase(key+".name"), phrase(key+".about")
	for _, choice := range choices {
		o.Choices = append(o.Choices, chat.Choice{Label: phrase(key + "." + choice), Value: choice})
	}
	return o
}

// gameOption is an option that names one of the games.
func gameOption(key string, required bool) chat.Option {
	o := option(key, chat.Option{Required: required})
	for _, entry := range catalog.All() {
		name := entry.Spec().Name
		o.Choices = append(o.Choices, chat.Choice{Label: phrase(name + ".name"), Value: name})
	}
	return o
}

// mostSuggestions is Discord's limit, for menus too.
const mostSuggestions = 25

// matching keeps the suggestions whose value holds what was typed, or whose
// label has a word that begins with it. Values that begin with it come first.
func matching(typed string, all []chat.Suggestion) []chat.Suggestion {
	typed = strings.ToLower(strings.TrimSpace(typed))
	var first, later []chat.Suggestion
	for _, s := range all {
		value := strings.ToLower(s.Value)
		s.Label = render.Clip(s.Label, 100)
		switch {
		case render.Length(s.Value) > 100 || s.Value == "":
		case strings.HasPrefix(value, typed):
			first = append(first, s)
		case strings.Contains(value, typed) || strings.Contains(" "+strings.ToLower(s.Label), " "+typed):
			later = append(later, s)
		}
	}
	first = append(first, later...)
	return first[:min(len(first), mostSuggestions)]
}

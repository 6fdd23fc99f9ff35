package router

import (
	"slices"
	"strings"

	"spelbord/commands/catalog"
	"spelbord/commands/chat"
	"spelbord/commands/internal/place"
	"spelbord/commands/present"
	"spelbord/render/words"
)

// Command is a slash command or a subcommand, with the buttons that belong to
// it. Its words have the keys "command.<name>.name" and "command.<name>.about",
// unless it brings its own. One without a name is only a set of buttons.
type Command struct {
	Name         string
	Title, About chat.Phrase
	Options      []chat.Option
	Subcommands  []Command

	// Access holds for the command, its suggestions and its buttons, and for each
	// subcommand that has none of its own.
	Access Access

	Run     func(*Call) (chat.Reply, error)
	Suggest func(*Call) ([]chat.Suggestion, error)
	Clicks  Clicks
}

// Clicks gives the function that answers each verb's buttons and menus.
type Clicks map[present.Verb]func(*Call, present.Control) (chat.Reply, error)

func describe(commands []Command, parent string) []chat.Command {
	var described []chat.Command
	for _, c := range commands {
		if c.Name == "" {
			continue
		}
		if c.Title.English == "" {
			c.Title, c.About = Phrase("command."+parent+c.Name+".name"), Phrase("command."+parent+c.Name+".about")
		}
		described = append(described, chat.Command{
			Name: c.Title, About: c.About, Options: c.Options, Managers: c.Access.Who == Managers,
			Direct: place.OfferedDirectly(c.Access.Needs), Anywhere: place.OfferedAnywhere(c.Access.Needs),
			Subcommands: describe(c.Subcommands, c.Name+"."),
		})
	}
	return described
}

// Phrase gives the words of a key in each language.
func Phrase(key string) chat.Phrase {
	return chat.Phrase{English: words.English.Say(key), Swedish: words.Swedish.Say(key), Norwegian: words.Norwegian.Say(key)}
}

// IsWord reports whether a user typed the word of a key, in any language.
func IsWord(typed, key string, args ...any) bool {
	return slices.ContainsFunc(words.Languages(), func(l words.Language) bool {
		return strings.EqualFold(strings.TrimSpace(typed), l.Say(key, args...))
	})
}

// Option describes an option from the words under a key: its ".name", its
// ".about", and a label for each of its choices.
func Option(key string, o chat.Option, choices ...string) chat.Option {
	o.Name, o.About = Phrase(key+".name"), Phrase(key+".about")
	for _, choice := range choices {
		o.Choices = append(o.Choices, chat.Choice{Label: Phrase(key + "." + choice), Value: choice})
	}
	return o
}

// LevelOption is the option that says how well a game's computers play.
func LevelOption(entry catalog.Entry) chat.Option {
	o := Option("option.play.level", chat.Option{})
	for _, level := range entry.Levels() {
		o.Choices = append(o.Choices, chat.Choice{Label: Phrase("level." + string(level)), Value: string(level)})
	}
	return o
}

// GameOption is an option that names one of the games.
func GameOption(key string, required bool) chat.Option {
	o := Option(key, chat.Option{Required: required})
	for _, entry := range catalog.All() {
		name := entry.Spec().Name
		o.Choices = append(o.Choices, chat.Choice{Label: Phrase(name + ".name"), Value: name})
	}
	return o
}

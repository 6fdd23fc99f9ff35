package render

import (
	"errors"
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/render/words"
)

// Scene is what a board needs besides the view.
type Scene struct {
	words.Language
	Names  []string // in seat order, as their owners wrote them
	Facing int      // the seat whose side of the board is nearest the reader

	// Past means that nobody will move from this position, as in a replay. The
	// board then explains the step that led to it rather than the next one.
	Past bool

	// Answers is how many answered the question of a quiz that was last revealed, if known.
	Answers int

	// TextRoom, unless it is 0, is what a message has left for the text board. A
	// board that can shorten its text tries to keep within it.
	TextRoom int

	// Computers says which seats they hold, in seat order. It may be empty.
	Computers []bool
}

// IsComputer reports whether a computer holds a seat.
func (s Scene) IsComputer(seat int) bool {
	return seat >= 0 && seat < len(s.Computers) && s.Computers[seat]
}

// PlainName is a seat's name for a picture, a label or alt text.
func (s Scene) PlainName(seat int) string {
	if seat >= 0 && seat < len(s.Names) {
		if name := Clip(Clean(s.Names[seat]), longestName); name != "" {
			return name
		}
	}
	return s.Say("word.player", "Number", seat+1)
}

// Name is a seat's name for a message.
func (s Scene) Name(seat int) string { return Escape(s.PlainName(seat)) }

// longestName is Discord's own limit for a name.
const longestName = 32

// Refusal puts an error into words if it is a refusal, by the named game's own
// words where it has any.
func Refusal(language words.Language, game string, err error) (string, bool) {
	var refusal *games.Refusal
	if !errors.As(err, &refusal) {
		return "", false
	}
	args := slices.Clone(refusal.Args)
	for i := 1; i < len(args); i += 2 {
		switch value := args[i].(type) {
		case games.Term:
			args[i] = language.Say(string(value))
		case games.Categories:
			args[i] = categoryList(language, game, value)
		case string:
			args[i] = Escape(Clip(value, games.MaxMoveLength))
		}
	}
	return language.Say(ownKey(language, game, "refuse."+refusal.Code), args...), true
}

// OptionValue is the value of a game's text option, or the name of a category,
// in plain text. It is translated if the game has words for it, as the timeline
// has under "timeline.category.sport".
func OptionValue(language words.Language, game, option, value string) string {
	if key := strings.Join([]string{game, option, value}, "."); language.Has(key) {
		return language.Say(key)
	}
	return Clean(value)
}

// categoryList names as many categories as a refusal has room for.
func categoryList(language words.Language, game string, categories games.Categories) string {
	const most, room = 25, 200
	var names []string
	for _, category := range categories[:min(len(categories), most+1)] {
		names = append(names, OptionValue(language, game, "category", category))
	}
	if len(names) > most {
		names[most] = "…"
	}
	return Escape(Clip(strings.Join(names, ", "), room))
}

// Reason puts into words how a game ended.
func Reason(language words.Language, game string, reason games.Reason) string {
	return language.Say(ownKey(language, game, "reason."+string(reason)))
}

func ownKey(language words.Language, game, key string) string {
	if own := game + "." + key; language.Has(own) {
		return own
	}
	return key
}

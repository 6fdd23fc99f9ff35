package render

import (
	"errors"
	"slices"

	"spelbord/games"
	"spelbord/render/words"
)

// Scene is what a board needs besides the view.
type Scene struct {
	words.Language
	Names  []string // in seat order, as their owners wrote them
	Facing int      // the seat whose side of the board is nearest the reader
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
		case string:
			args[i] = Escape(Clip(value, games.MaxMoveLength))
		}
	}
	return language.Say(ownKey(language, game, "refuse."+refusal.Code), args...), true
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

// Package movetext reads the moves that people type, in any game. The games' own
// parsers know neither who is typing nor what the buttons say, and this package adds both.
package movetext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/render"
	"spelbord/render/words"
)

// Read gives the one text of the legal move that a seat typed. It takes the game's
// notation as the scene's reader means it, and the text of a suggestion or a
// button in any language. Where that could be two moves, the refusal offers both.
func Read(entry catalog.Entry, state games.State, seat int, typed string, scene render.Scene) (string, error) {
	move, err := Notation(entry, state, seat, typed, scene)
	if err == nil || !readable(state, seat, typed) {
		return move, err
	}
	switch moves := labelled(entry, state, seat, plain(typed), scene); len(moves) {
	case 0:
		return "", err
	case 1:
		return moves[0], nil
	default:
		return "", games.Refuse("which_move").Offering(moves...)
	}
}

// Notation is Read without the search among labels, which is by far the slower part.
func Notation(entry catalog.Entry, state games.State, seat int, typed string, scene render.Scene) (move string, err error) {
	if readable(state, seat, typed) {
		typed, err = render.Interpret(entry.Board, state.View(games.SeatedAt(seat)), norm.NFC.String(typed), scene)
		if err != nil {
			return "", err
		}
	}
	return state.Read(seat, typed)
}

// readable is false where the game refuses a text without looking at it.
func readable(state games.State, seat int, typed string) bool {
	return games.MayMove(state.ToMove(), seat) && utf8.RuneCountInString(typed) <= games.MaxMoveLength
}

// labelled lists the moves that have a text as their label, or on a button or in a menu of the board.
func labelled(entry catalog.Entry, state games.State, seat int, text string, scene render.Scene) (found []string) {
	if text == "" {
		return nil
	}
	view, public := state.View(games.SeatedAt(seat)), state.View(games.Spectator())
	moves := append(state.Legal(seat), state.Concessions(seat)...)
	consider := func(label, move string) {
		if plain(label) == text && slices.Contains(moves, move) && !slices.Contains(found, move) {
			found = append(found, move)
		}
	}
	for _, scene.Language = range words.Languages() {
		for _, move := range moves {
			consider(entry.Board.Label(view, move, scene), move)
		}
		controls := entry.Board.Controls(public, scene)
		choices := slices.Concat(controls.Buttons...)
		for _, menu := range controls.Menus {
			choices = append(choices, menu.Choices...)
		}
		for _, choice := range choices {
			consider(choice.Label, choice.Move)
		}
	}
	return found
}

// plain leaves out what someone who copies a label by hand would: its capitals,
// its emoji and its punctuation. The signs of a notation stay.
func plain(label string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(norm.NFC.String(label)), func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.So, unicode.Variation_Selector) || strings.ContainsRune(":,.()!·…`", r)
	}), " ")
}

package games

import (
	"fmt"
	"strings"
)

// Event is something that happened in a game, for its board to put into words.
// Everyone sees events, so they hold nothing secret. The latest ones are
// stored, so a Kind keeps its meaning.
type Event struct {
	Kind    string `cbor:"1,keyasint"`
	Seat    int    `cbor:"2,keyasint,omitempty"`
	Numbers []int  `cbor:"3,keyasint,omitempty"`
	Text    string `cbor:"4,keyasint,omitempty"`
}

// Refusal says why something was not allowed. Its words have the key
// "<game>.refuse.<Code>", or else "refuse.<Code>".
type Refusal struct {
	Code string

	// Args are names and values in turn, for the placeholders of the words. A
	// string is shown as plain text, and a [Term] is translated.
	Args []any

	// Choices are whole moves that the player may have meant, offered as buttons.
	Choices []string
}

// Term is the full key of a word that a [Refusal] refers to.
type Term string

// Categories are a deck's categories as an argument of a [Refusal]. The built-in
// ones are translated.
type Categories []string

func (c Categories) String() string { return strings.Join(c, ", ") }

// Refuse makes a refusal from its code, and names and values in turn.
func Refuse(code string, args ...any) *Refusal {
	return &Refusal{Code: code, Args: args}
}

// Offering adds the moves that the player may have meant.
func (r *Refusal) Offering(moves ...string) *Refusal {
	r.Choices = moves
	return r
}

func (r *Refusal) Error() string {
	if len(r.Args) == 0 {
		return r.Code
	}
	return fmt.Sprintf("%s %v", r.Code, r.Args)
}

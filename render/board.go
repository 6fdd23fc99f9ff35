// Package render turns a view of a game into pictures, words and controls.
//
// Each game has a subpackage that implements [Board]. Besides the words that
// its board uses, a game has these keys in package words:
//
//	<game>.name                     "Chess"
//	<game>.command                  its name in /play: lower case, no spaces
//	<game>.about                    one line of at most 100 characters
//	<game>.option.<option>.name     lower case, no spaces
//	<game>.option.<option>.about    at most 100 characters
//	<game>.option.<option>.<choice> for each choice of a games.Choice option
//	<game>.refuse.<code>            for each refusal
//	<game>.reason.<reason>          for each reason of its own: "by checkmate"
package render

import (
	"slices"

	"spelbord/games"
	"spelbord/render/words"
)

// Board shows one game, whose view is V. It is called from several goroutines
// at once. Text is Discord's markdown unless it is said to be plain.
//
// A board's message is: whose turn it is (written by the table), what has just
// happened (Tell), what can be done now (Status), the picture and the controls.
type Board[V any] interface {
	// Picture is a paletted PNG, at least 720 px wide and at most 40 KB.
	Picture(V, Scene) []byte

	// Alt gives the position in at most 1024 characters of plain text.
	Alt(V, Scene) string

	// Text is the whole board for those who do not see the picture, in at most
	// 1800 characters.
	Text(V, Scene) string

	// Role is a plain word for a seat, such as "White", or empty.
	Role(seat int, view V, scene Scene) string

	// Tell puts an event in a sentence. An empty one is left out.
	Tell(games.Event, Scene) string

	// Status says what can be done now, and whatever else belongs in the message
	// at every turn, in at most 700 characters. It is called at the end too.
	Status(V, Scene) string

	// Label describes one of the viewer's moves in at most 80 characters of
	// plain text, for a suggestion, a hint or a button.
	Label(view V, move string, scene Scene) string

	// Controls are the public board's, made from the spectator's view of a
	// running game. They fill at most four rows; the table adds the fifth.
	Controls(V, Scene) Controls

	// Panel is the private message that a [Choice] with a draft opens, made from
	// the chooser's view. In a game with hands the draft [Hand] is the hand, and
	// is the one draft that is also asked for out of turn. A draft is user input:
	// one that does not fit gives games.Refuse("stale_choice").
	Panel(view V, draft string, scene Scene) (Panel, error)

	// Lessons are the pages of /rules.
	Lessons(words.Language) []Lesson
}

// Pointer is a [Board] that can show a move on the position that it is made
// from, for hints and reviews.
type Pointer[V any] interface {
	Point(view V, move string, scene Scene) []byte
}

// Hand is the draft that opens a seat's own hand.
const Hand = "hand"

// Controls are menus of at most 25 choices, each a row, and below them rows of
// at most five buttons. No two buttons, or choices of a menu, do the same.
type Controls struct {
	Menus   []Menu
	Buttons [][]Choice
	Padding Padding
}

// Menu is a list to pick one choice from.
type Menu struct {
	Prompt  string // plain, at most 150 characters
	Choices []Choice
}

// Choice is a button or a line of a menu. It has either a Move or a Draft.
type Choice struct {
	Label  string // plain, at most 80 characters
	Detail string // a second line in a menu, at most 100 characters
	Move   string // a whole move, made at once
	Draft  string // a half-made move in the board's own notation, at most 60 bytes
	Style  Style

	// Pictured marks a Move that its panel already shows as played, so that a player
	// who confirms their moves is not asked again.
	Pictured bool

	// Disabled marks a button of the [Padding], which does nothing.
	Disabled bool
}

// Style is how much a button stands out.
type Style int

// The styles.
const (
	Plain Style = iota
	Primary
	Success
	Danger
)

// Rows lays buttons out with at most width to a row.
func Rows(buttons []Choice, width int) [][]Choice {
	return slices.Collect(slices.Chunk(buttons, width))
}

// Panel is a private message with at most five rows of controls. Its text, of
// at most 1500 characters, is enough without the picture, which may be nil.
type Panel struct {
	Text    string
	Picture []byte
	Alt     string
	Controls
}

// Lesson is a page of the rules. Its text is at most 3000 characters, and its
// picture may be nil.
type Lesson struct {
	Title, Text string
	Picture     []byte
	Alt         string
}

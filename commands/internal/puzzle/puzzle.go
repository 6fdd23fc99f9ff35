// Package puzzle holds what /daily and /challenge share: a task that is the same
// for everybody and that each person plays once, the private message in which it
// is played, and a server's results on it. It knows no game.
package puzzle

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"spelbord/commands/chat"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
	"spelbord/render/words"
)

// Puzzle is one game's task, with its solution. It never changes, and all that a
// player has done is in their [Run].
type Puzzle interface {
	// Game names the game whose words a refusal has.
	Game() string

	// Answer gives an unfinished run after one more move, or a refusal. It takes
	// the move as a button has it, as it is typed in a language, and as a suggestion's label.
	Answer(run Run, move string, language words.Language) (Run, error)

	// Moves lists the moves that an unfinished run allows.
	Moves(Run, words.Language) []chat.Suggestion

	// Show gives a run as its player sees it.
	Show(Run, Look) render.Panel

	// Hardest is a line on what most people missed, or empty. It gives an answer away.
	Hardest(Tally, words.Language) string
}

// Look is how a run is to be shown.
type Look struct {
	Scene render.Scene // the player has its one seat
	Title string       // plain text
	Plain bool         // there is no picture, so the text must say all
	Tally Tally        // of the others, for a finished run; it may be zero

	Draft string   // a half-made move, from one of the puzzle's own choices; it is user input
	Meant []string // the moves that a refused text may have meant
}

// Run is one person's play of a puzzle.
type Run struct {
	Moves    []string      `cbor:"1,keyasint,omitempty"`
	Marks    []bool        `cbor:"2,keyasint,omitempty"` // whether each question so far was answered right
	Finished bool          `cbor:"3,keyasint,omitempty"`
	At       table.Instant `cbor:"4,keyasint,omitempty"` // of the latest move

	// A puzzle that does not give a point for each right answer sets these.
	Points     int `cbor:"5,keyasint,omitempty"`
	MostPoints int `cbor:"6,keyasint,omitempty"`
}

// Right counts the right answers.
func (r Run) Right() (count int) {
	for _, right := range r.Marks {
		if right {
			count++
		}
	}
	return count
}

// Score is the run's points.
func (r Run) Score() int {
	if r.MostPoints > 0 {
		return r.Points
	}
	return r.Right()
}

// BestScore is the most that a finished run could have scored.
func (r Run) BestScore() int { return cmp.Or(r.MostPoints, len(r.Marks)) }

// Exported is a run in the file of its player's data.
type Exported struct {
	Moves    []string  `json:"moves"`
	Right    []bool    `json:"right"`
	Score    int       `json:"score"`
	Finished bool      `json:"finished"`
	LastMove time.Time `json:"last_move,omitzero"`
}

// Export gives the run for that file.
func (r Run) Export() Exported {
	exported := Exported{Moves: r.Moves, Right: r.Marks, Score: r.Score(), Finished: r.Finished}
	if r.At != 0 {
		exported.LastMove = r.At.Time()
	}
	return exported
}

// Signs shows how each question went, and spoils nothing.
func (r Run) Signs() string {
	var signs strings.Builder
	for _, right := range r.Marks {
		signs.WriteString(Sign(right))
	}
	return signs.String()
}

// Sign is a tick or a cross, which differ in shape and not only in colour.
func Sign(right bool) string {
	if right {
		return "✅"
	}
	return "❌"
}

// Derive makes a secret for one purpose out of another. Neither the other nor the
// purpose can be worked out from it.
func Derive(secret games.Seed, purpose ...any) [sha256.Size]byte {
	mac := hmac.New(sha256.New, secret[:])
	mac.Write(fmt.Appendln(nil, purpose...))
	return [sha256.Size]byte(mac.Sum(nil))
}

// Marker stands for a user who has deleted their data in the middle of a contest.
// It lets the bot recognise them if they ask again, without holding their ID.
func Marker(secret games.Seed, contest, user string) string {
	sum := Derive(secret, "marker", contest, user)
	return hex.EncodeToString(sum[:16])
}

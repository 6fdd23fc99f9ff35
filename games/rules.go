// Package games is the contract between a game and the rest of the bot.
//
// A game implements [Rules] with its own types for state, move and view.
// [Adapt] hides those types, so the host runs every game the same way. Rules
// are pure: chance is passed in, and what they have to say comes back as
// values ([Event], [Refusal]) that are put into words elsewhere.
package games

import "slices"

// Rules is one game. S is the whole truth, secrets included. V is what one
// [Viewer] may know of it, and M is a move.
//
// S is stored as CBOR after every move, so what it keeps must be in exported
// fields (or behind encoding.BinaryMarshaler), its field names are part of the
// stored format, and it should not grow with the length of the game.
//
// Moves are listed, read and written from a view, so neither a suggestion nor
// a refusal can give a secret away.
type Rules[S, M, V any] interface {
	Spec() Spec

	// Settle checks how options go together, fills in the defaults that depend
	// on other options, and says who can sit down. Each value has already been
	// checked against its [Option]. The error is a [*Refusal].
	Settle(Options) (Seating, error)

	Start(Setup, *Chance) (*S, Step, error)

	// ToMove lists the seats that may move now, or holds just [Anyone]. It holds
	// just [Nobody] while a hosted [Quiz] waits for its next question. It is
	// empty once the game is over, and only then.
	ToMove(*S) []int

	// View shares no memory that a later move changes.
	View(*S, Viewer) V

	// Legal lists the viewer's moves, each once, in a fixed order. It is empty
	// unless the viewer may move, and never empty if they may.
	Legal(V) []M

	// Format gives the one text of a legal move, at most 60 bytes long.
	Format(V, M) string

	// Parse reads a move as people type it. It is called only for a viewer who
	// may move, and returns a legal move or a [*Refusal] that names the rule.
	Parse(V, string) (M, error)

	// Apply makes a move that Parse or Legal gave, and then every step in which
	// nobody has anything to do, such as skipping a player or dealing a round.
	Apply(s *S, seat int, move M, chance *Chance) Step

	// Leave takes a seat out of a running game, on its turn or not. The reason
	// is [Resigned] or [Timeout].
	Leave(s *S, seat int, why Reason, chance *Chance) Step

	// Outcome reports whether the game is over, and how it ended.
	Outcome(*S) (Outcome, bool)
}

// Rules may also implement any of these.
type (
	// Forcer names a move that involves no choice, which the table may make
	// for the viewer. It must not tell the others anything secret.
	Forcer[M, V any] interface {
		Forced(V) (M, Force)
	}

	// Conceder lists moves that give something up. Parse accepts them, but they
	// are kept out of Legal so that nobody stumbles on one.
	Conceder[M, V any] interface {
		Concessions(V) []M
	}

	// PartConceder is a match in which a seat may give up the present game at any
	// time, on its turn or not, and play on in the next.
	PartConceder[S any] interface {
		Concede(s *S, seat int, chance *Chance) Step
	}

	// Drawable is a game that its players may agree to draw.
	Drawable[S any] interface {
		AgreeDraw(*S) Step
	}

	// Lenient is a game that goes on when time is up, instead of putting the
	// late seat out. At an open table Late closes the round.
	Lenient[S any] interface {
		Late(*S, *Chance) Step
	}

	// Annotator adds fields of its own to the game's [Record], from the
	// spectator's view.
	Annotator[V any] interface {
		Annotate(V) map[string]string
	}
)

// Force says in what way a move involves no choice.
type Force int

// The kinds of forced move.
const (
	Unforced   Force = iota
	ForcedRoll       // a roll, when rolling is all that the player can do
	ForcedMove       // the only play, a pass, or a draw from the boneyard
)

// Spec is what is known of a game before any table is opened.
type Spec struct {
	Name    string   // as in /play, and the first part of the game's word keys
	Options []Option // the game's own options of /play
	Seats   int      // the most seats that any options allow
	Chance  bool     // it rolls, shuffles or draws, so its seed is shown
	Hands   bool     // seats hold secrets, which /hand shows
	Cards   bool     // it draws from a [Deck], named by its "deck" option
	Plans   bool     // it is open, without chance and for two, so moves can be planned
	Clocks  bool     // it is for two who move in turn, so it can be played with a game clock

	Orders []Order // what a player can leave to the table, if the rules are a [Delegator]
}

// Seats that are nobody in particular.
const (
	Nobody = -1 // the table itself
	Anyone = -2 // at an open table: any seat, also one that is not yet taken
)

// MayMove reports whether a seat is among those to move.
func MayMove(toMove []int, seat int) bool {
	return seat >= 0 && (slices.Contains(toMove, seat) || slices.Contains(toMove, Anyone))
}

// Viewer is whoever is looking. The zero Viewer is a spectator.
type Viewer struct{ seatPlusOne int }

// Spectator sees only what everybody may see.
func Spectator() Viewer { return Viewer{} }

// SeatedAt is the player in a seat. A negative seat gives the spectator.
func SeatedAt(seat int) Viewer { return Viewer{max(seat+1, 0)} }

// Seat is the viewer's seat, or [Nobody] for a spectator.
func (v Viewer) Seat() int { return v.seatPlusOne - 1 }

// Setup is what a game starts from.
type Setup struct {
	Options Options
	Seats   int    // 0 at an open table, where seats are taken by moving
	Piles   []Pile // the categories of the deck, in games of cards
}

// Step is what one move, or one act of the table, brought about.
type Step struct {
	Events []Event

	// Final means that somebody learned something, so no takeback may cross
	// this step. A step that uses chance or reveals a card is final anyway.
	Final bool

	// Sealed marks a secret answer. It changes nothing that others can see, so
	// the board stands, and records leave it out until an unsealed step follows.
	Sealed bool

	// MidTurn means that no turn has ended: the step was a roll that is still to be
	// played, a question or its answer. A game clock adds nothing for it.
	MidTurn bool

	// Revealed holds the IDs of the cards whose years are now public.
	Revealed []int

	// Out holds the seats that a [Lenient] game has put out for being late.
	Out []int
}

// Reason is the word for how a game ended. Games add their own.
type Reason string

// The reasons that any game can end for.
const (
	Completed Reason = "completed"
	Resigned  Reason = "resigned"
	Timeout   Reason = "timeout"
	Agreed    Reason = "agreed"
	Aborted   Reason = "aborted"
	Abandoned Reason = "abandoned" // no person is left to play
)

// Outcome is how a game ended. Both lists are in seat order.
type Outcome struct {
	Reason Reason
	Places []int // 1 is best, and ties share. If nobody has place 1, nobody won. 0 is not ranked
	Scores []float64
}

// Places turns merits, where more is better, into places: 1, 2, 2, 4.
func Places(merits []int) []int {
	places := make([]int, len(merits))
	for seat, merit := range merits {
		places[seat] = 1
		for _, other := range merits {
			if other > merit {
				places[seat]++
			}
		}
	}
	return places
}

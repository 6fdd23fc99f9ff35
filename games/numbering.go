package games

// Counter is a game whose moves are not simply numbered turn by turn from 1.
type Counter[S any] interface {
	Count(*S) Count
}

// Count is what the numbering needs to know of a position. All of it is public.
type Count struct {
	// Part is the game of a match, or the round, from 1. Each part's moves are
	// numbered afresh. It is 0 in a game that has no parts.
	Part   int
	Scores []int // each seat's, in a game that has parts

	Number int  // the next move's number, or 0 to have turns counted
	Paired bool // the turns of seats 0 and 1 share a number
	Aside  bool // the next move answers a question, within another's turn

	Dice []int // the dice that lie rolled for the next move
}

// CountOf says how far a game has come.
func CountOf(state State) Count { return state.count() }

// Numbered is a step's place in its game.
type Numbered struct {
	Number        int // within its part; 0 for an act that has none
	Before, After Count
}

// Numbering numbers a game's moves. The list of moves, the replay and the review
// all use it, and it agrees with the game's own file format. Its zero value is
// ready for the start of a game.
type Numbering struct {
	count  Count
	number int
	seat   int // whose turn the number belongs to
}

// Add takes the next entry of a log, with the state that it led to.
func (n *Numbering) Add(after State, entry Entry) Numbered {
	at := Numbered{Before: n.count, After: after.count()}
	switch before := n.count; {
	case entry.Act == Late:
		at.Number, n.seat = before.Number, Nobody
	case entry.Act != "":
	case before.Number > 0:
		at.Number = before.Number
	case before.Aside:
		at.Number = n.number
	default:
		if n.number == 0 || entry.Seat != n.seat && (!before.Paired || entry.Seat == 0) {
			n.number++
		}
		at.Number, n.seat = n.number, entry.Seat
	}
	if at.After.Part != at.Before.Part {
		n.number = 0
	}
	n.count = at.After
	return at
}

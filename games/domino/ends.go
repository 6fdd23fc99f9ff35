package domino

// Arm is a direction in which the layout grows.
type Arm uint8

// The arms. The line has the first two, and a spinner adds the others.
const (
	Right Arm = iota
	Left
	Up
	Down
)

// End is the open end of an arm.
type End struct {
	Tile   Tile  // the tile that lies there
	Number uint8 // what the next tile must match
	Counts uint8 // what it adds to the sum in fives
}

// Ends is all that the rules need to know of a layout. It is a small value
// without pointers, so a computer can copy it freely.
type Ends struct {
	// At holds the open ends in its first Open places, by [Arm].
	At   [4]End
	Open uint8

	fives   bool
	laid    uint8
	spun    bool // the spinner is down
	waiting bool // and one of its sides is open,
	side    Arm  // at the end of this arm
}

// NewEnds is the empty table of a variant.
func NewEnds(variant Variant) Ends { return Ends{fives: variant == Fives} }

// Fitting is every tile that shows an open number. On an empty table all fit.
func (e *Ends) Fitting() Set {
	if e.Open == 0 {
		return FullSet
	}
	var fitting Set
	for _, end := range e.At[:e.Open] {
		fitting |= Suit(int(end.Number))
	}
	return fitting
}

// Ways appends the arms that a tile can be laid on. Of ends that would give
// the same game, only the first is listed.
func (e *Ends) Ways(tile Tile, arms []Arm) []Arm {
	if e.Open == 0 {
		return append(arms, Right)
	}
	for arm := range Arm(e.Open) {
		if tile.Shows(int(e.At[arm].Number)) && e.firstLike(arm) == arm {
			arms = append(arms, arm)
		}
	}
	return arms
}

// firstLike is the first arm that it makes no difference to lay on instead.
func (e *Ends) firstLike(arm Arm) Arm {
	for other := range arm {
		a, b := e.At[arm], e.At[other]
		if a.Number != b.Number {
			continue
		}
		opensSpinner := e.waiting && (e.side == arm || e.side == other)
		if !e.fives || e.laid == 1 || a.Counts == b.Counts && !opensSpinner {
			return other
		}
	}
	return arm
}

// Lay puts a tile on one of the arms that [Ends.Ways] gave for it.
func (e *Ends) Lay(tile Tile, arm Arm) {
	e.laid++
	if e.Open == 0 {
		e.Open, arm = 2, Left
		e.At[Right] = End{tile, uint8(tile.Low()), uint8(tile.Low())}
		e.At[Left] = End{tile, uint8(tile.High()), uint8(tile.High())}
		if tile.Double() {
			// Both ends are the one tile, whose pips count once, on the side that is covered last.
			e.At[Right].Counts = 0
		}
	} else {
		covered := e.At[arm]
		if e.waiting && e.side == arm {
			covered.Counts = 0
			e.At[Up], e.At[Down], e.Open, e.waiting = covered, covered, 4, false
		}
		number := uint8(tile.Other(int(covered.Number)))
		e.At[arm] = End{tile, number, number}
	}
	if tile.Double() {
		e.At[arm].Counts *= 2
		if e.fives && !e.spun {
			e.spun, e.waiting, e.side = true, true, arm
		}
	}
}

// Sum adds the open ends, as fives counts them.
func (e *Ends) Sum() int {
	return int(e.At[Right].Counts + e.At[Left].Counts + e.At[Up].Counts + e.At[Down].Counts)
}

// Score is what the tile that made these ends scored.
func (e *Ends) Score() int {
	if sum := e.Sum(); e.fives && sum%5 == 0 {
		return sum
	}
	return 0
}

// Numbers lists the open numbers, each once, highest first.
func (e *Ends) Numbers() []int {
	var numbers []int
	for number := mostPips; number >= 0 && e.Open > 0; number-- {
		if e.Fitting().Has(NewTile(number, number)) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

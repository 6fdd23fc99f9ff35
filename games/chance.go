package games

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
)

// Seed is a table's secret, from which all its chance follows.
type Seed [32]byte

// Commitment is the seed's SHA-256 in hex. Shown before play, it proves
// afterwards that the seed was not chosen to suit the game.
func (s Seed) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// Reveal is the seed itself in hex.
func (s Seed) Reveal() string { return hex.EncodeToString(s[:]) }

// String keeps a live seed out of logs and errors.
func (Seed) String() string { return "(secret)" }

// DrawKind is a way of using chance.
type DrawKind string

// The kinds of draw.
const (
	DieDraw     DrawKind = "die"
	LotDraw     DrawKind = "lot"
	ShuffleDraw DrawKind = "shuffle"
	CardDraw    DrawKind = "card"
)

// Draw is one use of chance, as the record shows it.
type Draw struct {
	Kind  DrawKind `json:"kind"`
	Of    int      `json:"of"`              // faces, lots, things shuffled, or the size of the pool
	Value int      `json:"value"`           // 1 to 6 for a die, from 0 for a lot or a card
	Order []int    `json:"order,omitempty"` // the result of a shuffle
	Card  *Card    `json:"card,omitempty"`

	// Withheld means that the record leaves Value out. A deck is sorted by year,
	// so the index of a card that lies face down would give its year away.
	Withheld bool `json:"-"`
}

func (d Draw) String() string {
	switch d.Kind {
	case DieDraw:
		return fmt.Sprintf("a roll of %d with a die of %d faces", d.Value, d.Of)
	case ShuffleDraw:
		return fmt.Sprintf("a shuffle of %d into %v", d.Of, d.Order[:min(len(d.Order), 100)])
	case LotDraw, CardDraw:
		return fmt.Sprintf("%s number %d of %d", d.Kind, d.Value, d.Of)
	}
	return fmt.Sprintf("a draw of the unknown kind %.20q", d.Kind)
}

// drawJSON is a draw as it is written, where a withheld value is absent.
type drawJSON struct {
	Kind  DrawKind `json:"kind"`
	Of    int      `json:"of"`
	Value *int     `json:"value,omitempty"`
	Order []int    `json:"order,omitempty"`
	Card  *Card    `json:"card,omitempty"`
}

// MarshalJSON leaves out a value that is withheld.
func (d Draw) MarshalJSON() ([]byte, error) {
	written := drawJSON{d.Kind, d.Of, &d.Value, d.Order, d.Card}
	if d.Withheld {
		written.Value = nil
	}
	return json.Marshal(written)
}

// UnmarshalJSON takes a card without a value for one whose index is withheld.
func (d *Draw) UnmarshalJSON(data []byte) error {
	var read drawJSON
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	*d = Draw{Kind: read.Kind, Of: read.Of, Order: read.Order, Card: read.Card, Withheld: read.Kind == CardDraw && read.Value == nil}
	if read.Value != nil {
		d.Value = *read.Value
	}
	return nil
}

// Chance is a game's only source of randomness. Each number comes from
// HMAC-SHA256 of a counter under the seed, so anyone who is later given the
// seed can work the same numbers out.
type Chance struct {
	seed    Seed
	counter uint64
	deck    Deck
	piles   []Pile // of that deck, for a compact state
	script  []Draw // results to give before the seed is used
	draws   []Draw
}

// NewChance resumes a seed's numbers at a counter. The deck is nil in games
// without cards.
func NewChance(seed Seed, counter uint64, deck Deck) *Chance {
	return &Chance{seed: seed, counter: counter, deck: deck}
}

// Scripted gives the results of known draws again, for replaying a record that
// has no seed yet. A draw of another kind than the script's next is left to an
// all-zero seed.
func Scripted(script []Draw, deck Deck) *Chance {
	return &Chance{script: script, deck: deck}
}

// WithPiles lets a chance draw for a state that [Compact] has made smaller.
func (c *Chance) WithPiles(piles []Pile) *Chance {
	c.piles = piles
	return c
}

// Pile is one of the piles that the game began with.
func (c *Chance) Pile(index int) Pile { return c.piles[index] }

// Counter is how many numbers have been used. It is stored with the game.
func (c *Chance) Counter() uint64 { return c.counter }

// Die rolls 1 to 6, in public.
func (c *Chance) Die() int {
	return c.note(Draw{Kind: DieDraw, Of: 6, Value: c.pick(DieDraw, 6, 1)}).Value
}

// Lot picks one of 0 to n-1, in public.
func (c *Chance) Lot(n int) int {
	return c.note(Draw{Kind: LotDraw, Of: n, Value: c.pick(LotDraw, n, 0)}).Value
}

// Shuffle gives 0 to n-1 in an order that stays secret until the game is over.
func (c *Chance) Shuffle(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	for i := n - 1; i > 0; i-- {
		j := c.below(i + 1)
		order[i], order[j] = order[j], order[i]
	}
	c.note(Draw{Kind: ShuffleDraw, Of: n, Order: append([]int(nil), order...)})
	return order
}

// Card draws from a category that has cards left. The card stays out of the
// record until a [Step] reveals it.
func (c *Chance) Card(category string) Card {
	pool := c.deck.Pool(category)
	index := c.pick(CardDraw, pool, 0)
	card := c.deck.Take(category, index)
	c.note(Draw{Kind: CardDraw, Of: pool, Value: index, Card: &card})
	return card
}

func (c *Chance) note(draw Draw) Draw {
	c.draws = append(c.draws, draw)
	return draw
}

// takeDraws returns the draws made since it was last called.
func (c *Chance) takeDraws() []Draw {
	draws := c.draws
	c.draws = nil
	return draws
}

// pick gives one of n values that begin at first.
func (c *Chance) pick(kind DrawKind, n, first int) int {
	if len(c.script) > 0 {
		if next := c.script[0]; next.Kind == kind && next.Value >= first && next.Value < first+n {
			c.script = c.script[1:]
			return next.Value
		}
	}
	return first + c.below(n)
}

// below gives 0 to n-1. Numbers from the uneven tail of the 64-bit range are
// thrown away, so that every result is equally likely.
func (c *Chance) below(n int) int {
	size := uint64(n)
	tail := (math.MaxUint64%size + 1) % size
	for {
		mac := hmac.New(sha256.New, c.seed[:])
		mac.Write(binary.BigEndian.AppendUint64(nil, c.counter))
		c.counter++
		if number := binary.BigEndian.Uint64(mac.Sum(nil)); number <= math.MaxUint64-tail {
			return int(number % size)
		}
	}
}

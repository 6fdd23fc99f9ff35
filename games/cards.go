package games

// Card is an event with a year.
type Card struct {
	ID       int    `json:"id" cbor:"1,keyasint,omitempty"`   // its place in its deck
	Year     int    `json:"year" cbor:"2,keyasint,omitempty"` // negative is BC
	Category string `json:"category" cbor:"3,keyasint,omitempty"`

	// Text is the card's wording under each language's tag. A card that has
	// only one wording keeps it under the empty tag.
	Text map[string]string `json:"text" cbor:"4,keyasint,omitempty"`

	// Month and Day complete the date. A card has both or neither.
	Month int `json:"month,omitempty" cbor:"5,keyasint,omitempty"`
	Day   int `json:"day,omitempty" cbor:"6,keyasint,omitempty"`

	Note       string `json:"note,omitempty" cbor:"7,keyasint,omitempty"`       // shown at the reveal, and never before
	Difficulty string `json:"difficulty,omitempty" cbor:"8,keyasint,omitempty"` // EasyCard, NormalCard, HardCard or empty
	Region     string `json:"region,omitempty" cbor:"9,keyasint,omitempty"`     // such as "nordic", or empty

	// Key names a built-in card for good: it stays when the wording is mended or
	// other cards are added. It is empty on an uploaded card.
	Key string `json:"key,omitempty" cbor:"10,keyasint,omitempty"`
}

// The difficulties of a card.
const (
	EasyCard   = "easy"
	NormalCard = "normal"
	HardCard   = "hard"
)

// HasDate reports whether the card has a full date, and not only a year.
func (c Card) HasDate() bool { return c.Month != 0 && c.Day != 0 }

// In gives the card's wording under a tag, or its only wording.
func (c Card) In(tag string) string {
	if text, ok := c.Text[tag]; ok {
		return text
	}
	return c.Text[""]
}

// Pile is one category of a deck. A deck without categories is one pile with
// an empty name.
type Pile struct {
	Category string `json:"category" cbor:"1,keyasint,omitempty"`
	Size     int    `json:"size" cbor:"2,keyasint"`
}

// Deck supplies the cards of one game. It never gives the same card twice, and
// the game counts for itself how many each pile has left.
type Deck interface {
	// Pool is how many cards the next draw from a category chooses among. It is
	// less than what is left when cards that the server has seen are held back.
	Pool(category string) int

	// Take removes and returns the card at an index of that pool.
	Take(category string, index int) Card
}

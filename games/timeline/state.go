package timeline

import (
	"maps"
	"slices"

	"spelbord/games"
)

// State is a game with its secrets.
type State struct {
	Public
	Open    *games.Card `cbor:",omitempty"` // the card in question
	Answers map[int]Gap `cbor:",omitempty"` // a party's answers to it, by seat
	Format  int         `cbor:",omitempty"` // see [Rules.Outdated]

	Ballots map[int]games.Ballot `cbor:",omitempty"` // those of the answers, by seat
}

// Public is what everyone at the table knows.
type Public struct {
	Mode    Mode
	Piles   []games.Pile // the categories in play, with the cards that each has left
	Stock   *Stock       `cbor:",omitempty"` // the other categories, in a compact state
	Players []Player     // in a party, those who had answered by the last reveal
	Turn    int          // whose timeline is in play; in the end, a winner's
	Last    *Reveal      `cbor:",omitempty"`
	Ended   games.Reason `cbor:",omitempty"`

	// A classic game.
	Target     int   `cbor:",omitempty"`
	ShareTies  bool  `cbor:",omitempty"`
	First      int   `cbor:",omitempty"` // the seat at which each round begins
	Contenders []int `cbor:",omitempty"` // those in the decider, once there is one

	// Reveals holds the latest reveal of each seat, oldest first.
	Reveals []Reveal `cbor:",omitempty"`

	// A party.
	Shared Line `cbor:",omitempty"`
	Round  int  `cbor:",omitempty"`
	Rounds int  `cbor:",omitempty"`
	Quiet  int  `cbor:",omitempty"` // rounds in a row that nobody answered
	Quiz   Quiz `cbor:",omitzero"`

	// A solo run.
	Lives int `cbor:",omitempty"`
}

// Player is a seat: one person, a team or a computer.
type Player struct {
	Cards  Line `cbor:",omitempty"`
	Points int  `cbor:",omitempty"` // in a party
	Missed int  `cbor:",omitempty"` // turns in a row
	Left   int  `cbor:",omitempty"` // 1 for the first to leave, 2 for the next; 0 while playing

	// A party's guest.
	Team   int `cbor:",omitempty"` // from 1
	Latest int `cbor:",omitempty"` // the latest round that they answered
	Gain   int `cbor:",omitempty"` // what that answer gave
}

// Score is the secured cards, or the points in a party.
func (p Player) Score() int { return p.Points + len(p.Cards) - p.Cards.Unsecured() }

// Question is a card without its year.
type Question struct {
	Pile int
	Text map[string]string
}

// In gives the card's wording in a language, or its only wording.
func (q Question) In(tag string) string { return games.Card{Text: q.Text}.In(tag) }

// View is all that anyone may know. It is the same for every viewer but for Seat.
type View struct {
	Public
	Seat     int
	Question *Question // nil while the mover chooses whether to secure, after a hosted reveal, and in the end

	// Hunch is a computer's idea of the open card's [Depth]. Only [Rules.Hunch]
	// sets it.
	Hunch float64
}

// View leaves out the open card's year and ID, and a party's answers.
func (Rules) View(s *State, viewer games.Viewer) View {
	v := View{Public: s.Public, Seat: viewer.Seat()}
	// A replay makes a view for every move, so a long list is copied only when it changes.
	if len(s.Piles) <= games.FewPiles {
		v.Piles = slices.Clone(s.Piles)
	}
	v.Contenders, v.Shared = slices.Clone(s.Contenders), slices.Clone(s.Shared)
	v.Reveals = slices.Clone(s.Reveals)
	if s.Mode == Party {
		// Each answer is read from a view, so a crowd is copied only when it changes.
		v.Rounds = min(s.Rounds, s.Round+s.cardsLeft())
	} else {
		v.Players = slices.Clone(s.Players)
		for seat := range v.Players {
			v.Players[seat].Cards = slices.Clone(v.Players[seat].Cards)
		}
	}
	if s.Open != nil {
		v.Question = &Question{s.pileOf(*s.Open), maps.Clone(s.Open.Text)}
	}
	return v
}

// Over reports whether the game has ended.
func (p Public) Over() bool { return p.Ended != "" }

// Line is the timeline in play.
func (p Public) Line() Line {
	if p.Mode == Party {
		return p.Shared
	}
	return p.Players[p.Turn].Cards
}

// LastRound reports whether someone has reached the target of a classic game.
func (p Public) LastRound() bool {
	return p.Mode == Classic && p.Players[p.leaders()[0]].Score() >= p.Target
}

// Places ranks the seats as they stand. Whoever left is below all who stayed
// longer, and in a party without points nobody is first. A guest who has never
// answered has the place 0.
func (p Public) Places() []int {
	merits := make([]int, len(p.Players))
	for seat, player := range p.Players {
		merits[seat] = player.Score()
		if player.Left > 0 {
			merits[seat] = player.Left - len(p.Players) - 1
		}
	}
	places := games.Places(merits)
	if !slices.ContainsFunc(merits, func(merit int) bool { return merit > 0 }) {
		for seat := range places {
			places[seat]++
		}
	}
	for seat, player := range p.Players {
		if p.Mode == Party && !player.ranked() {
			places[seat] = 0
		}
	}
	return places
}

// staying lists the seats that have not left.
func (p Public) staying() []int {
	var seats []int
	for seat, player := range p.Players {
		if player.Left == 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// leaders lists the seats that stay and have the highest score.
func (p Public) leaders() []int {
	seats, best := p.staying(), 0
	for _, seat := range seats {
		best = max(best, p.Players[seat].Score())
	}
	return slices.DeleteFunc(seats, func(seat int) bool { return p.Players[seat].Score() < best })
}

func (p Public) cardsLeft() int {
	left := 0
	if p.Stock != nil {
		left = p.Stock.Cards
	}
	for _, pile := range p.Piles {
		left += pile.Size
	}
	return left
}

func (p Public) pileOf(card games.Card) int {
	return max(0, slices.IndexFunc(p.Piles, func(pile games.Pile) bool { return pile.Category == card.Category }))
}

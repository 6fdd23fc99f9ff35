package chess

import (
	"cmp"
	"slices"

	"spelbord/games"
)

// The ways for a game of chess to end, beside those of every game.
const (
	Checkmate    games.Reason = "checkmate"
	Stalemate    games.Reason = "stalemate"
	Insufficient games.Reason = "insufficient"
	Fivefold     games.Reason = "fivefold"
	SeventyFive  games.Reason = "seventyfive"
	Threefold    games.Reason = "threefold"
	Fifty        games.Reason = "fifty"
)

// Result is how a game ended. A timeout that nobody won was against a side
// that could not have mated.
type Result struct {
	Reason games.Reason `cbor:"1,keyasint,omitempty"` // empty while the game runs
	Won    bool         `cbor:"2,keyasint,omitempty"`
	Winner Side         `cbor:"3,keyasint,omitempty"`
}

// State is a game of chess.
type State struct {
	Position Position `cbor:"1,keyasint"`

	// Earlier holds the keys of the positions since the last irreversible
	// move, the present one aside. The seventy-five-move rule keeps it short.
	Earlier []uint64 `cbor:"2,keyasint,omitempty"`

	Captured []Piece `cbor:"3,keyasint,omitempty"`
	Last     Move    `cbor:"4,keyasint,omitempty"`
	LastSAN  string  `cbor:"5,keyasint,omitempty"`
	Result   Result  `cbor:"6,keyasint,omitzero"`
}

// Rules is chess by the FIDE laws.
type Rules struct{}

// Spec describes the game and its options.
func (Rules) Spec() games.Spec {
	return games.Spec{Name: "chess", Seats: 2, Plans: true, Clocks: true, Options: []games.Option{
		{Name: "side", Kind: games.Choice, Choices: []string{"white", "black", "random"}, Default: "random"},
		{Name: "fen", Kind: games.Text, Max: longestPasted},
	}}
}

// Settle seats the host, and checks a starting position and writes it out in full.
func (Rules) Settle(options games.Options) (games.Seating, error) {
	seating := games.Seating{Min: 2, Max: 2, Host: games.HostByLot}
	switch options["side"] {
	case "white":
		seating.Host = games.HostFirst
	case "black":
		seating.Host = games.HostLast
	}
	if options["fen"] == "" {
		delete(options, "fen")
		return seating, nil
	}
	fen, err := pastedFEN(options["fen"])
	if err != nil {
		return games.Seating{}, err
	}
	s, err := startFrom(fen)
	if err != nil {
		return games.Seating{}, err
	}
	options["fen"], seating.Unrated = s.Position.FEN(), true
	return seating, nil
}

// Start sets up the pieces.
func (Rules) Start(setup games.Setup, _ *games.Chance) (*State, games.Step, error) {
	s, err := startFrom(cmp.Or(setup.Options["fen"], StartFEN))
	return s, games.Step{}, err
}

func startFrom(fen string) (*State, error) {
	p, err := ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	if max(p.clock, p.number) > maxCounter {
		return nil, games.Refuse("fen_counters", "Max", maxCounter)
	}
	for _, side := range []Side{White, Black} {
		if p.Army(side).Count() > 16 || p.Pieces(side, Pawn).Count() > 8 {
			return nil, games.Refuse("fen_too_many", "Side", side.term())
		}
	}
	s := &State{Position: p}
	if s.ending().Reason != "" {
		return nil, games.Refuse("fen_over")
	}
	return s, nil
}

// ToMove is the seat of the side to move.
func (Rules) ToMove(s *State) []int {
	if s.Result.Reason != "" {
		return nil
	}
	return []int{int(s.Position.turn)}
}

// Legal lists the viewer's moves, with [Claim] last when a draw can be claimed.
func (Rules) Legal(v View) []Move {
	switch {
	case v.Seat != int(v.Position.turn):
		return nil
	case v.Claim != "":
		return append(slices.Clip(v.Moves), Claim)
	}
	return v.Moves
}

// Format writes a move in SAN.
func (Rules) Format(v View, m Move) string { return v.SAN(m) }

// Apply makes a move, and ends the game if the laws do.
func (Rules) Apply(s *State, seat int, m Move, _ *games.Chance) games.Step {
	if m == Claim {
		reason := s.claim()
		s.end(Result{Reason: reason})
		return games.Step{Events: []games.Event{{Kind: "claim", Seat: seat, Text: string(reason)}}}
	}
	p := &s.Position
	s.Last, s.LastSAN = m, View{Position: *p, Moves: p.legal()}.SAN(m)
	victim := p.Victim(m)
	events := []games.Event{{
		Kind: p.eventKind(m), Seat: seat, Text: s.LastSAN,
		Numbers: []int{int(p.At(m.From()).Kind()), int(m.From()), int(m.To()), int(victim)},
	}}
	if kind := m.Promotion(); kind != NoKind {
		events = append(events, games.Event{Kind: "promotion", Seat: seat, Numbers: []int{int(kind)}})
	}
	if victim != NoKind {
		s.Captured = append(s.Captured, victim.Of(p.turn.Other()))
	}
	s.Earlier = append(s.Earlier, p.Key())
	rights := p.castlers
	p.Play(m)
	if p.clock == 0 || p.castlers != rights {
		s.Earlier = nil
	}
	if result := s.ending(); result.Reason != "" {
		s.end(result)
	} else if p.InCheck() {
		events = append(events, games.Event{Kind: "check", Seat: int(p.turn)})
	}
	return games.Step{Events: events}
}

func (p *Position) legal() []Move { return p.AppendMoves(make([]Move, 0, 64)) }

func (p *Position) eventKind(m Move) string {
	switch {
	case p.isCastling(m) && m.To() > m.From():
		return "castle_short"
	case p.isCastling(m):
		return "castle_long"
	case p.isEnPassant(m):
		return "en_passant"
	case p.At(m.To()) != 0:
		return "capture"
	}
	return "move"
}

// ending is the result that the position gives without anyone asking.
func (s *State) ending() Result {
	p := &s.Position
	switch stuck := len(p.legal()) == 0; {
	case stuck && p.InCheck():
		return Result{Checkmate, true, p.turn.Other()}
	case stuck:
		return Result{Reason: Stalemate}
	case p.Dead():
		return Result{Reason: Insufficient}
	case s.occurrences() >= 5:
		return Result{Reason: Fivefold}
	case p.clock >= 150:
		return Result{Reason: SeventyFive}
	}
	return Result{}
}

// claim is the ground on which the side to move may claim a draw, if any.
func (s *State) claim() games.Reason {
	switch {
	case s.occurrences() >= 3:
		return Threefold
	case s.Position.clock >= 100:
		return Fifty
	}
	return ""
}

func (s *State) occurrences() int {
	count, key := 1, s.Position.Key()
	for _, earlier := range s.Earlier {
		if earlier == key {
			count++
		}
	}
	return count
}

func (s *State) end(result Result) { s.Result, s.Earlier = result, nil }

// Leave loses the game, except that running out of time against a side that
// cannot mate draws it.
func (Rules) Leave(s *State, seat int, why games.Reason, _ *games.Chance) games.Step {
	if other := Side(seat).Other(); why != games.Timeout || s.Position.canMate(other) {
		s.end(Result{why, true, other})
	} else {
		s.end(Result{Reason: why})
	}
	return games.Step{}
}

// AgreeDraw ends the game in a draw.
func (Rules) AgreeDraw(s *State) games.Step {
	s.end(Result{Reason: games.Agreed})
	return games.Step{}
}

// Outcome scores a win 1 and a draw ½.
func (Rules) Outcome(s *State) (games.Outcome, bool) {
	if s.Result.Reason == "" {
		return games.Outcome{}, false
	}
	outcome := games.Outcome{Reason: s.Result.Reason, Places: []int{1, 1}, Scores: []float64{0.5, 0.5}}
	if winner := s.Result.Winner; s.Result.Won {
		outcome.Places[winner.Other()] = 2
		outcome.Scores[winner], outcome.Scores[winner.Other()] = 1, 0
	}
	return outcome, true
}

// Annotate adds the present position to the record.
func (Rules) Annotate(v View) map[string]string { return map[string]string{"fen": v.Position.FEN()} }

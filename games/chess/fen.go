package chess

import (
	"fmt"
	"strconv"
	"strings"

	"spelbord/games"
)

// StartFEN is the usual starting position.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// maxCounter is the highest clock or move number that a game may start from.
const maxCounter = 9999

const castlingLetters = "KQkq"

// castlingHome is the home of the rook that goes with castlingLetters[i].
func castlingHome(i int) Square {
	return [...]Square{shortRookHome, longRookHome}[i%2].SeenBy(Side(i / 2))
}

// atCastlingHome reports whether the king and the rook of castlingLetters[i] stand at home.
func (p *Position) atCastlingHome(i int) bool {
	side := Side(i / 2)
	return p.At(castlingHome(i)) == Rook.Of(side) && p.King(side) == kingHome.SeenBy(side)
}

// ParseFEN reads a position. The two counters may be left out. The error is a
// [*games.Refusal] that names what is wrong.
func ParseFEN(fen string) (Position, error) {
	fields := strings.Fields(fen)
	if len(fields) < 4 || len(fields) > 6 {
		return Position{}, games.Refuse("fen_fields")
	}
	fields = append(fields, []string{"0", "1"}[len(fields)-4:]...)
	p := Position{enPassant: NoSquare}
	for i, read := range []func(string) error{
		p.readPieces, p.readTurn, p.readCastling, p.readEnPassant, p.readClock, p.readNumber,
	} {
		if err := read(fields[i]); err != nil {
			return Position{}, err
		}
	}
	return p, nil
}

func (p *Position) readPieces(field string) error {
	rows := strings.Split(field, "/")
	if len(rows) != 8 {
		return games.Refuse("fen_ranks")
	}
	for i, row := range rows {
		if err := p.readRank(7-i, row); err != nil {
			return err
		}
	}
	for _, side := range []Side{White, Black} {
		if p.Pieces(side, King).Count() != 1 {
			return games.Refuse("fen_kings", "Side", side.term())
		}
	}
	if strays := p.kinds[Pawn] & backRanks; strays != 0 {
		return games.Refuse("fen_pawn", "Square", strays.First().String())
	}
	return nil
}

func (p *Position) readRank(rank int, row string) error {
	file := 0
	for _, letter := range row {
		if letter >= '1' && letter <= '9' {
			file += int(letter - '0')
			continue
		}
		i := strings.IndexRune("PNBRQKpnbrqk", letter)
		if i < 0 {
			return games.Refuse("fen_letter", "Letter", string(letter))
		}
		if file < 8 {
			p.put((Pawn + Kind(i%6)).Of(Side(i/6)), SquareAt(file, rank))
		}
		file++
	}
	if file != 8 {
		return games.Refuse("fen_rank", "Rank", rank+1)
	}
	return nil
}

func (p *Position) readTurn(field string) error {
	switch field {
	case "w", "W":
	case "b", "B":
		p.turn = Black
	default:
		return games.Refuse("fen_turn")
	}
	if waiting := p.turn.Other(); p.checked(waiting) {
		return games.Refuse("fen_check", "Side", waiting.term())
	}
	return nil
}

func (p *Position) readCastling(field string) error {
	if field == "-" {
		return nil
	}
	for _, letter := range field {
		i := strings.IndexRune(castlingLetters, letter)
		if i < 0 || p.castlers.Has(castlingHome(i)) {
			return games.Refuse("fen_castling")
		}
		if !p.atCastlingHome(i) {
			return games.Refuse("fen_castling_pieces", "Letter", string(letter))
		}
		p.castlers |= castlingHome(i).Set()
	}
	return nil
}

func (p *Position) readEnPassant(field string) error {
	if field == "-" {
		return nil
	}
	passed, ok := parseSquare(field)
	forward := p.turn.forward()
	if !ok || passed.SeenBy(p.turn).Rank() != 5 || p.At(passed-forward) != Pawn.Of(p.turn.Other()) ||
		p.At(passed) != 0 || p.At(passed+forward) != 0 {
		return games.Refuse("fen_en_passant")
	}
	if p.enPassantTakers(passed) != 0 {
		p.enPassant = passed
	}
	return nil
}

func (p *Position) readClock(field string) (err error) {
	p.clock, err = readCounter(field)
	return err
}

func (p *Position) readNumber(field string) error {
	number, err := readCounter(field)
	p.number = max(number, 1)
	return err
}

// readCounter allows more than maxCounter, since a stored game may have gone on from there.
func readCounter(field string) (int32, error) {
	n, err := strconv.ParseUint(field, 10, 24)
	if err != nil {
		return 0, games.Refuse("fen_counters", "Max", maxCounter)
	}
	return int32(n), nil
}

// FEN writes the position, with an en passant square only if the capture is legal.
func (p *Position) FEN() string {
	text := make([]byte, 0, 96)
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch piece := p.At(SquareAt(file, rank)); {
			case piece != 0:
				text = append(text, " PNBRQK  pnbrqk"[piece])
			case file > 0 && p.At(SquareAt(file-1, rank)) == 0:
				text[len(text)-1]++
			default:
				text = append(text, '1')
			}
		}
		text = append(text, '/')
	}
	castling, passed := "", "-"
	for i, letter := range castlingLetters {
		if p.castlers.Has(castlingHome(i)) {
			castling += string(letter)
		}
	}
	if castling == "" {
		castling = "-"
	}
	if p.enPassant != NoSquare {
		passed = p.enPassant.String()
	}
	return fmt.Sprintf("%s %c %s %s %d %d", text[:len(text)-1], "wb"[p.turn], castling, passed, p.clock, p.number)
}

// MarshalBinary stores the position as its FEN.
func (p *Position) MarshalBinary() ([]byte, error) { return []byte(p.FEN()), nil }

// UnmarshalBinary reads what MarshalBinary wrote.
func (p *Position) UnmarshalBinary(fen []byte) (err error) {
	*p, err = ParseFEN(string(fen))
	return err
}

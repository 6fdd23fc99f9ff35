package chessboard

import (
	"strings"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/words"
)

// Tell puts an event in a sentence.
func (Board) Tell(event games.Event, scene render.Scene) string {
	key, name, n := "chess.event."+event.Kind, scene.Name(event.Seat), event.Numbers
	switch {
	case event.Kind == "check":
		return scene.Say(key, "Name", name)
	case event.Kind == "claim":
		return scene.Say(key, "Name", name, "Reason", render.Reason(scene.Language, "chess", games.Reason(event.Text)))
	case event.Kind == "promotion" && len(n) == 1:
		return scene.Say(key, "Piece", pieceName(chess.Kind(n[0]), scene.Language))
	case len(n) != 4 || !scene.Has(key):
		return ""
	}
	args := []any{
		"Name", name, "Move", notation(event.Text, scene.Language),
		"Piece", thePiece(chess.Kind(n[0]), scene.Language), "From", chess.Square(n[1]), "To", chess.Square(n[2]),
	}
	if victim := chess.Kind(n[3]); victim != chess.NoKind {
		args = append(args, "Victim", thePiece(victim, scene.Language))
	}
	return scene.Say(key, args...)
}

// Label gives a move in notation and in words: "Nf3: knight g1 to f3".
func (Board) Label(v chess.View, move string, scene render.Scene) string {
	const longestLabel = 80
	m, ok := readMove(v, move)
	switch {
	case !ok:
		return render.Clip(render.Clean(move), longestLabel)
	case m == chess.Claim:
		return scene.Say("chess.button.claim")
	}
	return notation(v.SAN(m), scene.Language) + ": " + describe(&v.Position, m, scene.Language)
}

func readMove(v chess.View, move string) (chess.Move, bool) {
	m, err := chess.Rules{}.Parse(v, move)
	return m, err == nil
}

// describe puts a legal move in words.
func describe(p *chess.Position, m chess.Move, l words.Language) string {
	if wing := castling(p, m); wing != "" {
		return l.Say("chess.label." + wing)
	}
	parts := []string{l.Say("chess.label.move", "Piece", pieceName(p.At(m.From()).Kind(), l), "From", m.From(), "To", m.To())}
	if p.Victim(m) != chess.NoKind {
		parts = append(parts, takes(p, m, l))
	}
	if kind := m.Promotion(); kind != chess.NoKind {
		parts = append(parts, l.Say("chess.label.becomes", "Piece", pieceName(kind, l)))
	}
	return strings.Join(parts, ", ")
}

// takes says what a capture takes.
func takes(p *chess.Position, m chess.Move, l words.Language) string {
	if p.At(m.To()) == 0 {
		return l.Say("chess.label.takes_en_passant")
	}
	return l.Say("chess.label.takes", "Piece", pieceName(p.Victim(m), l))
}

// castling is "castle_short" or "castle_long", and empty for any other move.
func castling(p *chess.Position, m chess.Move) string {
	if p.At(m.From()).Kind() == chess.King {
		switch m.To() - m.From() {
		case 2:
			return "castle_short"
		case -2:
			return "castle_long"
		}
	}
	return ""
}

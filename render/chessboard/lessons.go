package chessboard

import (
	"slices"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/render"
	"spelbord/render/words"
)

// Lessons are the rules in five pages.
func (b Board) Lessons(l words.Language) []render.Lesson {
	scene := render.Scene{Language: l, Names: []string{sideName(chess.White, l), sideName(chess.Black, l)}}
	page := func(name string, picture []byte) render.Lesson {
		key := "chess.lesson." + name
		lesson := render.Lesson{Title: l.Say(key + ".title"), Text: l.Say(key + ".text"), Picture: picture}
		if picture != nil {
			lesson.Alt = l.Say(key + ".alt")
		}
		return lesson
	}
	knight := example("4k3/3pp3/5p2/8/4N3/8/3PPP2/4K3 w - - 0 1")
	leaps := slices.DeleteFunc(knight.Moves, func(m chess.Move) bool { return knight.Position.At(m.From()).Kind() != chess.Knight })
	castle := example("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4")
	stalemate := example("7k/5K2/6Q1/8/8/8/8/8 b - - 0 1")
	stalemate.Result.Reason = chess.Stalemate
	return []render.Lesson{
		page("goal", b.Picture(example(chess.StartFEN), scene)),
		page("pieces", reachPicture(knight, leaps, scene)),
		page("special", b.Point(castle, "O-O", scene)),
		page("draws", b.Picture(stalemate, scene)),
		page("playing", nil),
	}
}

// example is a position that is part of the program, so a fault in it is a bug.
func example(fen string) chess.View {
	p, err := chess.ParseFEN(fen)
	if err != nil {
		panic("chessboard: " + fen + ": " + err.Error())
	}
	return chess.Rules{}.View(&chess.State{Position: p}, games.Spectator())
}

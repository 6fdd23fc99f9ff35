package chessboard

import (
	"cmp"
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/chess"
	"spelbord/render"
)

// A draft is pickPiece, the square of the chosen piece ("e7"), or that and its
// target when only the promotion is left to choose ("e7e8").
const pickPiece = "pieces"

const (
	rowWidth = 5
	// mostButtons fill a panel's five rows. A queen can have 27 moves.
	mostButtons   = 5 * rowWidth
	longestDetail = 100
)

// Controls is a menu of the pieces that can move, and a button for a claim.
func (Board) Controls(v chess.View, scene render.Scene) render.Controls {
	if v.Over() {
		return render.Controls{}
	}
	menu := render.Menu{Prompt: scene.Say("chess.menu.piece"), Choices: pieceChoices(v, scene)}
	controls := render.Controls{Menus: []render.Menu{menu}}
	if v.Claim != "" {
		claim := render.Choice{Label: scene.Say("chess.button.claim"), Move: v.SAN(chess.Claim), Style: render.Primary}
		controls.Buttons = [][]render.Choice{{claim}}
	}
	return controls
}

// Panel asks for what a draft lacks: the piece, its square, or the promotion.
func (Board) Panel(v chess.View, draft string, scene render.Scene) (render.Panel, error) {
	moves := slices.DeleteFunc(slices.Clone(v.Moves), func(m chess.Move) bool { return !strings.HasPrefix(m.UCI(), draft) })
	switch {
	case v.Over() || v.Seat != int(v.Position.Turn()):
	case draft == pickPiece:
		return piecePanel(v, scene), nil
	case len(moves) > 0 && len(draft) == len("e7"):
		return squarePanel(v, moves, scene), nil
	case len(moves) > 1 && len(draft) == len("e7e8"):
		return promotionPanel(v, moves, scene), nil
	}
	return render.Panel{}, games.Refuse("stale_choice")
}

// pieceChoices lists the pieces that can move, pawns first and file by file.
func pieceChoices(v chess.View, scene render.Scene) []render.Choice {
	var reach [64]chess.Squares
	var origins []chess.Square
	for _, m := range v.Moves {
		if reach[m.From()] == 0 {
			origins = append(origins, m.From())
		}
		reach[m.From()] |= m.To().Set()
	}
	slices.SortFunc(origins, func(a, b chess.Square) int {
		return cmp.Or(cmp.Compare(v.Position.At(a).Kind(), v.Position.At(b).Kind()), byName(a, b))
	})
	choices := make([]render.Choice, len(origins))
	for i, from := range origins {
		targets := scene.Say("chess.menu.to") + " " + strings.Join(squareNames(reach[from]), ", ")
		choices[i] = render.Choice{
			Label:  capital(pieceName(v.Position.At(from).Kind(), scene.Language)) + " " + from.String(),
			Detail: render.Clip(targets, longestDetail),
			Draft:  from.String(),
		}
	}
	return choices
}

func byName(a, b chess.Square) int {
	return cmp.Or(cmp.Compare(a.File(), b.File()), cmp.Compare(a.Rank(), b.Rank()))
}

// piecePanel is where Back leads. It has buttons, which save a tap.
func piecePanel(v chess.View, scene render.Scene) render.Panel {
	buttons := pieceChoices(v, scene)
	for i := range buttons {
		buttons[i].Detail = ""
	}
	return render.Panel{
		Text:     scene.Say("chess.panel.piece"),
		Picture:  Board{}.Picture(v, scene),
		Alt:      Board{}.Alt(v, scene),
		Controls: render.Controls{Buttons: render.Rows(buttons, rowWidth-1)},
	}
}

// squarePanel offers the moves of one piece.
func squarePanel(v chess.View, moves []chess.Move, scene render.Scene) render.Panel {
	slices.SortFunc(moves, func(a, b chess.Move) int { return byName(a.To(), b.To()) })
	moves = slices.CompactFunc(moves, func(a, b chess.Move) bool { return a.To() == b.To() })
	choices, targets := make([]render.Choice, len(moves)), make([]string, len(moves))
	for i, m := range moves {
		choices[i], targets[i] = squareChoice(v, m, scene), m.To().String()
	}
	from := moves[0].From()
	piece := thePiece(v.Position.At(from).Kind(), scene.Language)
	panel := render.Panel{
		Text:    scene.Say("chess.panel.square", "Piece", piece, "Square", from),
		Picture: reachPicture(v, moves, scene),
		Alt:     capital(scene.Say("chess.panel.reach", "Piece", piece, "Square", from, "Squares", scene.List(targets))),
	}
	back := render.Choice{Label: scene.Say("chess.button.back"), Draft: pickPiece}
	switch {
	case len(choices) <= mostButtons-rowWidth:
		panel.Buttons = append(render.Rows(choices, rowWidth), []render.Choice{back})
	case len(choices) < mostButtons:
		panel.Buttons = render.Rows(append(choices, back), rowWidth)
	default:
		half := len(choices) / 2
		for _, span := range [][2]int{{0, half}, {half, len(choices)}} {
			prompt := scene.Say("chess.menu.squares", "First", targets[span[0]], "Last", targets[span[1]-1])
			panel.Menus = append(panel.Menus, render.Menu{Prompt: prompt, Choices: choices[span[0]:span[1]]})
		}
		panel.Buttons = [][]render.Choice{{back}}
	}
	return panel
}

func squareChoice(v chess.View, m chess.Move, scene render.Scene) render.Choice {
	choice := render.Choice{Label: m.To().String(), Style: render.Primary}
	if m.Promotion() == chess.NoKind {
		choice.Move = v.SAN(m)
	} else {
		choice.Draft = m.From().String() + m.To().String()
	}
	if wing := castling(&v.Position, m); wing != "" {
		choice.Label += " (" + scene.Say("chess.label."+wing) + ")"
	} else if v.Position.Victim(m) != chess.NoKind {
		choice.Label += " (" + takes(&v.Position, m, scene.Language) + ")"
		choice.Style = render.Success
	}
	return choice
}

// promotionPanel offers the four pieces, the queen first.
func promotionPanel(v chess.View, moves []chess.Move, scene render.Scene) render.Panel {
	slices.SortFunc(moves, func(a, b chess.Move) int { return cmp.Compare(b.Promotion(), a.Promotion()) })
	pieces := make([]render.Choice, len(moves))
	for i, m := range moves {
		pieces[i] = render.Choice{Label: capital(pieceName(m.Promotion(), scene.Language)), Move: v.SAN(m), Style: render.Primary}
	}
	back := render.Choice{Label: scene.Say("chess.button.back"), Draft: moves[0].From().String()}
	return render.Panel{
		Text:     scene.Say("chess.panel.promotion", "Square", moves[0].To()),
		Controls: render.Controls{Buttons: [][]render.Choice{pieces, {back}}},
	}
}

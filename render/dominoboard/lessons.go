package dominoboard

import (
	"strings"

	"spelbord/games/domino"
	"spelbord/render"
	"spelbord/render/canvas"
	"spelbord/render/words"
)

// Lessons implements [render.Board].
func (Board) Lessons(language words.Language) []render.Lesson {
	scene := render.Scene{Language: language}
	page := func(name string, example ...domino.View) render.Lesson {
		lesson := render.Lesson{Title: scene.Say("domino.title." + name), Text: scene.Say("domino.lesson." + name)}
		for _, v := range example {
			lesson.Picture, lesson.Alt = examplePicture(v, scene), strings.Join(layoutLines(v, scene), " ")
		}
		return lesson
	}
	laid := func(a, b int, arm domino.Arm) domino.Turn {
		return domino.Turn{Kind: domino.Laid, Tile: domino.NewTile(a, b), Arm: arm}
	}
	block := domino.Public{Variant: domino.Block, Target: 100, Round: 1, Turns: []domino.Turn{
		laid(6, 3, domino.Right), laid(3, 3, domino.Right), laid(6, 2, domino.Left), laid(3, 5, domino.Right),
	}}
	fives := domino.Public{Variant: domino.Fives, Target: 200, Round: 1, Turns: []domino.Turn{
		laid(5, 5, domino.Right), laid(5, 0, domino.Right), laid(5, 3, domino.Left), laid(5, 2, domino.Up),
	}}
	return []render.Lesson{
		page("block", domino.View{Public: block}),
		page("fives", domino.View{Public: fives, Boneyard: 14}),
		page("playing"),
	}
}

// examplePicture is a layout without any players.
func examplePicture(v domino.View, scene render.Scene) []byte {
	t := newTable(v)
	box := canvas.Box(canvas.Margin, canvas.Margin, feltWidth, t.height()+2*stripHeight)
	c := palette().Canvas(canvas.Width, box.Max.Y+canvas.Margin)
	drawFelt(c, box, v, t, scene.Say("domino.round", "Round", v.Round), scene)
	return c.PNG()
}

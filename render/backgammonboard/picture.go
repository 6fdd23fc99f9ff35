package backgammonboard

import (
	"image"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/render"
	"spelbord/render/canvas"
)

// Picture implements [render.Board].
func (Board) Picture(v backgammon.View, scene render.Scene) []byte {
	p := newPicture(v, scene)
	p.checkers(v.Last.Seat, v.Last.Steps, moved)
	p.dice(nil)
	return p.PNG()
}

// preview shows a half-made play.
func preview(v backgammon.View, draft backgammon.Draft, scene render.Scene) []byte {
	p := newPicture(afterDraft(v, draft), scene)
	p.checkers(v.Turn, draft.Steps, drafted)
	p.dice(draft.Steps)
	return p.PNG()
}

type picture struct {
	*canvas.Canvas
	*art
	layout
	view backgammon.View
}

// newPicture draws all but the checkers and the dice.
func newPicture(v backgammon.View, scene render.Scene) picture {
	p := picture{art: loadArt(), layout: layout{backgammon.Light}, view: v}
	if scene.Facing == backgammon.Dark {
		p.facing = backgammon.Dark
	}
	p.Canvas = p.grounds[p.facing][numberedFor(v, scene)]().Canvas(height)
	for seat := range 2 {
		p.namePlate(seat, scene)
	}
	p.cube()
	return p
}

func (p picture) namePlate(seat int, scene render.Scene) {
	v := &p.view
	note := scene.Say("backgammon.pips", "Count", v.Sides[seat].Pips())
	if v.IsCrawford() && v.Length > 1 && v.Score[seat] == v.Length-1 && v.Phase != backgammon.Over {
		note = "Crawford · " + note
	}
	style := canvas.Style{Font: canvas.Regular(canvas.SmallSize + 2), Color: canvas.Muted, Align: canvas.Right}
	plate := canvas.Plate{
		Name: canvas.Name(scene.PlainName(seat), colourName(seat, scene)), Icon: p.icons[seat],
		Reserve: style.Font.Width(note), ToMove: v.Mover() == seat,
		Winner: v.Phase == backgammon.Over && v.Result.Winner == seat,
	}
	switch {
	case v.Length > 0:
		plate.Detail = strconv.Itoa(v.Score[seat]) + "/" + strconv.Itoa(v.Length)
	case plate.Winner:
		plate.Detail = "+" + strconv.Itoa(v.Score[seat])
	}
	p.Text(p.Plate(p.plate(seat), plate), note, style)
}

// cube lies on the bar: in the middle, or at its owner's end. While a double
// waits for an answer it lies on the board, turned to the new stake.
func (p picture) cube() {
	v := &p.view
	if !v.HasCube || v.IsCrawford() {
		return
	}
	at, size, value, colour := image.Pt(p.column(barColumn), middle), cubeSize-4, v.Cube, ivory
	switch {
	case v.Phase == backgammon.Doubled:
		at, size, value, colour = p.half(v.Turn), dieSize, 2*v.Cube, canvas.ToMove
	case v.Owner != games.Nobody:
		at.Y = edge(v.Owner == p.facing, cubeSize/2)
	}
	p.RoundRect(around(at, size, size), 6, colour)
	text, font := cubeFace(value), size*2/3
	for canvas.Bold(font).Width(text) > size-4 {
		font--
	}
	write(p.Canvas, at, text, font, ebony)
}

// cubeFace gives a stake too long for the cube as a power of two.
func cubeFace(value int) string {
	if value < 1000 {
		return strconv.Itoa(value)
	}
	return "2" + strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, strconv.Itoa(bits.Len(uint(value))-1))
}

// checkers draws both sides, and as arrows the steps that one of them has made.
func (p picture) checkers(mover int, steps []backgammon.Step, m mark) {
	var arrived, hit [backgammon.Bar + 1]int
	before := p.view.Sides[mover]
	for _, route := range backgammon.Routes(steps) {
		end := route[len(route)-1].To
		arrived[end]++
		before[end]--
		before[route[0].From]++
	}
	hops := p.hops(mover, before, steps)
	for _, hop := range hops {
		if hop.hit {
			hit[backgammon.Bar]++
			drawCentred(p.Canvas, p.burst, hop.to)
		}
		if hop.first {
			p.Stamp(p.trace, hop.from.X-checkerSize/2, hop.from.Y-checkerSize/2, ebony)
		}
	}
	p.side(1-mover, &hit, wasHit)
	p.side(mover, &arrived, m)
	p.arrows(hops, m)
}

// side draws a seat's checkers, with a mark on so many from the top of each place.
func (p picture) side(seat int, marked *[backgammon.Bar + 1]int, m mark) {
	side := &p.view.Sides[seat]
	p.tray(seat, marked[backgammon.Off], m)
	for place := 1; place <= backgammon.Bar; place++ {
		count := int(side[place])
		shown := min(count, room(place))
		for n := range shown {
			sprite := p.art.checkers[seat][unmarked]
			if n >= shown-marked[place] {
				sprite = p.art.checkers[seat][m]
			} else if place == backgammon.Bar && seat == backgammon.Dark {
				sprite = p.barred
			}
			drawCentred(p.Canvas, sprite, p.spot(seat, place, n))
		}
		if count > shown {
			write(p.Canvas, p.spot(seat, place, shown), strconv.Itoa(count), 23-count/10*4, coloursOf(seat).ink)
		}
	}
}

func (p picture) tray(seat, marked int, m mark) {
	count, c := int(p.view.Sides[seat][backgammon.Off]), coloursOf(seat)
	for n := range count {
		slab := around(p.spot(seat, backgammon.Off, n), checkerSize-2, slabPitch-3)
		switch {
		case n >= count-marked:
			p.Fill(slab, m.colour())
			p.Fill(slab.Inset(4), ebony)
		case seat == backgammon.Light:
			p.Fill(slab, c.body)
		default:
			p.Fill(slab, silver)
			p.Fill(slab.Inset(2), c.body)
		}
	}
	if count > 0 {
		write(p.Canvas, p.spot(seat, backgammon.Off, backgammon.Checkers+1), strconv.Itoa(count), 23, ivory)
	}
}

// dice draws one roll: the one that is to be played, less the dice that some steps
// have used, or until there is one the roll that was played last, in outline.
func (p picture) dice(used []backgammon.Step) {
	const pitch = dieSize + 10
	v := &p.view
	seat, roll, left := v.Turn, v.Dice, v.Dice.Moves()
	if roll[0] == 0 {
		seat, roll, left = v.Last.Seat, v.Last.Dice, nil
	}
	if roll[0] == 0 || v.Phase == backgammon.Doubled {
		return
	}
	for _, step := range used {
		if i := slices.Index(left, int(step.Die)); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	at, counted := p.half(seat).Sub(image.Pt(pitch/2, 0)), roll.Doubles() && len(left) > 0
	if counted {
		at.X -= pitch / 2
	}
	for i, face := range roll {
		sprite := p.art.dice[seat][face-1]
		if !slices.Contains(left, face) || roll.Doubles() && len(left) <= 2*i {
			sprite = p.spent[face-1]
		}
		drawCentred(p.Canvas, sprite, at)
		at.X += pitch
	}
	if counted { // doubles say how many steps are left
		p.RoundRect(around(at, dieSize-4, 44), 22, darkWood)
		write(p.Canvas, at, "×"+strconv.Itoa(len(left)), 30, ivory)
	}
}

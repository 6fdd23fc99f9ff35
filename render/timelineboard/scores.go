package timelineboard

import (
	"fmt"
	"image"
	"strconv"

	"spelbord/games/timeline"
	"spelbord/render/canvas"
)

const (
	plateHeight = 50
	mostPlates  = 8
	noteHeight  = 32
)

// scores is a plate for each seat, or for a party's best.
func (p *painter) scores() band {
	shown, columns := standings(p.view, mostPlates), 1
	if len(shown) > 3 {
		columns = 2
	}
	note := ""
	if rest := len(p.view.Players) - len(shown); rest > 0 {
		note = p.scene.Say("timeline.score.others", "Count", rest)
	} else if len(shown) == 0 {
		note = p.scene.Say("timeline.score.none")
	}
	plates := divideUp(len(shown), columns) * (plateHeight + margin)
	height := plates - margin
	if note != "" {
		height = plates + noteHeight
	}

	return band{height, func(top int) {
		width := (inner+margin)/columns - margin
		for i, s := range shown {
			p.plate(canvas.Box(margin+i%columns*(width+margin), top+i/columns*(plateHeight+margin), width, plateHeight), s, columns == 1)
		}
		p.Text(canvas.Box(margin, top+plates, inner, noteHeight), note,
			canvas.Style{Font: canvas.Regular(22), Color: canvas.Muted, Align: canvas.Center})
	}}
}

func (p *painter) plate(box image.Rectangle, s standing, wide bool) {
	const slot, mostSlots, heartStep = 18, 15, iconSize + margin
	v, player := p.view, p.view.Players[s.seat]
	plate := canvas.Plate{
		Name: p.name(s.seat), Detail: strconv.Itoa(player.Score()), Out: player.Left > 0,
		ToMove: !v.Over() && s.seat == v.Turn, Winner: v.Over() && s.place == 1 && v.Mode != timeline.Solo,
	}
	slots := 0
	switch {
	case player.Left > 0:
		plate.Detail = "–"
	case v.Mode == timeline.Solo:
		plate.Reserve = timeline.Lives*heartStep + 60
	case v.Mode == timeline.Classic:
		plate.Detail = fmt.Sprintf("%d/%d", player.Score(), v.Target)
		if wide && v.Target <= mostSlots {
			slots, plate.Reserve = v.Target, v.Target*slot+40
		}
	}
	p.Plate(box, plate)

	// Both rows end at a fixed place, so that they line up from plate to plate.
	right, middle := box.Max.X-112, box.Min.Y+plateHeight/2
	for i := range slots {
		card := canvas.Box(right-(slots-i)*slot, middle-11, slot-4, 22)
		switch {
		case i < player.Score():
			p.Fill(card, paper)
		case i < len(player.Cards):
			p.Frame(card, 0, 3, canvas.LastMove)
		default:
			p.Fill(canvas.Box(card.Min.X, card.Max.Y-4, card.Dx(), 4), axis)
		}
	}
	for i := range v.Lives {
		p.Stamp(p.heart, right-(i+1)*heartStep+pad, middle-iconSize/2, canvas.Alert)
	}
}

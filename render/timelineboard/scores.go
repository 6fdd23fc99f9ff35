package timelineboard

import (
	"fmt"
	"image"
	"strconv"

	"spelbord/games/timeline"
	"spelbord/render/canvas"
)

const (
	plateHeight = 42
	plateStep   = plateHeight + 6
	partyPlates = 5
	noteHeight  = 30
)

// scores is a plate for each seat, or for a party's best.
func (p *painter) scores() band {
	shown := standings(p.view, partyPlates)
	columns := min(max(len(shown), 1), 2)
	if len(shown) > 4 && len(p.view.Line()) > 10 {
		columns = 3 // a long line needs the height more than the names need the width
	}
	note := ""
	if rest := ranked(p.view) - len(shown); rest > 0 {
		note = p.scene.Say("timeline.score.others", "Count", rest)
	} else if len(shown) == 0 {
		note = p.scene.Say("timeline.score.none")
	}
	bottom := margin + divideUp(len(shown), columns)*plateStep
	height := bottom + 2
	if note != "" {
		height += noteHeight
	}

	return band{height, func() {
		width := (inner+margin)/columns - margin
		for i, s := range shown {
			p.plate(canvas.Box(margin+i%columns*(width+margin), margin+i/columns*plateStep, width, plateHeight), s, columns == 3)
		}
		p.Text(canvas.Box(margin, bottom-2, inner, noteHeight), note,
			canvas.Style{Font: canvas.Regular(22), Color: lightGrey, Align: canvas.Center})
	}}
}

func (p *painter) plate(box image.Rectangle, s standing, narrow bool) {
	const heartStep = iconSize + margin
	v, player := p.view, p.view.Players[s.seat]
	plate := canvas.Plate{
		Name: p.name(s.seat), Detail: strconv.Itoa(player.Score()), Out: player.Left > 0,
		ToMove: !v.Over() && s.seat == v.Turn, Winner: v.Over() && s.place == 1 && v.Mode != timeline.Solo,
	}
	switch {
	case player.Left > 0:
		plate.Detail = "–"
	case v.Mode == timeline.Solo:
		plate.Reserve = timeline.Lives * heartStep
	case v.Mode == timeline.Classic && !narrow:
		plate.Detail = fmt.Sprintf("%d/%d", player.Score(), v.Target)
	}
	free := p.Plate(box, plate)
	for i := range v.Lives {
		p.Stamp(p.heart, free.Max.X-(i+1)*heartStep, box.Min.Y+(plateHeight-iconSize)/2, coral)
	}
}

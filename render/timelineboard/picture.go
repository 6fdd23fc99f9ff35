package timelineboard

import (
	"image"
	"slices"

	"spelbord/games/timeline"
	"spelbord/render"
	"spelbord/render/canvas"
)

const (
	margin = canvas.Margin
	inner  = canvas.Width - 2*margin
	pad    = 14

	// A line of more than shortLine cards may take more bytes than other boards. Up
	// to middleLine cards it still cuts long events rather than do so.
	shortLine, middleLine = 15, 20
	longLineBytes         = 60_000
)

// painter draws one picture.
type painter struct {
	*canvas.Canvas // of the band that is being drawn
	*art
	view   timeline.View
	scene  render.Scene
	title  string // above the line
	reveal *timeline.Reveal
	trim   trim

	asksParty bool
}

// trim is how much a picture leaves to the message. Lettering is what takes
// bytes, and long cards, long names and a long timeline can come together.
type trim int

const (
	trimNothing trim = iota
	trimRows         // the line is set in its smallest letters
	trimEvents       // and its events get half their width
	trimCards        // the two large cards are not written out
	trimLine         // and the line has only its years
)

// band is a strip across the picture. Each knows its height before it is drawn,
// so that the line can be given the room that is left.
type band struct {
	height int
	draw   func()
}

// Picture shows, from the top: the card just revealed, the card in question, the
// timeline in play and the scores, which a party leaves out while it answers.
func (Board) Picture(v timeline.View, scene render.Scene) []byte {
	p := painter{art: loadArt(), view: v, scene: scene, reveal: featured(v, scene)}
	p.title = heading(v, scene, p.name)
	p.asksParty = v.Mode == timeline.Party && v.Question != nil
	if p.asksParty {
		return p.picture(band{margin, func() {}})
	}
	return p.picture(p.scores())
}

// LinePicture draws a timeline that belongs to no table, under a plain title and
// without scores. The view needs only its Piles, its Line, and any Question and
// Last.
func LinePicture(v timeline.View, title string, scene render.Scene) []byte {
	p := painter{art: loadArt(), view: v, scene: scene, title: title, reveal: v.Last}
	return p.picture(band{margin, func() {}})
}

func (p *painter) picture(foot band) []byte {
	aim, mostBytes := canvas.MaxBytes, canvas.MaxBytes
	if len(p.view.Line()) > shortLine {
		mostBytes = longLineBytes
	}
	if len(p.view.Line()) > middleLine {
		aim = longLineBytes
	}
	for footStrip := p.strip(foot); ; p.trim++ {
		var bands []band
		if p.reveal != nil {
			bands = append(bands, p.revealed(*p.reveal))
		}
		if p.view.Question != nil {
			bands = append(bands, p.question(*p.view.Question))
		}
		const framing = 200 // of the PNG file
		used, bytes := foot.height+headingHeight, aim-footStrip.Bytes()-framing
		var strips []*canvas.Strip
		for _, b := range bands {
			strip := p.strip(b)
			strips, used, bytes = append(strips, strip), used+b.height, bytes-strip.Bytes()
		}
		picture := p.palette.Stack(slices.Concat(strips, p.line(used, bytes), []*canvas.Strip{footStrip})...)
		if len(picture) <= mostBytes || p.trim == trimLine {
			return picture
		}
	}
}

// tallest is the height that a picture tries to keep within. Discord shrinks a
// taller one, and its text with it. A party's question must also share a phone's
// screen with its buttons.
func (p *painter) tallest() int {
	if p.asksParty {
		return 760
	}
	return canvas.Width * 3 / 2
}

func (p *painter) strip(b band) *canvas.Strip {
	p.Canvas = p.palette.Canvas(canvas.Width, b.height)
	b.draw()
	return p.Strip()
}

// wording is a large card's text, or where to find it if it cannot be drawn.
func (p *painter) wording(card timeline.Question) string {
	if text := card.In(string(p.scene.Language)); canvas.CanDraw(text) && p.trim < trimCards {
		return text
	}
	return p.scene.Say("timeline.picture.see_message")
}

// event is a placed card's text, or where to find it if the font lacks its script.
func (p *painter) event(card timeline.Placed) string {
	text := card.Text.In(string(p.scene.Language))
	if text == "" || canvas.CanDraw(text) {
		return text
	}
	return p.scene.Say("timeline.picture.see_more")
}

func (p *painter) name(seat int) string {
	return canvas.Name(p.scene.PlainName(seat), p.scene.Say("word.player", "Number", seat+1))
}

// block is a text that has been broken into lines.
type block struct {
	font  canvas.Font
	step  int
	lines []string
}

// wrap breaks a text into at most so many lines, set a little closer than usual.
func wrap(text string, size, width, most int) block {
	font := canvas.Regular(size)
	return block{font, size * 7 / 6, font.Wrap(text, width, most)}
}

func (b block) height() int { return len(b.lines) * b.step }

// write draws a block halfway down a box.
func (p *painter) write(box image.Rectangle, b block, color canvas.Color) {
	const overhang = 4 // for accents and tails
	top := box.Min.Y + (box.Dy()-b.height())/2
	for i, line := range b.lines {
		p.Text(canvas.Box(box.Min.X, top+i*b.step-overhang, box.Dx(), b.step+2*overhang), line, canvas.Style{Font: b.font, Color: color})
	}
}

// card draws a card's outline: a stub in a colour, and beside it a face.
func (p *painter) card(box image.Rectangle, stub, radius int, color canvas.Color) {
	p.RoundRect(canvas.Box(box.Min.X, box.Min.Y, stub+radius, box.Dy()), radius, color)
	p.RoundRect(image.Rect(box.Min.X+stub, box.Min.Y, box.Max.X, box.Max.Y), radius, paper)
	p.Fill(canvas.Box(box.Min.X+stub, box.Min.Y, radius, box.Dy()), paper)
}

// question is the card that is to be placed.
func (p *painter) question(card timeline.Question) band {
	const stub, titleHeight, width = 76, 26, inner - 76 - 2*pad
	text := wrap(p.wording(card), 26, width, 0)
	if len(text.lines) > 3 {
		text = wrap(p.wording(card), 22, width, 5)
	}
	title := canvas.Name(categoryOf(p.view, card, p.scene), "")
	box := canvas.Box(margin, margin, inner, titleHeight+max(text.height(), 2*text.step-pad)+2*margin)

	return band{box.Max.Y, func() {
		color := suit(p.view.Piles[card.Pile].Category)
		p.card(box, stub, canvas.Radius, color)
		p.Text(canvas.Box(margin, margin, stub, box.Dy()), "?", canvas.Style{Font: canvas.Bold(52), Color: paper, Align: canvas.Center})
		body := canvas.Box(margin+stub+pad, box.Min.Y+6, width, box.Dy()-2*margin)
		if title != "" {
			p.Text(canvas.Box(body.Min.X, body.Min.Y, width, titleHeight), title, canvas.Style{Font: canvas.Bold(canvas.SmallSize), Color: color})
			body.Min.Y += titleHeight
		}
		p.write(body, text, ink)
	}}
}

package canvas_test

import (
	"slices"
	"strings"
	"testing"

	"spelbord/render/canvas"
	"spelbord/render/canvas/canvastest"
)

func TestTextStaysInItsBox(t *testing.T) {
	p := newPalette()
	for _, name := range canvastest.HostileNames() {
		for _, align := range []canvas.Align{canvas.Left, canvas.Center, canvas.Right} {
			for _, width := range []int{0, 9, 120} {
				box := canvas.Box(30, 30, width, 20)
				style := canvas.Style{Font: canvas.Bold(26), Color: canvas.Bright, Align: align}
				c := p.Canvas(180, 80)
				c.Text(box, name, style)
				c.Paragraph(box, name, style)
				if got := painted(decode(t, c)); !got.In(box) {
					t.Errorf("%q painted %v, outside %v", name, got, box)
				}
			}
		}
	}
}

func TestAlignment(t *testing.T) {
	font := canvas.Regular(26)
	spare := 200 - font.Width("Jam")
	for align, want := range map[canvas.Align]int{canvas.Left: 0, canvas.Center: spare / 2, canvas.Right: spare} {
		c := newPalette().Canvas(200, 40)
		width := c.Text(c.Bounds(), "Jam", canvas.Style{Font: font, Color: canvas.Bright, Align: align})
		if got := painted(decode(t, c)); got.Min.X < want || got.Min.X > want+1 || got.Dx() > width || got.Dx() < width-4 {
			t.Errorf("alignment %d painted %v, want %d px from x = %d", align, got, width, want)
		}
	}
}

func TestWhatIsDrawnOfAName(t *testing.T) {
	for _, test := range []struct {
		name, drawn string
		readable    bool
	}{
		{"Åsa Ødegård", "Åsa Ødegård", true},
		{"A\u030Asa", "Åsa", true},
		{"Гарри", "Гарри", true},
		{"\u202Eevil\u200B", "evil", true},
		{" two\n\nlines\x00 ", "two lines", true},
		{"Q" + strings.Repeat("\u0316\u0489", 50), "Q", true},
		{"🦊 Fox", "Fox", true},
		{"𝓕𝓪𝓷𝓬𝔂 Ｏｎｅ", "Fancy One", true},
		{"🦊", "", false},
		{"\u2800", "", false},
		{"", "", false},
		{"棋士1", "\uFFFD\uFFFD1", false},
		{"אב", "\uFFFD\uFFFD", false},
	} {
		if got := canvas.Bold(20).Fit(test.name, 999); got != test.drawn {
			t.Errorf("%q is drawn as %q, want %q", test.name, got, test.drawn)
		}
		if got := canvas.Name(test.name, "Player 2"); (got == test.name) != test.readable {
			t.Errorf("Name(%q) = %q", test.name, got)
		}
	}
}

func TestFitCutsOnlyWhatIsTooWide(t *testing.T) {
	const text = "Jättelångt namn ff"
	font := canvas.Bold(26)
	for width := range font.Width(text) + 2 {
		got := font.Fit(text, width)
		if font.Width(got) > width || (got == text) != (width >= font.Width(text)) {
			t.Fatalf("in %d px: %q, which is %d px", width, got, font.Width(got))
		}
		if got != text && got != "" && !strings.HasSuffix(got, "…") {
			t.Fatalf("in %d px: %q has no ellipsis", width, got)
		}
	}
}

func TestWrap(t *testing.T) {
	font := canvas.Regular(20)
	for _, test := range []struct {
		text, widest string
		maxLines     int
		want         []string
	}{
		{"one two three four", "three four", 0, []string{"one two", "three four"}},
		{"one two three four", "one two", 0, []string{"one two", "three", "four"}},
		{"Austria-Hungary", "Austria-Hun", 0, []string{"Austria-", "Hungary"}},
		{"00000000", "000", 0, []string{"000", "000", "00"}},
		{"0000 0000 0000", "0000", 2, []string{"0000", "00…"}},
		{"wide", "", 0, nil},
	} {
		if got := font.Wrap(test.text, font.Width(test.widest), test.maxLines); !slices.Equal(got, test.want) {
			t.Errorf("%q as wide as %q: got %q, want %q", test.text, test.widest, got, test.want)
		}
	}
}

func TestPlateKeepsItsReserve(t *testing.T) {
	box := canvas.Box(8, 8, 500, canvas.PlateHeight)
	for _, name := range canvastest.HostileNames() {
		c := newPalette().Canvas(520, 80)
		free := c.Plate(box, canvas.Plate{Name: name, Detail: "100", Reserve: 150, ToMove: true})
		got := decode(t, c)
		if painted(got) != box || free.Dx() < 150 {
			t.Errorf("%q: painted %v and left %v free", name, painted(got), free)
		}
		for x := free.Min.X; x < free.Max.X; x++ {
			if at(got, x, box.Min.Y+box.Dy()/2) != canvas.Raised {
				t.Fatalf("%q: the free part is painted at x = %d", name, x)
			}
		}
	}
}

package legend

import (
	"image"
	"testing"

	"spelbord/render/canvas"
)

func TestOnlyArrowsThatRunAlongOthersAreMoved(t *testing.T) {
	arrow := func(x0, y0, x1, y1 int) canvas.Arrow {
		return canvas.Arrow{From: image.Pt(x0, y0), To: image.Pt(x1, y1)}
	}
	others := []canvas.Arrow{arrow(0, 0, 300, 0), arrow(200, 20, 300, 20)}
	for name, c := range map[string]struct{ given, want canvas.Arrow }{
		"the same way":  {arrow(0, 0, 100, 0), arrow(0, 20, 100, 20)},
		"the other way": {arrow(100, 0, 0, 0), arrow(100, 20, 0, 20)},
		"along two":     {arrow(0, 0, 300, 0), arrow(0, 40, 300, 40)},
		"end to end":    {arrow(300, 0, 400, 0), arrow(300, 0, 400, 0)},
		"across":        {arrow(50, -50, 50, 50), arrow(50, -50, 50, 50)},
		"of no length":  {arrow(50, 0, 50, 0), arrow(50, 0, 50, 0)},
	} {
		if got := Apart(c.given, others, 20, image.Pt(200, 200)); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

package canvastest

import (
	"math"
	"testing"

	"spelbord/render/canvas"
)

// Sight is a kind of colour vision, as a matrix on linear RGB.
type Sight [3][3]float64

// Sights gives full colour vision and the three kinds of colour blindness, by
// the model of Machado, Oliveira and Fernandes (2009) at its full severity.
func Sights() map[string]Sight {
	return map[string]Sight{
		"full":         {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
		"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
		"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
		"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
	}
}

// luminance is how light a colour looks, from 0 to 1.
func (s Sight) luminance(c canvas.Color) (sum float64) {
	r, g, b, _ := c.RGBA()
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		sum += weight * min(max(s[i][0]*linear(r)+s[i][1]*linear(g)+s[i][2]*linear(b), 0), 1)
	}
	return sum
}

func linear(channel uint32) float64 {
	value := float64(channel) / 0xFFFF
	if value <= 0.04045 {
		return value / 12.92
	}
	return math.Pow((value+0.055)/1.055, 2.4)
}

// CheckContrast fails the test unless a colour has at least a contrast ratio
// against each ground, with every kind of sight. WCAG asks 3 of a shape.
func CheckContrast(tb testing.TB, least float64, color canvas.Color, grounds ...canvas.Color) {
	tb.Helper()
	for name, sight := range Sights() {
		for _, ground := range grounds {
			a, b := sight.luminance(color)+0.05, sight.luminance(ground)+0.05
			if ratio := max(a/b, b/a); ratio < least {
				tb.Errorf("%06X on %06X has the contrast %.1f with %s sight, want %.1f", uint32(color), uint32(ground), ratio, name, least)
			}
		}
	}
}

package canvas

import (
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusans"
)

func TestGlyphCacheIsBounded(t *testing.T) {
	face, drawn := parseTypeface(dejavusans.TTF), 0
	for letter := 'À'; drawn < glyphBudget*5/4; letter++ {
		drawn += face.glyph(letter, maxFontSize).bytes()
	}
	kept := 0
	for _, g := range face.glyphs {
		kept += g.bytes()
	}
	for i := range face.latest {
		if g := face.latest[i].Load(); g != nil && face.glyphs[g.key] != g {
			kept += g.bytes()
		}
	}
	if kept == 0 || kept > glyphBudget {
		t.Errorf("the cache holds %d bytes, want some but at most %d", kept, glyphBudget)
	}
}

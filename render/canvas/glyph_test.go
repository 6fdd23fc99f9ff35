package canvas

import (
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusans"
)

func TestGlyphCacheIsBounded(t *testing.T) {
	face, drawn := parseTypeface(dejavusans.TTF), 0
	for letter := 'À'; drawn < glyphBudget*5/4; letter++ {
		drawn += len(face.glyph(letter, maxFontSize).coverage)
	}
	kept := 0
	for _, g := range face.glyphs {
		kept += len(g.coverage)
	}
	if kept == 0 || kept > glyphBudget {
		t.Errorf("the cache holds %d bytes, want some but at most %d", kept, glyphBudget)
	}
}

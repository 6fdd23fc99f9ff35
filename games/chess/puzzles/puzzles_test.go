package puzzles_test

import (
	"strings"
	"testing"

	"spelbord/games/chess"
	"spelbord/games/chess/puzzles"
)

func read(t *testing.T, record string) puzzles.Puzzle {
	t.Helper()
	p, err := puzzles.Read(record)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheSetLastsTwoYears(t *testing.T) {
	all, positions, mates := puzzles.All(), map[uint64]bool{}, 0
	for _, record := range all {
		p := read(t, record)
		last := p.After(len(p.Line) - 1).Position
		switch final := p.Line[len(p.Line)-1]; {
		case p.EPD() != record:
			t.Errorf("%s\nis written back as\n%s", record, p.EPD())
		case p.Steps() < 2:
			t.Errorf("%s has only one move", p.ID)
		case p.Mates():
			mates++
		case last.Victim(final) == chess.NoKind && final.Promotion() == chess.NoKind:
			t.Errorf("%s ends before it has gained anything", p.ID)
		}
		positions[p.After(0).Position.Key()] = true
	}
	if len(positions) < len(all) || len(all) < 7*105 || mates < len(all)/10 || mates > len(all)/3 {
		t.Errorf("of %d puzzles, %d are different and %d are mates", len(all), len(positions), mates)
	}
}

func TestADamagedRecordIsAnError(t *testing.T) {
	whole := puzzles.All()[0]
	for _, record := range []string{"", whole[:len(whole)/2], strings.Replace(whole, "; pv ", "; pv Ka9 ", 1), strings.Replace(whole, "; pv ", "; c9 ", 1)} {
		if _, err := puzzles.Read(record); err == nil {
			t.Errorf("%q was read", record)
		}
	}
}

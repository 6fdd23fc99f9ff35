package present

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"spelbord/commands/catalog"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// verbatim is a board that tells an event by its text, and counts how often it is asked.
type verbatim struct {
	render.AnyBoard
	asked *int
}

func (b verbatim) Tell(event games.Event, _ render.Scene) string {
	*b.asked++
	return event.Text
}

func TestAStoryReadsTheSameWithoutTheEventsThatHaveNoRoom(t *testing.T) {
	random, asked, events := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range 500 {
		s := Shown{Table: &table.Table{Phase: table.Playing, ToMove: []int{0}}, Entry: catalog.Entry{Board: verbatim{asked: new(int)}}}
		for i := range random.IntN(41) {
			event := games.Event{Seat: random.IntN(2), Numbers: []int{i}, Text: strings.Repeat(string(rune('A'+i)), random.IntN(100))}
			s.Recent = append(s.Recent, event)
			if random.IntN(10) == 0 {
				s.News = append(s.News, table.News{Event: event, For: []int{random.IntN(2)}})
			}
		}
		all, lines, room := s.sentences(math.MaxInt), 1+random.IntN(mostLines), random.IntN(600)
		if got, want := s.uncut(), newsLine(all, 0); got != want {
			t.Fatalf("the urgent news is %q, want %q", got, want)
		}
		s.Entry.Board, events = verbatim{asked: &asked}, events+len(s.Recent)
		if got, want := s.story(strings.Repeat("\n", mostLines-lines), room), brief(all, lines, room); got != want {
			t.Fatalf("in %d lines and %d characters the story is %q, want %q", lines, room, got, want)
		}
	}
	if asked > events/2 {
		t.Errorf("%d of %d events were put into words, want at most half", asked, events)
	}
}

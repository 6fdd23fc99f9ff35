package commands_test

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/games/timeline"
	"spelbord/render"
)

// timelineView is the person's game as all see it, and the card that is open.
func (p *person) timelineView() (timeline.View, games.Card) {
	stored := p.table()
	_, state, err := host.Position(stored)
	p.r.must(err)
	_, log, err := p.r.host.PastGame(host.Ref{Guild: stored.Guild, ID: stored.ID}, func(*table.Table) error { return nil })
	p.r.must(err)
	var open games.Card
	for _, entry := range log {
		for _, dealt := range entry.Dealt {
			open = dealt.Card
		}
	}
	return state.View(games.Spectator()).(timeline.View), open
}

// place answers the open card rightly or wrongly, and gives it. A card of the same
// year as the only one on the line cannot be placed wrongly.
func (p *person) place(right bool) (card games.Card, possible bool) {
	view, card := p.timelineView()
	gaps := view.Line().Gaps()
	for _, gap := range gaps {
		if gap.Holds(timeline.DateOf(card)) == right {
			p.move(timeline.Move{Gap: gap}.String())
			return card, true
		}
	}
	p.move("1")
	p.move("secure")
	return card, false
}

func TestAComputersRunNeverReplacesAPlayersReveal(t *testing.T) {
	for _, computers := range []int{1, 7} {
		for _, pictures := range []bool{true, false} {
			t.Run(fmt.Sprint(computers, pictures), func(t *testing.T) {
				r := newRoom(t)
				ann := r.person("Ann")
				if !pictures {
					ann.Lacks = []chat.Permission{chat.AttachFiles}
				}
				ann.run("play timeline", "computers", computers, "level", "hard", "target", 50)
				for turn := 0; turn < 6 && ann.table().Phase == table.Playing; turn++ {
					card, missed := ann.place(false)
					if !missed {
						continue
					}
					view, _ := ann.timelineView()
					r.equal("a computer has answered since", view.Last.Seat != ann.table().SeatOf(ann.User.ID), true)
					board := ann.board()
					r.says(board, "Ann says", render.Escape(card.In("en")))
					r.equal("the card to report", ann.table().Cards.Revealed, []int{card.ID})
					if !pictures {
						r.says(board, "belonged")
						continue
					}
					start := string([]rune(card.In("en"))[:15])
					if revealed, _, _ := strings.Cut(board.Files[0].Alt, "belonged"); !strings.Contains(revealed, start) {
						t.Fatalf("%q is not revealed in %q", start, board.Files[0].Alt)
					}
					picture, err := png.Decode(bytes.NewReader(board.Files[0].Data))
					r.must(err)
					if red, green, _, _ := picture.At(360, 12).RGBA(); red < green*3/2 {
						t.Fatal("the picture is not headed by a miss")
					}
				}
			})
		}
	}
}

func TestMoreListsEveryEventOfALongTimeline(t *testing.T) {
	r := newRoom(t)
	ann := r.person("Ann")
	ann.run("play timeline", "mode", "solo")
	var events []string
	for range 70 {
		card, _ := ann.place(true)
		events = append(events, render.Escape(card.In("en")))
	}
	first := ann.press("More")
	second := ann.click(first, "Next page (2/2)")
	r.says(&posted{Message: chat.Message{Text: first.words() + second.words()}}, events...)
	r.equal("the page before the second", ann.click(second, "‹ Previous").words(), first.words())
	r.checkDatabase()
}

func TestAReleasedGameGetsItsEventsFromItsLog(t *testing.T) {
	r := newRoom(t)
	for _, stored := range r.load("testdata/format1/plain.db") {
		if stored.Game != "timeline" {
			continue
		}
		p := r.person(stored.Mover.Name).in(stored.Channel)
		p.User = stored.Mover
		p.run("board")
		r.checkDatabase()
		p.anyMove()
		view, _ := p.timelineView()
		for _, player := range view.Players {
			for _, card := range player.Cards {
				r.equal("a card has its event", strings.HasPrefix(card.Text.In("en"), "Event "), true)
				r.says(p.press("More"), card.Text.In("en"))
			}
		}
		r.checkDatabase()
		return
	}
	t.Fatal("the fixture has no timeline game")
}

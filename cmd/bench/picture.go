package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"slices"
	"time"

	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

func toRGBA(picture []byte) (*image.RGBA, error) {
	decoded, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		return nil, err
	}
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return pixels, nil
}

// addBaseline times B for a picture.
func (t *timings) addBaseline(picture []byte) error {
	pixels, err := toRGBA(picture)
	if err != nil {
		return err
	}
	began := time.Now()
	err = png.Encode(io.Discard, pixels)
	*t = append(*t, time.Since(began))
	return err
}

// position is a board to draw.
type position struct {
	board  render.AnyBoard
	view   any
	scene  render.Scene
	detail int // the length of its description, which tells how busy it is without drawing it
}

func (b *bench) picture() error {
	b.heading("Drawing and encoding a busy board that was never drawn before")
	return b.withDeployment(func(c *deployment) error {
		return c.prepare(func(s *offlineDB) error {
			for _, f := range busyGames() {
				positions, err := s.busiest(f, b.pictures+1)
				if err != nil {
					return err
				}
				var took, baseline timings
				largest := 0
				for i, p := range positions {
					began := time.Now()
					picture := p.board.Picture(p.view, p.scene)
					if largest = max(largest, len(picture)); i == 0 {
						continue // A game's sprites are painted for its first picture.
					}
					took = append(took, time.Since(began))
					if err := baseline.addBaseline(picture); err != nil {
						return err
					}
				}
				b.fraction(f.game, took, baseline, 15)
				b.atMost(f.game+", the largest", "%.1f KB", float64(largest)/1000, 40, "")
			}
			return nil
		})
	})
}

// busiest plays games, and gives the busiest tenth of their positions.
func (s *offlineDB) busiest(f fixture, count int) ([]position, error) {
	const movesOfEach = 200
	var all []position
	known := map[string]bool{}
	for game := 0; len(all) < 10*count; game++ {
		guild := fmt.Sprint(f.game, game)
		ref, err := s.open(f, guild, guild, strangers(uint64(game), f.seats))
		if err != nil {
			return nil, err
		}
		_, _, err = s.rehearse(ref, f, min(movesOfEach, 10*count), func(t *table.Table, state games.State) {
			entry, _ := host.GameOf(t) // The rehearsal has found it.
			p := position{board: entry.Board, view: state.View(games.Spectator()), scene: present.Public(t, entry).Scene}
			if text := p.board.Alt(p.view, p.scene); !known[text] {
				known[text], p.detail = true, len(text)
				all = append(all, p)
			}
		})
		if err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(all, func(a, b position) int { return cmp.Compare(b.detail, a.detail) })
	return all[:count], nil
}

// Package prerender draws the public boards' pictures, and begins a move's
// picture while the move is still being written to disk.
package prerender

import (
	"bytes"
	"runtime"
	"slices"
	"sync/atomic"

	"spelbord/commands/host"
	"spelbord/commands/internal/workerpool"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// Renderer draws no more pictures at once than there are cores, so that in a rush
// the answers that have three seconds do not queue behind pictures.
//
// A picture that was begun early is used only for the very position and scene that
// it shows. One whose commit failed, or that a later move overtook, is never seen.
type Renderer struct {
	cores chan struct{}
	early [64]atomic.Pointer[picture] // by the table's number
}

type picture struct {
	table uint64
	state []byte
	scene render.Scene
	done  chan struct{}
	data  []byte // nil if drawing it failed
}

// New makes a renderer.
func New() *Renderer { return &Renderer{cores: make(chan struct{}, runtime.GOMAXPROCS(0))} }

func (r *Renderer) slot(table uint64) *atomic.Pointer[picture] {
	return &r.early[table%uint64(len(r.early))]
}

// Begin starts on the picture of a table that is about to be stored, if the
// renderer is idle. It does not wait for the picture.
func (r *Renderer) Begin(t *table.Table, state games.State) {
	entry, err := host.GameOf(t)
	if err != nil || t.Board.Plain || len(r.cores) > 0 {
		return
	}
	saved, err := state.Save()
	if err != nil {
		return
	}
	p := &picture{table: t.ID, state: saved, scene: present.Public(t, entry).Scene, done: make(chan struct{})}
	view := state.View(games.Spectator())
	select {
	case r.cores <- struct{}{}:
	default:
		return
	}
	r.slot(t.ID).Store(p)
	go func() {
		// After a fault the board is drawn again for its delivery, which reports it.
		_ = workerpool.Recovered(func() { p.data = entry.Board.Picture(view, p.scene) })
		<-r.cores
		close(p.done)
	}()
}

// Board is a table's board, with its pictures drawn by this renderer.
func (r *Renderer) Board(t *table.Table, board render.AnyBoard) render.AnyBoard {
	return rendered{board, r, t}
}

type rendered struct {
	render.AnyBoard
	renderer *Renderer
	table    *table.Table
}

func (b rendered) Picture(view any, scene render.Scene) []byte {
	slot := b.renderer.slot(b.table.ID)
	if p := slot.Load(); p != nil && p.shows(b.table, scene) {
		slot.CompareAndSwap(p, nil)
		<-p.done
		if p.data != nil {
			return p.data
		}
	}
	b.renderer.cores <- struct{}{}
	defer func() { <-b.renderer.cores }()
	return b.AnyBoard.Picture(view, scene)
}

// Standing is passed on by hand, since embedding the board hides its optional methods.
func (b rendered) Standing(seat int, view any, scene render.Scene) string {
	return render.Standing(b.AnyBoard, seat, view, scene)
}

func (p *picture) shows(t *table.Table, scene render.Scene) bool {
	return p.table == t.ID && bytes.Equal(p.state, t.State) &&
		p.scene.Language == scene.Language && p.scene.Facing == scene.Facing && slices.Equal(p.scene.Names, scene.Names)
}

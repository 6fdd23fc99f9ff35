package commands

import (
	"bytes"
	"runtime"
	"slices"
	"sync/atomic"

	"spelbord/commands/host"
	"spelbord/commands/present"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/render"
)

// easel draws the public boards, no more at once than there are cores, so that
// in a rush the answers that have three seconds do not queue behind pictures.
//
// While a core is free, it also sketches a move's board during the wait for the
// disk. A sketch is used only for the very position and scene that it shows, so
// one whose commit failed, or that a later move overtook, is never seen.
type easel struct {
	cores    chan struct{}
	sketches [64]atomic.Pointer[sketch] // by the table's number
}

type sketch struct {
	table   uint64
	state   []byte
	scene   render.Scene
	done    chan struct{}
	picture []byte // nil if drawing it failed
}

func newEasel() *easel { return &easel{cores: make(chan struct{}, runtime.GOMAXPROCS(0))} }

func (e *easel) peg(table uint64) *atomic.Pointer[sketch] {
	return &e.sketches[table%uint64(len(e.sketches))]
}

// sketch begins the picture of a table that is about to be stored, and does not wait for it.
func (e *easel) sketch(t *table.Table, state games.State) {
	entry, err := host.GameOf(t)
	if err != nil || t.Board.Plain || len(e.cores) > 0 {
		return
	}
	saved, err := state.Save()
	if err != nil {
		return
	}
	s := &sketch{table: t.ID, state: saved, scene: present.Public(t, entry).Scene, done: make(chan struct{})}
	view := state.View(games.Spectator())
	select {
	case e.cores <- struct{}{}:
	default:
		return
	}
	e.peg(t.ID).Store(s)
	go func() {
		defer func() {
			_ = recover() // The board is drawn again for its delivery, which reports the fault.
			<-e.cores
			close(s.done)
		}()
		s.picture = entry.Board.Picture(view, s.scene)
	}()
}

// board is a table's board, with its pictures drawn on the easel.
func (e *easel) board(t *table.Table, board render.AnyBoard) render.AnyBoard {
	return onEasel{board, e, t}
}

type onEasel struct {
	render.AnyBoard
	easel *easel
	table *table.Table
}

func (b onEasel) Picture(view any, scene render.Scene) []byte {
	peg := b.easel.peg(b.table.ID)
	if s := peg.Load(); s != nil && s.shows(b.table, scene) {
		peg.CompareAndSwap(s, nil)
		if <-s.done; s.picture != nil {
			return s.picture
		}
	}
	b.easel.cores <- struct{}{}
	defer func() { <-b.easel.cores }()
	return b.AnyBoard.Picture(view, scene)
}

func (s *sketch) shows(t *table.Table, scene render.Scene) bool {
	return s.table == t.ID && bytes.Equal(s.state, t.State) &&
		s.scene.Language == scene.Language && s.scene.Facing == scene.Facing && slices.Equal(s.scene.Names, scene.Names)
}

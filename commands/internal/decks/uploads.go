package decks

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"spelbord/commands/internal/router"
	"spelbord/games"
	"spelbord/games/table"
	"spelbord/games/timeline/deck"
)

const (
	// uploadLife is how long a file waits for its uploader's answers.
	uploadLife = 15 * time.Minute

	// roomForUploads is the most bytes that all waiting files may take. Each
	// counts as at least leastUpload, which also bounds their number.
	roomForUploads = 24 << 20
	leastUpload    = 32 << 10
)

// upload is a file that may be read again with other answers. Its slices and its
// map are shared, and so are replaced rather than changed.
type upload struct {
	ticket      uint64 // random, so that a button from before a restart finds no other file
	user, place string
	expires     table.Instant

	name     string // of the deck
	fileName string
	data     []byte

	answers   deck.Answers
	questions []deck.Question // as last shown, each in the place where it first came
	saved     bool
}

func newUpload(c *router.Call, name, fileName string, data []byte) upload {
	return upload{
		ticket: rand.Uint64() >> 1, user: c.User.ID, place: c.Place.Key, expires: c.Host.Now().Add(uploadLife),
		name: name, fileName: fileName, data: data,
	}
}

func (u upload) size() int { return max(cap(u.data), leastUpload) }

// uploads are the files that wait. They are only in memory: a spreadsheet may hold
// much else than cards, such as a class list, which must not reach a backup.
type uploads struct {
	mu      sync.Mutex
	waiting []upload

	// reading lets one file be read at a time, since the worst takes much memory.
	reading sync.Mutex
}

// keep makes a new upload wait. To make room, those that are already saved go
// first, and then the largest.
func (w *uploads) keep(u upload) {
	w.mu.Lock()
	defer w.mu.Unlock()
	slices.SortStableFunc(w.waiting, func(a, b upload) int { return cmp.Compare(a.spareness(), b.spareness()) })
	room, fitting := roomForUploads-u.size(), 0
	for ; fitting < len(w.waiting) && w.waiting[fitting].size() <= room; fitting++ {
		room -= w.waiting[fitting].size()
	}
	w.waiting = append(slices.Delete(w.waiting, fitting, len(w.waiting)), u)
	ticket := u.ticket // the timer must not hold on to the file
	time.AfterFunc(uploadLife, func() { w.dropTicket(ticket) })
}

func (u upload) spareness() int {
	if u.saved {
		return roomForUploads + u.size()
	}
	return u.size()
}

// update notes a change to an upload, unless it has been dropped meanwhile.
func (w *uploads) update(u upload) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i := range w.waiting {
		if w.waiting[i].ticket == u.ticket {
			w.waiting[i] = u
		}
	}
}

// of lists the caller's uploads, on any server.
func (w *uploads) of(c *router.Call) (own []upload) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, u := range w.waiting {
		if u.user == c.User.ID && c.Host.Now() < u.expires {
			own = append(own, u)
		}
	}
	return own
}

// find gives the caller's own upload on this server, or says that it has expired.
func (w *uploads) find(c *router.Call, ticket uint64) (upload, error) {
	for _, u := range w.of(c) {
		if u.ticket == ticket && u.place == c.Place.Key {
			return u, nil
		}
	}
	return upload{}, games.Refuse("upload_expired", "Minutes", int(uploadLife.Minutes()))
}

func (w *uploads) dropTicket(ticket uint64) {
	w.drop(func(u upload) bool { return u.ticket == ticket })
}

func (w *uploads) drop(picks func(upload) bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waiting = slices.DeleteFunc(w.waiting, picks)
}

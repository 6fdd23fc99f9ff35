package host

import (
	"maps"
	"sync"

	"spelbord/commands/internal/announce"
	"spelbord/games/table"
	"spelbord/store"
)

// panels remembers who has just opened a private panel. It is not stored, since
// forgetting it costs at most one needless ping.
type panels struct {
	mu      sync.Mutex
	opened  map[panelOwner]openedPanel
	sweepAt int
}

type panelOwner struct {
	table uint64
	user  string
}

type openedPanel struct {
	revision uint64
	at       table.Instant
}

// PanelOpened notes that a user is choosing a move in a private panel, so that no
// ping pushes it off their screen.
func (h *Host) PanelOpened(t *table.Table, user string) {
	const room = 1024
	now, p := h.Now(), &h.panels
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.opened == nil {
		p.opened = map[panelOwner]openedPanel{}
	}
	if len(p.opened) >= p.sweepAt {
		maps.DeleteFunc(p.opened, func(_ panelOwner, old openedPanel) bool { return now.Sub(old.at) >= announce.Presence })
		p.sweepAt = len(p.opened) + room
	}
	p.opened[panelOwner{t.ID, user}] = openedPanel{t.Revision, now}
}

// hasPanel tells who has lately opened a panel on a table's present position.
func (tx *Transaction) hasPanel(t *table.Table) func(user string) bool {
	return func(user string) bool {
		p := &tx.host.panels
		p.mu.Lock()
		defer p.mu.Unlock()
		panel, found := p.opened[panelOwner{t.ID, user}]
		return found && panel.revision == t.Revision && tx.Now.Sub(panel.at) < announce.Presence
	}
}

// ping owes a table's channel one line that calls some users to the board. The
// notice's detail is the key of a sentence to begin with, if any.
func (tx *Transaction) ping(t *table.Table, users []string, opening string) {
	tx.Notify(store.Notice{Lane: t.ID, Kind: store.PingNotice, Tables: []uint64{t.ID}, Users: users, Revision: t.Revision, Detail: opening})
}

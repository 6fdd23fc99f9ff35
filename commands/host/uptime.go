package host

import (
	"time"

	"spelbord/games/table"
	"spelbord/store"
)

// Connected starts the clocks, and gives every table back the time since the
// bot last heard Discord.
func (h *Host) Connected() {
	if h.connected.Load() {
		return
	}
	h.noteAlive(0)
	h.connected.Store(true)
	h.wakeLoop()
}

// Disconnected stops the clocks, as of the time that requests stopped coming.
func (h *Host) Disconnected(since time.Time) {
	if !h.connected.Swap(false) {
		return
	}
	h.updateUptime(func(uptime *store.Uptime) { uptime.Alive = table.At(since) })
}

// beat notes that the bot is alive, and tells whether that was saved. A long gap
// since the last beat means that the machine slept or could not save, and nobody
// could move then either.
func (h *Host) beat() bool { return h.connected.Load() && h.noteAlive(3*heartbeat) }

func (h *Host) noteAlive(usualGap time.Duration) (saved bool) {
	return h.updateUptime(func(uptime *store.Uptime) {
		now := h.Now()
		if gap := now.Sub(uptime.Alive); uptime.Alive != 0 && gap > usualGap {
			uptime.Downtime += gap
		}
		uptime.Alive = now
	})
}

func (h *Host) updateUptime(update func(*store.Uptime)) (saved bool) {
	err := h.store.Update(func(tx *store.Tx) error {
		uptime := tx.Uptime()
		update(&uptime)
		tx.PutUptime(uptime)
		return nil
	})
	if err != nil {
		h.log.Error("the uptime was not saved", "error", err)
	}
	return err == nil
}

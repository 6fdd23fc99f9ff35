// Package outbox gives the bot all that is owed to Discord, lane by lane. Each
// kind of lane registers a handler, which turns what is stored into messages.
package outbox

import (
	"cmp"
	"fmt"

	"spelbord/commands/chat"
	"spelbord/commands/host"
	"spelbord/commands/internal/workerpool"
	"spelbord/store"
)

// Handler serves the lanes of one kind, as [chat.Outbox] describes.
type Handler interface {
	Next(chat.Lane) (*chat.Delivery, error)
	Done(*chat.Delivery, chat.Receipt) error
}

// Outbox is a [chat.Outbox].
type Outbox struct {
	host     *host.Host
	handlers map[store.LaneKind]Handler
}

// New makes an outbox without any handler.
func New(h *host.Host) *Outbox { return &Outbox{host: h, handlers: map[store.LaneKind]Handler{}} }

// HandleLanes registers the handler of a kind. Two for one kind are a bug.
func (o *Outbox) HandleLanes(kind store.LaneKind, handler Handler) {
	if _, taken := o.handlers[kind]; taken {
		panic(fmt.Sprint("two handlers for lanes of the kind ", kind))
	}
	o.handlers[kind] = handler
}

// Owed lists the lanes that have deliveries.
func (o *Outbox) Owed() ([]chat.Lane, error) {
	return host.Ask(o.host, func(tx *store.Tx) (lanes []chat.Lane, _ error) {
		for _, lane := range tx.OwedLanes() {
			lanes = append(lanes, chat.Lane(lane))
		}
		return lanes, nil
	})
}

// Watch names a function to call when a lane gets a delivery that no request caused.
func (o *Outbox) Watch(watcher func(chat.Lane)) {
	o.host.Watch(func(lane uint64) { watcher(chat.Lane(lane)) })
}

// Next gives a lane's first delivery. After an error all of the lane is still
// owed, and the bot asks again later.
func (o *Outbox) Next(lane chat.Lane) (delivery *chat.Delivery, err error) {
	panicked := workerpool.Recovered(func() { delivery, err = o.handler(lane).Next(lane) })
	return delivery, cmp.Or(panicked, err)
}

// Done records what became of a delivery.
func (o *Outbox) Done(delivery *chat.Delivery, receipt chat.Receipt) error {
	return o.handler(delivery.Lane).Done(delivery, receipt)
}

func (o *Outbox) handler(lane chat.Lane) Handler {
	kind, _ := store.SplitLane(uint64(lane))
	return o.handlers[kind]
}

// Package panels keeps private messages in step with their games, as
// [chat.Panel] describes. It holds tokens in memory only, and all its calls are
// outside Discord's global limit. A call that fails is given up, since the user
// can always ask for the panel again.
package panels

import (
	"context"
	"iter"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"

	"spelbord/bot/internal/recent"
	"spelbord/bot/internal/rest"
	"spelbord/bot/internal/stack"
	"spelbord/commands/chat"
)

const (
	// callsAtOnce bounds the connections that one lane's crowd takes.
	callsAtOnce = 64

	// sweepEvery is how many panels are added between sweeps for expired ones.
	sweepEvery = 1024
)

// Shown is a panel that a request has just been answered with.
type Shown struct {
	chat.Panel
	User, Channel string
	Message       *chat.Message
	Interaction   string
	Token         string
	FollowUp      string // the message's ID, unless it is the token's original response
	Expires       time.Time
	Asked         time.Time // when the request arrived, by the wall clock

	Replaced Clicked // the private message that it took the place of, if any
}

// Clicked is a private message as a click describes it.
type Clicked struct {
	ID       string
	Controls []string
}

// Keeper holds the panels that tokens can still reach.
type Keeper struct {
	ctx         context.Context
	client      *rest.Client
	application string
	now         func() time.Time

	mu     sync.Mutex
	lanes  map[chat.Lane]map[owner]*panel
	users  map[string][]*panel      // the same panels
	paused map[string]chan struct{} // by user, closed when the latest pause ends
	boards recent.Map[board]        // by lane, the latest
	above  map[chat.Lane][]*panel   // those that wait for a board of that lane, to move beneath it
	added  int
	work   sync.WaitGroup
}

type owner struct{ user, name string }

// board is a board that has arrived.
type board struct {
	stage            uint64
	channel, message string
}

// New makes a keeper, whose calls end with a context.
func New(ctx context.Context, client *rest.Client, application string, now func() time.Time) *Keeper {
	return &Keeper{
		ctx: ctx, client: client, application: application, now: now,
		lanes: map[chat.Lane]map[owner]*panel{}, users: map[string][]*panel{}, paused: map[string]chan struct{}{},
		above: map[chat.Lane][]*panel{},
	}
}

// Keep begins to follow a panel, and deletes the one that it succeeds. It is called during
// a [Keeper.Pause]. A panel that a board has overtaken catches up when the pauses end,
// unless the user's next tap has already replaced it.
func (k *Keeper) Keep(s Shown) {
	p := newPanel(s, k.now())

	k.mu.Lock()
	if k.added++; k.added%sweepEvery == 0 {
		for lane := range k.lanes {
			k.sweep(lane)
		}
	}
	old := k.lanes[p.lane][p.owner]
	if old != nil {
		k.remove(old)
	}
	if k.lanes[p.lane] == nil {
		k.lanes[p.lane] = map[owner]*panel{}
	}
	k.lanes[p.lane][p.owner], k.users[s.User] = p, append(k.users[s.User], p)
	if lane := s.Beneath.Lane; lane != 0 {
		k.above[lane] = append(k.above[lane], p)
		k.surfaceAbove(lane)
	}
	p.overtaken = old != nil && old.kept.After(s.Asked)
	k.mu.Unlock()

	if old != nil {
		k.retire(old, s.Replaced)
	}
}

// Forget stops following a user's message, which a request has deleted or written over.
func (k *Keeper) Forget(user string, message Clicked) {
	k.mu.Lock()
	own := slices.Clone(k.users[user])
	k.mu.Unlock()
	for _, p := range own {
		p.forgetIf(message)
	}
}

// Pause leaves a user's panels alone while a request makes, replaces or deletes one, since
// the request's board may arrive before its answer. Those that are left then catch up.
//
// Resume runs settle first, which tells the keeper what the request did. A user can tap a
// panel before the bot hears that it has arrived, so that waits for their earlier requests.
func (k *Keeper) Pause(user string) (resume func(settle func())) {
	k.mu.Lock()
	defer k.mu.Unlock()
	earlier, ended := k.paused[user], make(chan struct{})
	k.paused[user] = ended
	return func(settle func()) {
		defer k.endPause(user, ended)
		if earlier != nil {
			<-earlier
		}
		settle()
	}
}

func (k *Keeper) endPause(user string, ended chan struct{}) {
	k.mu.Lock()
	defer k.mu.Unlock()
	close(ended)
	if k.paused[user] == ended {
		delete(k.paused, user)
		k.redrawOutdated(slices.Values(k.users[user]))
	}
}

// Advance draws again, in the background, a lane's panels of earlier stages. It
// is told where the board of that stage is, if it has arrived.
func (k *Keeper) Advance(lane chat.Lane, stage uint64, channel, message string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.boards.Set(laneKey(lane), board{stage, channel, message})
	k.sweep(lane)
	k.redrawOutdated(maps.Values(k.lanes[lane]))
	k.surfaceAbove(lane)
}

// Wait returns when no panel is being drawn in the background.
func (k *Keeper) Wait() { k.work.Wait() }

func laneKey(lane chat.Lane) string { return strconv.FormatUint(uint64(lane), 10) }

// The methods below are called with the lock held.

// catchUp moves a panel to the stage of its lane's latest board, and tells whether it was behind.
func (k *Keeper) catchUp(p *panel) bool {
	latest, _ := k.boards.Get(laneKey(p.lane))
	behind := p.stage < latest.stage || p.overtaken
	p.stage, p.overtaken = max(p.stage, latest.stage), false
	return behind
}

func (k *Keeper) redrawOutdated(panels iter.Seq[*panel]) {
	var outdated []*panel
	for p := range panels {
		if k.paused[p.owner.user] == nil && k.catchUp(p) {
			outdated = append(outdated, p)
		}
	}
	queue := make(chan *panel, len(outdated))
	for _, p := range outdated {
		queue <- p
	}
	close(queue)
	for range min(len(outdated), callsAtOnce) {
		k.work.Go(func() {
			stack.Grow()
			for p := range queue {
				k.client.Recorder.Guard("panel", func() { k.redraw(p) })
			}
		})
	}
}

// surfaceAbove moves the panels that have waited for a lane's latest board.
func (k *Keeper) surfaceAbove(lane chat.Lane) {
	latest, _ := k.boards.Get(laneKey(lane))
	for _, p := range slices.Clone(k.above[lane]) {
		if latest.stage >= p.beneath.Stage {
			k.stopWaiting(p)
			k.work.Go(func() { k.client.Recorder.Guard("panel", func() { k.surface(p, latest) }) })
		}
	}
}

func (k *Keeper) stopWaiting(p *panel) {
	lane := p.beneath.Lane
	k.above[lane] = slices.DeleteFunc(k.above[lane], func(other *panel) bool { return other == p })
	if len(k.above[lane]) == 0 {
		delete(k.above, lane)
	}
}

// sweep forgets a lane's panels whose tokens have expired.
func (k *Keeper) sweep(lane chat.Lane) {
	now := k.now()
	for _, p := range k.lanes[lane] {
		if !now.Before(p.expires) {
			k.remove(p)
		}
	}
}

func (k *Keeper) remove(p *panel) {
	k.stopWaiting(p)
	delete(k.lanes[p.lane], p.owner)
	if len(k.lanes[p.lane]) == 0 {
		delete(k.lanes, p.lane)
	}
	user := p.owner.user
	k.users[user] = slices.DeleteFunc(k.users[user], func(other *panel) bool { return other == p })
	if len(k.users[user]) == 0 {
		delete(k.users, user)
	}
}

// Outbox passes on to another, and advances the panels of each board that arrives.
func (k *Keeper) Outbox(inner chat.Outbox) chat.Outbox { return outbox{inner, k} }

type outbox struct {
	chat.Outbox
	keeper *Keeper
}

func (o outbox) Done(d *chat.Delivery, receipt chat.Receipt) error {
	if d.Board != nil && d.Board.Stage != 0 {
		o.keeper.Advance(d.Lane, d.Board.Stage, d.Channel, receipt.Message)
	}
	return o.Outbox.Done(d, receipt)
}

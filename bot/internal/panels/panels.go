// Package panels keeps private messages in step with their games, as
// [chat.Panel] describes. It holds tokens in memory only, and all its calls are
// outside Discord's global limit. A call that fails is given up, since the user
// can always ask for the panel again.
package panels

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/recent"
	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

const (
	// callsAtOnce bounds the connections that one lane's crowd takes.
	callsAtOnce = 64

	// sweepEvery is how many panels are added between sweeps for expired ones.
	sweepEvery = 1024

	attempts = 3
)

// Shown is a panel that a request has just been answered with.
type Shown struct {
	chat.Panel
	User     string
	Message  *chat.Message
	Token    string
	FollowUp string // the message's ID, unless it is the token's original response
	Expires  time.Time
	Asked    time.Time // when the request arrived, by the wall clock

	// Replaced holds the controls of the private message that it took the place of.
	Replaced []string
}

// Keeper holds the panels that tokens can still reach.
type Keeper struct {
	ctx         context.Context
	client      *rest.Client
	application string
	now         func() time.Time

	mu     sync.Mutex
	lanes  map[chat.Lane]map[owner]*panel
	stages recent.Map[uint64] // by lane, that of its latest board
	added  int
	work   sync.WaitGroup
}

type owner struct{ user, name string }

type panel struct {
	draw            func() (*chat.Message, error)
	token, followUp string
	expires         time.Time
	kept            time.Time

	stage uint64 // guarded by the keeper's mutex

	mu       sync.Mutex // held through each call, so that none overtakes another
	digest   [sha256.Size]byte
	controls []string
	gone     bool
}

// New makes a keeper, whose calls end with a context.
func New(ctx context.Context, client *rest.Client, application string, now func() time.Time) *Keeper {
	return &Keeper{ctx: ctx, client: client, application: application, now: now, lanes: map[chat.Lane]map[owner]*panel{}}
}

// Keep begins to follow a panel, and deletes the one that it succeeds.
func (k *Keeper) Keep(s Shown) {
	p := &panel{draw: s.Draw, token: s.Token, followUp: s.FollowUp, expires: s.Expires, kept: time.Now(), stage: s.Stage}
	p.shows(s.Message)

	k.mu.Lock()
	if k.added++; k.added%sweepEvery == 0 {
		for lane := range k.lanes {
			k.sweep(lane)
		}
	}
	if k.lanes[s.Lane] == nil {
		k.lanes[s.Lane] = map[owner]*panel{}
	}
	who := owner{s.User, s.Name}
	old := k.lanes[s.Lane][who]
	k.lanes[s.Lane][who] = p
	// A board, or another tap of the same user, may have overtaken the request.
	latest, _ := k.stages.Get(laneKey(s.Lane))
	outdated := latest > p.stage || old != nil && old.kept.After(s.Asked)
	p.stage = max(p.stage, latest)
	k.mu.Unlock()

	if old != nil {
		k.retire(old, s.Replaced)
	}
	if outdated {
		k.redraw(p)
	}
}

// Advance draws again, in the background, a lane's panels of earlier stages.
func (k *Keeper) Advance(lane chat.Lane, stage uint64) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stages.Set(laneKey(lane), stage)
	k.sweep(lane)
	queue := make(chan *panel, len(k.lanes[lane]))
	for _, p := range k.lanes[lane] {
		if p.stage < stage {
			p.stage = stage
			queue <- p
		}
	}
	close(queue)
	for range min(len(queue), callsAtOnce) {
		k.work.Go(func() {
			for p := range queue {
				k.client.Recorder.Guard("panel", func() { k.redraw(p) })
			}
		})
	}
}

// Wait returns when no panel is being drawn in the background.
func (k *Keeper) Wait() { k.work.Wait() }

func laneKey(lane chat.Lane) string { return strconv.FormatUint(uint64(lane), 10) }

// sweep forgets a lane's panels whose tokens have expired.
func (k *Keeper) sweep(lane chat.Lane) {
	now := k.now()
	maps.DeleteFunc(k.lanes[lane], func(_ owner, p *panel) bool { return !now.Before(p.expires) })
	if len(k.lanes[lane]) == 0 {
		delete(k.lanes, lane)
	}
}

// retire deletes a panel's message, unless that is the very one which its
// successor has been written into.
func (k *Keeper) retire(p *panel, replaced []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(replaced) == 0 || !slices.Equal(replaced, p.controls) {
		k.call(p, http.MethodDelete, nil)
	}
	p.gone = true
}

func (k *Keeper) redraw(p *panel) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.gone || k.ctx.Err() != nil {
		return
	}
	message, err := p.draw()
	if err != nil {
		k.client.Recorder.Log.Warn("a private panel cannot be drawn", "error", err)
		return
	}
	if message != nil && p.shows(message) {
		k.call(p, http.MethodPatch, rest.NewMessage(message), message.Files...)
	}
}

// shows notes what a panel is to show, and reports whether that is new.
func (p *panel) shows(message *chat.Message) bool {
	encoded, _ := json.Marshal(message) // a message is plain data
	before := p.digest
	p.digest, p.controls = sha256.Sum256(encoded), rest.CustomIDs(rest.NewMessage(message).Components)
	return p.digest != before
}

func (k *Keeper) call(p *panel, method string, body any, files ...chat.File) {
	if p.gone || !k.now().Before(p.expires) {
		return
	}
	call := rest.NewTokenCall(method, rest.RouteOriginal, k.application, p.token)
	if p.followUp != "" {
		call = rest.NewTokenCall(method, rest.RouteFollowedUp, k.application, p.token, p.followUp)
	}
	tries := 0
	err := k.client.Retry(k.ctx, call.With(body, files...), func(error) bool {
		tries++
		return tries < attempts
	})
	switch {
	case rest.TokenDead(err), rest.HasCode(err, discordgo.ErrCodeUnknownMessage): // the user may dismiss it
		p.gone = true
	case err != nil:
		p.digest = [sha256.Size]byte{}
		k.client.Recorder.Log.Warn("a private panel was not updated", "error", err)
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
		o.keeper.Advance(d.Lane, d.Board.Stage)
	}
	return o.Outbox.Done(d, receipt)
}

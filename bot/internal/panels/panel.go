package panels

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

const (
	attempts = 3

	// buriedAfter is how long a panel is taken to stay in sight. The bot reads no
	// messages, so it cannot know whether chat has pushed one away.
	buriedAfter = time.Minute
)

// panel is one private message that follows a game.
type panel struct {
	lane                        chat.Lane
	owner                       owner
	draw                        func() (*chat.Message, error)
	channel, interaction, token string
	expires, kept               time.Time

	beneath chat.LaneStage

	// These are guarded by the keeper's mutex.
	stage     uint64
	overtaken bool // another tap of the same user was answered first, so it may be out of date

	mu sync.Mutex // held through each call, so that none overtakes another
	// A callback does not tell the ID of the message that it makes. Until the first
	// edit does, the panel is known by its controls.
	id       string
	controls []string
	followUp bool // it is not the token's original response
	digest   [sha256.Size]byte
	gone     bool
	inSight  time.Time     // when it was last tapped or moved down
	first    *chat.Message // what it shows, while it may have to move beneath a board
}

func newPanel(s Shown, now time.Time) *panel {
	p := &panel{
		lane: s.Lane, owner: owner{s.User, s.Name}, draw: s.Draw, stage: s.Stage,
		channel: s.Channel, interaction: s.Interaction, token: s.Token, expires: s.Expires, kept: time.Now(),
		id: cmp.Or(s.FollowUp, s.Replaced.ID), followUp: s.FollowUp != "",
		controls: rest.CustomIDs(rest.NewMessage(s.Message).Components), beneath: s.Beneath, inSight: now,
	}
	p.shows(s.Message)
	if s.Beneath.Lane != 0 {
		p.first = s.Message
	}
	return p
}

// shows notes what a panel is to show, and reports whether that is new.
func (p *panel) shows(message *chat.Message) bool {
	before := p.digest
	p.digest = digestOf(*message)
	return p.digest != before
}

// digestOf hashes the files apart, since JSON would spell each of them out.
func digestOf(message chat.Message) [sha256.Size]byte {
	message.Files = slices.Clone(message.Files)
	for i, file := range message.Files {
		sum := sha256.Sum256(file.Data)
		message.Files[i].Data = sum[:]
	}
	encoded, _ := json.Marshal(message) // a message is plain data
	return sha256.Sum256(encoded)
}

func (p *panel) is(message Clicked) bool {
	if p.id != "" {
		return p.id == message.ID
	}
	return len(p.controls) > 0 && slices.Equal(p.controls, message.Controls)
}

// isAbove tells whether a board came after the panel, or at least after the request for it.
func (p *panel) isAbove(b board) bool {
	return b.message != "" && b.channel == p.channel && rest.Newer(b.message, cmp.Or(p.id, p.interaction))
}

func (p *panel) forgetIf(message Clicked) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.gone = p.gone || p.is(message)
}

// retire deletes a panel's message, unless that is the very one which its
// successor has been written into.
func (k *Keeper) retire(p *panel, replaced Clicked) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if k.reaches(p) && !p.is(replaced) {
		k.retry(p, k.onMessage(p, http.MethodDelete))
	}
	p.gone = true
}

func (k *Keeper) redraw(p *panel) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !k.reaches(p) || k.ctx.Err() != nil {
		return
	}
	message, err := p.draw()
	if err != nil {
		k.client.Recorder.Log.Warn("a private panel cannot be drawn", "error", err)
		return
	}
	if message == nil || !p.shows(message) {
		return
	}
	if p.first != nil {
		p.first = message
	}
	latest, _ := k.boards.Get(laneKey(p.lane))
	buried := p.isAbove(latest) || k.now().Sub(p.inSight) >= buriedAfter
	if len(message.Rows) > 0 && buried && k.moveDown(p, message) {
		return
	}
	var edited rest.Posted
	k.retry(p, k.onMessage(p, http.MethodPatch).With(rest.NewMessage(message), message.Files...).Into(&edited))
	p.id = cmp.Or(edited.ID, p.id)
}

// surface moves a panel beneath the board that its own request has brought about.
func (k *Keeper) surface(p *panel, b board) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if k.reaches(p) && p.isAbove(b) {
		k.moveDown(p, p.first)
	}
	p.first = nil
}

// moveDown sends a panel again at the foot of its channel, and tells whether it could.
// There is one attempt, since a second might double it and an edit will do instead.
func (k *Keeper) moveDown(p *panel, message *chat.Message) bool {
	var posted rest.Posted
	call := rest.NewTokenCall(http.MethodPost, rest.RouteFollowUp, k.application, p.token)
	err := k.client.Do(k.ctx, call.With(rest.NewMessage(message).Private(), message.Files...).Into(&posted))
	if err != nil {
		return false
	}
	k.retry(p, k.onMessage(p, http.MethodDelete))
	p.id, p.followUp, p.gone, p.inSight = posted.ID, true, false, k.now()
	return true
}

func (k *Keeper) reaches(p *panel) bool { return !p.gone && k.now().Before(p.expires) }

func (k *Keeper) onMessage(p *panel, method string) rest.Call {
	if p.followUp {
		return rest.NewTokenCall(method, rest.RouteFollowedUp, k.application, p.token, p.id)
	}
	return rest.NewTokenCall(method, rest.RouteOriginal, k.application, p.token)
}

// retry makes a few attempts at a call on a panel's message.
func (k *Keeper) retry(p *panel, call rest.Call) {
	err := k.client.Retry(k.ctx, call, rest.Attempts(attempts))
	switch {
	case rest.TokenDead(err), rest.HasCode(err, discordgo.ErrCodeUnknownMessage): // the user may dismiss it
		p.gone = true
	case err != nil:
		p.digest = [sha256.Size]byte{}
		k.client.Recorder.Log.Warn("a private panel was not updated", "error", err)
	}
}

package delivery

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/recent"
	"spelbord/bot/internal/rest"
	"spelbord/commands/chat"
)

const (
	threadMinutes = 7 * 24 * 60 // the longest that a thread may be idle before it is archived
	openWithin    = 30 * time.Second

	// These limit the time for adding members. Whoever is left out comes in by the first mention.
	callerJoinsWithin = 2 * time.Second
	membersJoinWithin = 15 * time.Second
)

var errMayLandLate = errors.New("an earlier attempt at the thread may still arrive")

// Threads opens public threads, both for commands and for lanes. The route has no
// nonce, so an attempt whose outcome is unknown is found by the thread's name.
type Threads struct {
	client      *rest.Client
	self        string
	lateLanding time.Duration
	unsettled   recent.Map[time.Time] // by parent and name: until when an attempt may still take effect
	queues      sync.Map              // by server: its *threadQueue
}

// threadQueue has the lanes of one server open their threads in turn. Discord's
// limit on new threads is unpublished, and may be shared by a server's channels.
type threadQueue struct {
	mu   sync.Mutex
	free time.Time // when the limit allows another thread
}

// NewThreads makes an opener of threads. Its arguments are as in [Config].
func NewThreads(client *rest.Client, self rest.Identity, lateLanding time.Duration) *Threads {
	return &Threads{client: client, self: self.User, lateLanding: lateLanding}
}

// Origin is the interaction for which a command opens a thread.
type Origin struct{ Guild, Interaction, Caller string }

// threadSpec says where a thread belongs, and how to recognise it.
type threadSpec struct {
	guild, parent string
	names         []string // any that it may have
	after         string   // an ID that is older than the thread, if one is known
	priority      rest.Priority
}

// Open opens a thread for a command, with the caller in it. It tries for as long as
// ctx allows. Where none can be made, the error is a [chat.NoThread].
func (t *Threads) Open(ctx context.Context, origin Origin, parent, name string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, openWithin)
	defer cancel()
	name = threadName(name)
	spec := threadSpec{guild: origin.Guild, parent: parent, names: []string{name}, after: origin.Interaction}
	var id string
	inDoubt := false
	err := t.client.Backoff.Retry(ctx, func() (err error) {
		if inDoubt {
			id, err = t.find(ctx, spec)
		}
		if id == "" && err == nil {
			id, err = t.create(ctx, spec, name)
			inDoubt = inDoubt || rest.AsError(err).InDoubt()
		}
		return err
	}, nil)
	if why := noThread(err); why != "" {
		return "", why
	}
	if err == nil {
		t.addMembers(ctx, callerJoinsWithin, rest.Urgent, id, origin.Caller)
	}
	return id, err
}

// sendThread makes one attempt at an owed thread. It always looks for the thread
// first, because a command or an earlier run may have made it.
func (s *sender) sendThread(ctx context.Context, d *chat.Delivery) (string, error) {
	s.releasePermit() // Each of the calls waits for its own.
	name, plain := threadName(d.Thread.Name), threadName(d.Thread.PlainName)
	spec := threadSpec{guild: d.Thread.Guild, parent: d.Channel, names: []string{name}, priority: s.priority}
	if d.Thread.PlainName != "" {
		spec.names = append(spec.names, plain)
	}
	id, err := s.Threads.find(ctx, spec)
	// A refused name may count towards the route's limit, so the sender does not try it twice.
	if id == "" && err == nil && s.filteredName != name {
		id, err = s.Threads.createInTurn(ctx, spec, name)
		if noThread(err) == chat.ThreadFiltered && d.Thread.PlainName != "" {
			s.filteredName, err = name, nil
		}
	}
	if id == "" && err == nil {
		id, err = s.Threads.createInTurn(ctx, spec, plain)
	}
	if err != nil {
		return "", err
	}
	s.Threads.addMembers(ctx, membersJoinWithin, s.priority, id, d.Thread.Members...)
	return id, ctx.Err() // If the bot is stopping, the next run adds the members.
}

// threadName makes a name fit Discord, so that the thread has exactly the name that is looked for.
func threadName(name string) string {
	return cmp.Or(strings.TrimSpace(rest.Clip(strings.Join(strings.Fields(name), " "), 100)), "Spelbord")
}

// find looks among the active threads for one that the bot has already made. It
// returns no ID and no error only if it is safe to make the thread.
func (t *Threads) find(ctx context.Context, spec threadSpec) (string, error) {
	// This is read before the list is, so that no attempt can land unseen between the two.
	unsettled := slices.ContainsFunc(spec.names, func(name string) bool {
		until, _ := t.unsettled.Get(spec.parent + name)
		return time.Now().Before(until)
	})
	var active struct {
		Threads []rest.Channel `json:"threads"`
	}
	err := t.client.Do(ctx, rest.NewCall(http.MethodGet, rest.RouteActiveThreads, spec.guild).At(spec.priority).Into(&active))
	if err != nil {
		return "", err
	}
	for _, c := range active.Threads {
		if c.Parent == spec.parent && c.Owner == t.self && slices.Contains(spec.names, c.Name) && rest.Newer(c.ID, spec.after) {
			return c.ID, nil
		}
	}
	if unsettled {
		return "", errMayLandLate
	}
	return "", nil
}

// createInTurn is create for a lane. It fails at once while any channel of the
// server is known to have used up the limit.
func (t *Threads) createInTurn(ctx context.Context, spec threadSpec, name string) (string, error) {
	stored, _ := t.queues.LoadOrStore(spec.guild, new(threadQueue))
	queue, _ := stored.(*threadQueue)
	queue.mu.Lock()
	defer queue.mu.Unlock()
	call := rest.NewCall(http.MethodPost, rest.RouteThreads, spec.parent)
	if wait := time.Until(queue.free); wait > 0 {
		return "", call.HeldBack(wait)
	}
	id, err := t.create(ctx, spec, name)
	queue.free = time.Now().Add(t.client.RouteWait(call))
	return id, err
}

// create makes one attempt, under one name.
func (t *Threads) create(ctx context.Context, spec threadSpec, name string) (string, error) {
	parent, err := t.client.Channel(ctx, spec.priority, spec.parent)
	if err != nil {
		return "", err
	}
	kind := discordgo.ChannelTypeGuildPublicThread
	if parent.Type == discordgo.ChannelTypeGuildNews {
		kind = discordgo.ChannelTypeGuildNewsThread
	}
	var thread rest.Channel
	body := map[string]any{"name": name, "type": kind, "auto_archive_duration": threadMinutes}
	key := spec.parent + name
	t.unsettled.Set(key, time.Now().Add(t.client.Timeout+t.lateLanding))
	err = t.client.Do(ctx, rest.NewCall(http.MethodPost, rest.RouteThreads, spec.parent).At(spec.priority).With(body).Into(&thread))
	if rest.AsError(err).MayLandLate() {
		t.unsettled.Set(key, time.Now().Add(t.lateLanding))
	} else {
		t.unsettled.Delete(key)
	}
	return thread.ID, err
}

// addMembers lists a thread among its members' channels, as far as that can be done in the time.
func (t *Threads) addMembers(ctx context.Context, within time.Duration, priority rest.Priority, thread string, users ...string) {
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	for _, user := range users {
		// One who has left the server is refused, and that is no reason to leave out the others.
		_ = t.client.Retry(ctx, rest.NewCall(http.MethodPut, rest.RouteThreadMember, thread, user).At(priority), nil)
	}
}

// noThread gives the reason why no thread can be made, if the error is one.
func noThread(err error) chat.NoThread {
	switch rest.AsError(err).Code {
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions:
		return chat.ThreadForbidden
	case discordgo.ErrCodeMaximumNumberOfActiveThreadsReached, discordgo.ErrCodeMaximumNumberOfActiveAnnouncementThreadsReached:
		return chat.ThreadsFull
	case discordgo.ErrCodeCannotExecuteActionOnDMChannel, discordgo.ErrCodeCannotExecuteActionOnThisChannelType,
		discordgo.ErrCodeInvalidFormBody: // A forum wants a first post in the body.
		return chat.ThreadWrongKind
	case rest.CodeNameFiltered, rest.CodeTitleBlocked, rest.CodeMessageBlocked:
		return chat.ThreadFiltered
	}
	return ""
}

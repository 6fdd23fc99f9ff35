package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// maxResumes is how many attempts in a row may fail before a session is given up.
const maxResumes = 5

// shard keeps one gateway connection up.
type shard struct {
	*gateway
	id   int
	work context.Context

	session *discordgo.Session // holds what a resume needs; nil if the next connection identifies
	dialled string             // the address that the session remembers

	// Events are handled under this lock, and only those of the present connection.
	mu       sync.Mutex
	link     *link
	resumeAt string
	guilds   map[string]bool
}

// link is one attempt at a connection.
type link struct {
	session  *discordgo.Session
	address  string
	watchdog *time.Timer
	ready    bool
}

// run connects again and again until ctx ends or Discord forbids it. The first
// identify is already allowed for, at the given address.
func (s *shard) run(ctx context.Context, address string) error {
	failures := 0
	for {
		wasReady, err := s.connect(ctx, address)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		end, _ := errors.AsType[hangUp](err)
		if fatal := end.fatal(); fatal != nil {
			return fatal
		}
		// A connection that drops as soon as it is ready cannot make this spin: a
		// resume waits a second for discordgo, and an identify waits for its turn.
		if failures++; wasReady {
			failures = 0
		}
		if address = s.resumeAt; address == "" || end.sessionLost || failures >= maxResumes {
			s.session, s.resumeAt = nil, ""
		}
		s.log.Warn("the gateway connection ended", "shard", s.id, "cause", err, "resuming", s.session != nil)
		if err := sleep(ctx, s.timing.reconnect.after(failures)); err != nil {
			return err
		}
		if s.session == nil {
			terms, err := s.awaitIdentifies(ctx, 1)
			if err != nil {
				return err
			}
			address = terms.URL
		}
	}
}

// connect serves one connection to its end, and returns whether it got ready and why it ended.
func (s *shard) connect(running context.Context, address string) (wasReady bool, err error) {
	endTurn := func(bool) {}
	if s.session == nil {
		if endTurn, err = s.awaitTurn(running, s.id); err != nil {
			return false, err
		}
		s.session, s.dialled = s.newSession(), ""
	}
	s.aim(address)

	ctx, cut := context.WithCancelCause(running)
	defer cut(nil)
	l := &link{session: s.session, address: address, watchdog: time.AfterFunc(s.timing.opening, func() { cut(errNotReady) })}
	defer l.watchdog.Stop()
	s.setLink(l)
	var wire *tap
	dialBy := func(scheme string) dialFunc {
		return func(_ context.Context, _, host string) (net.Conn, error) {
			conn, err := s.rest.dial(ctx, &url.URL{Scheme: scheme, Host: host})
			if err != nil {
				return nil, err
			}
			wire = newTap(ctx, running, conn, cut, s.timing.ackGrace)
			return wire, nil
		}
	}
	s.session.Dialer = &websocket.Dialer{NetDialContext: dialBy("http"), NetDialTLSContext: dialBy("https")}

	if err := s.session.Open(); err != nil {
		cut(err)
		s.dialled = "unknown" // After some failures the session remembers it, and after others not.
	}
	endTurn(wire != nil && wire.greeted.Load())
	<-ctx.Done()
	s.setLink(nil)
	if l.ready {
		s.shardDown(wire.lastHeard())
	}
	if wire != nil {
		<-wire.hungUp
		// A session can be opened again only when discordgo has closed it, which takes a second.
		if end, _ := errors.AsType[hangUp](context.Cause(ctx)); !end.sessionLost && end.fatal() == nil {
			select {
			case <-wire.released:
			case <-running.Done():
			}
		}
	}
	return l.ready, context.Cause(ctx)
}

type dialFunc = func(ctx context.Context, network, host string) (net.Conn, error)

var errNotReady = errors.New("the session was not ready in time")

func (s *shard) setLink(l *link) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.link = l
}

func (s *shard) newSession() *discordgo.Session {
	session := newSession(s.rest.token)
	session.Identify.Intents = discordgo.IntentsGuilds
	session.ShardID, session.ShardCount = s.id, s.shards
	session.Compress = false  // The tap reads the frames.
	session.SyncEvents = true // Events keep their order, and requests get goroutines that can be waited for.
	session.AddHandler(s.receive)
	return session
}

// aim makes the session dial an address. It asks its client for one, and asks
// again only after a dial has failed, so one is made to fail.
func (s *shard) aim(address string) {
	if s.dialled == address {
		return
	}
	s.dialled = address
	s.session.Client = &http.Client{Transport: signpost(address)}
	s.session.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return nil, net.ErrClosed }}
	_ = s.session.Open() // It fails as intended.
}

// signpost answers a session's question for the gateway's address.
type signpost string

func (address signpost) RoundTrip(*http.Request) (*http.Response, error) {
	// discordgo appends a query for version 9, which lands in the fragment and is never sent.
	base, _, _ := strings.Cut(string(address), "?")
	body, err := json.Marshal(map[string]string{"url": strings.TrimRight(base, "/") + "/?v=10&encoding=json#"})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(string(body)))}, err
}

// hangUp is an end that Discord asked for.
type hangUp struct {
	reason      string
	code        int
	sessionLost bool
}

func (h hangUp) Error() string { return cmp.Or(h.reason, fmt.Sprintf("closed with code %d", h.code)) }

func closedWith(code int) hangUp {
	return hangUp{code: code, sessionLost: code == 4007 || code == 4009} // a bad sequence number, or timed out
}

// fatal gives the error for a close after which connecting again is forbidden, or nil.
func (h hangUp) fatal() *FatalError {
	var advice string
	switch h.code {
	case 4004:
		return tokenRefused(h.code)
	case 4010, 4011:
		advice = "it wants another number of shards: start the bot again, and it will ask how many"
	case 4012:
		advice = "it no longer speaks this version of its API: upgrade Spelbord"
	case 4013, 4014:
		advice = "it refuses the bot's intents: check the Bot page of the Developer Portal, and upgrade Spelbord"
	default:
		return nil
	}
	return &FatalError{h.code, fmt.Sprintf("Discord closed the gateway with code %d because %s", h.code, advice)}
}

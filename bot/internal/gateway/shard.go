package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"spelbord/bot/internal/rest"
	"spelbord/bot/internal/telemetry"
	"spelbord/commands/chat"
)

// maxResumes is how many attempts in a row may fail before a session is given up.
const maxResumes = 5

var errNotReady = errors.New("the session was not ready in time")

// shard keeps one gateway connection up.
type shard struct {
	Config
	chat.Shard
	queue  *queue
	status *status
	turns  *turns

	// These belong to the goroutine that runs the shard.
	session *discordgo.Session // holds what a resume needs; nil if the next connection identifies
	dialled string             // the address that the session remembers

	// The probe reads these without a lock.
	lastReady atomic.Pointer[connection] // the latest that became ready, even if it has ended
	sequence  atomic.Int64

	// Events are handled under this lock, and only those of the current connection.
	mu       sync.Mutex
	current  *connection
	resumeAt string
	guilds   map[string]bool
}

// connection is one attempt to connect, and all that follows until its socket closes.
type connection struct {
	session  *discordgo.Session
	address  string
	socket   *socket     // set by the dial, before any event
	watchdog *time.Timer // ends the connection unless it becomes ready
	ready    bool        // under the shard's lock

	// These are closed once the listener knows that the connection is ready, and that it has ended.
	toldUp, toldDown chan struct{}
}

// run connects again and again until ctx ends or Discord forbids it. The first
// identify is already allowed for, at the given address.
func (s *shard) run(ctx context.Context, address string) error {
	for failures := 0; ; {
		before := s.lastReady.Load()
		err := s.Recorder.Try("gateway", func() error { return s.connect(ctx, address) })
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal(err) {
			return err
		}
		// A connection that drops as soon as it is ready cannot make this spin: a
		// resume waits a second for discordgo, and an identify waits for its turn.
		failures++
		if s.lastReady.Load() != before {
			failures = 0
		}
		address = s.resumeAddress(resumable(err) && failures < maxResumes && !errors.Is(err, telemetry.ErrPanic))
		s.Recorder.Log.Warn("the gateway connection ended", "shard", s.Index, "cause", err, "resuming", address != "")
		err = rest.Sleep(ctx, s.Timing.Reconnect.After(failures))
		if err != nil {
			return err
		}
		if address == "" {
			s.session = nil
			terms, err := awaitIdentifies(ctx, s.Client, 1)
			if err != nil {
				return err
			}
			address = terms.URL
		}
	}
}

// resumeAddress gives the address at which the session can be resumed. It is empty
// if there is no session, or if the session is not to be kept.
func (s *shard) resumeAddress(keep bool) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !keep {
		s.resumeAt = ""
	}
	return s.resumeAt
}

// connect serves one connection to its end, and returns why it ended.
func (s *shard) connect(running context.Context, address string) error {
	ctx, cancel := context.WithCancelCause(running)
	defer cancel(nil)
	identifies := s.session == nil
	if identifies {
		err := s.turns.take(running, s.Index)
		if err != nil {
			return err
		}
		s.session, s.dialled = s.newSession(), ""
	}
	c := &connection{session: s.session, address: address, toldUp: make(chan struct{}), toldDown: make(chan struct{})}
	c.watchdog = time.AfterFunc(s.Timing.Opening, func() { cancel(errNotReady) })
	defer c.watchdog.Stop()

	s.setCurrent(c)
	err := s.Recorder.Try("gateway", func() error {
		return s.open(ctx, c, func(conn net.Conn) *socket { return newSocket(ctx, running, conn, cancel, s.Timing, s.Recorder) })
	})
	if err != nil {
		cancel(err)
		s.dialled = "unknown" // After some failures the session remembers the address, and after others not.
	}
	if identifies {
		s.turns.end(s.Index, c.socket != nil && c.socket.greeted.Load())
	}
	<-ctx.Done()
	s.setCurrent(nil)

	if c.ready {
		s.status.down(s.Shard, c.socket.lastHeard(), c.toldDown)
	}
	cause := context.Cause(ctx)
	if c.socket != nil {
		<-c.socket.closed
		// A session can be opened again only when discordgo has closed it, which takes a second.
		if resumable(cause) && !errors.Is(cause, telemetry.ErrPanic) {
			await(running, c.socket.released)
		}
	}
	return cause
}

// open has discordgo dial through a socket, and identify or resume.
func (s *shard) open(ctx context.Context, c *connection, wrap func(net.Conn) *socket) error {
	s.setAddress(c.address)
	dialBy := func(scheme string) func(context.Context, string, string) (net.Conn, error) {
		return func(_ context.Context, _, host string) (net.Conn, error) {
			conn, err := dialer{proxy: s.Client.Transport.Proxy}.dial(ctx, &url.URL{Scheme: scheme, Host: host})
			if err != nil {
				return nil, err
			}
			c.socket = wrap(conn)
			return c.socket, nil
		}
	}
	s.session.Dialer = &websocket.Dialer{NetDialContext: dialBy("http"), NetDialTLSContext: dialBy("https")}
	return s.session.Open()
}

func (s *shard) setCurrent(c *connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.current = c
}

func (s *shard) newSession() *discordgo.Session {
	session := rest.NewSession(s.Client.Token)
	session.Identify.Intents = discordgo.IntentsGuilds
	session.ShardID, session.ShardCount = s.Index, s.Count
	session.Compress = false  // The socket reads the frames.
	session.SyncEvents = true // Events keep their order, and requests get goroutines that can be waited for.
	session.AddHandler(s.receive)
	return session
}

// setAddress makes the session dial an address. A session asks its HTTP client for
// one, and asks again only after a dial has failed, so one dial is made to fail.
func (s *shard) setAddress(address string) {
	if s.dialled == address {
		return
	}
	s.dialled = address
	s.session.Client = &http.Client{Transport: fixedAddress(address)}
	s.session.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return nil, net.ErrClosed }}
	_ = s.session.Open() // It fails as intended.
}

// fixedAddress is a transport that answers a session's question for the gateway's address.
type fixedAddress string

func (address fixedAddress) RoundTrip(*http.Request) (*http.Response, error) {
	// discordgo appends a query for version 9, which lands in the fragment and is never sent.
	base, _, _ := strings.Cut(string(address), "?")
	body, err := json.Marshal(map[string]string{"url": strings.TrimRight(base, "/") + "/?v=10&encoding=json#"})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}

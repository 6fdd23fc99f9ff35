package sandbox

import (
	"cmp"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
)

// ApplicationID is the id of the application and of its bot user.
const ApplicationID = "1100000000000000001"

// Config sets up a stand-in. The zero value is a lenient one-shard Discord that forgets all when closed.
type Config struct {
	// DataDir, if set, is a folder in which every change to the world is saved as it happens.
	DataDir string
	// Now replaces the wall clock. [Server.Advance] adds to either.
	Now func() time.Time
	// Shards is how many shards the bot must run. The default is 1.
	Shards int
	// Heartbeat is the gateway's heartbeat interval. The default is 41.25 s.
	Heartbeat time.Duration
	// AnswerWithin replaces the 3 s in which an interaction must be acknowledged.
	AnswerWithin time.Duration
	// GlobalLimit enforces 50 requests a second on the routes that use the bot's token.
	GlobalLimit bool
	// ChannelLimit, if set, is enforced for each method and route of each channel.
	ChannelLimit Limit
	// ThreadLimit, if set, is enforced on the opening of threads in each guild. Discord's can last minutes.
	ThreadLimit Limit
	// ActiveThreads is how many threads a guild may have that are not archived. The default is 1,000.
	ActiveThreads int
	// FollowUpsNeedOriginal makes a follow-up to a silent acknowledgement fail with 10008 once the clicked
	// message is deleted. The documents do not say whether it does.
	FollowUpsNeedOriginal bool
	// PrivateFollowUps makes every follow-up ephemeral in a direct message or a group chat that only a
	// user's install reaches. Discord did so once, and the documents do not say whether it still does.
	PrivateFollowUps bool
	// IdentifyConcurrency, if set, is enforced: that many identifies in 5 s, and op 9 for the rest.
	// Otherwise 16 is announced and nothing is enforced, so that a test can restart its bot quickly.
	IdentifyConcurrency int
	// History, if set, is how many public messages a channel keeps, and at most how many ephemeral ones
	// for each user. It bounds the memory of a long run.
	History int
	// RequestLog is how many of the latest requests [Server.Requests] keeps.
	RequestLog int
	// Hook sees each request to a known route before it is served, possibly several at once.
	// An error becomes a violation.
	Hook func(Request) error
	// Log, if set, is told of each violation.
	Log *slog.Logger
}

// Server is a running stand-in.
type Server struct {
	config  Config
	host    string
	token   string
	secret  []byte // signs attachment addresses
	web     *http.Server
	closing chan struct{}
	sockets sync.WaitGroup

	mu      sync.Mutex // guards all below, and all that they point to
	disk    *bolt.DB
	diskErr error
	ahead   time.Duration
	lastID  uint64
	changed signal

	guilds   []*guild
	channels map[string]*channel
	users    map[string]*User
	files    map[string]File // by attachment id
	uploads  []upload
	commands map[string][]Command // by guild id; the global ones under ""
	created  quota
	grants   map[string]*grant // by interaction token
	granted  []*grant          // oldest first
	nonces   map[string]*nonce
	nonced   []*nonce // oldest first

	application Application

	gateway gateway
	faults  []*Injected
	global  window
	records records
}

// Start serves a stand-in on a free loopback port.
func Start(config Config) (*Server, error) {
	config.Shards = max(config.Shards, 1)
	config.Heartbeat = cmp.Or(config.Heartbeat, 41250*time.Millisecond)
	config.AnswerWithin = cmp.Or(config.AnswerWithin, 3*time.Second)
	config.ActiveThreads = cmp.Or(config.ActiveThreads, 1000)
	if config.Now == nil {
		config.Now = time.Now
	}
	s := &Server{
		config:   config,
		token:    base64.RawURLEncoding.EncodeToString([]byte(ApplicationID)) + ".sandbx." + rand.Text(),
		secret:   []byte(rand.Text()),
		closing:  make(chan struct{}),
		channels: map[string]*channel{},
		users:    map[string]*User{},
		files:    map[string]File{},
		commands: map[string][]Command{},
		grants:   map[string]*grant{},
		nonces:   map[string]*nonce{},
		gateway:  gateway{sockets: map[*socket]bool{}, down: map[int]bool{}},
	}
	s.users[ApplicationID] = &User{ID: ApplicationID, server: s, profile: Profile{Name: "Spelbord", Bot: true}}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the stand-in for Discord: %w", err)
	}
	if config.DataDir != "" {
		if err := s.load(); err != nil {
			return nil, errors.Join(err, listener.Close())
		}
	}
	s.host = listener.Addr().String()
	s.web = &http.Server{Handler: s.routes(), ReadHeaderTimeout: time.Minute}
	go func() { _ = s.web.Serve(listener) }() // It ends only by Close.
	return s, nil
}

// Close stops the stand-in. It also reports the first change that could not be saved.
func (s *Server) Close() error {
	s.mu.Lock()
	if s.closed() {
		s.mu.Unlock()
		return nil
	}
	close(s.closing)
	for k := range s.gateway.sockets {
		_ = k.conn.Close()
	}
	err := s.diskErr
	if s.disk != nil {
		err = errors.Join(err, s.disk.Close())
		s.disk = nil
	}
	s.mu.Unlock()
	err = errors.Join(err, s.web.Close())
	s.sockets.Wait()
	return err
}

func (s *Server) closed() bool {
	select {
	case <-s.closing:
		return true
	default:
		return false
	}
}

// APIURL is the base of the REST API, such as http://127.0.0.1:4000/api/v10.
func (s *Server) APIURL() string { return "http://" + s.host + apiPrefix }

// Token is the bot token that the stand-in accepts, without the "Bot " prefix.
func (s *Server) Token() string { return s.token }

// Now is the stand-in's time. It governs tokens, nonces, attachments and idle threads.
// Rate limits follow the wall clock, because that is the one by which a bot sleeps.
func (s *Server) Now() time.Time {
	defer s.lock()()
	return s.now()
}

// Advance moves the stand-in's clock forward. With a DataDir, the clock stays ahead after a restart.
func (s *Server) Advance(d time.Duration) {
	defer s.lock()()
	s.ahead += d
	s.save(clockBucket, "ahead", s.ahead)
	for _, g := range s.granted {
		g.changed.fire()
	}
	s.forgetExpired()
	s.changed.fire()
}

func (s *Server) now() time.Time { return s.config.Now().Add(s.ahead) }

func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

// A snowflake holds the milliseconds since 2015 above its lowest 22 bits.
const (
	snowflakeEpoch = 1420070400000
	snowflakeShift = 22
)

func (s *Server) newID() string {
	s.lastID = max(s.lastID+1, uint64(max(s.now().UnixMilli()-snowflakeEpoch, 1))<<snowflakeShift)
	return strconv.FormatUint(s.lastID, 10)
}

func compareIDs(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

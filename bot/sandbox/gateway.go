package sandbox

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	identifiesPerDay  = 1000
	replayLength      = 1024
	resumeWithin      = 3 * time.Minute
	intentGuilds      = 1
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
	knownIntents      = 1<<26 - 1
)

type gateway struct {
	sockets    map[*socket]bool
	sessions   []*session
	identifies quota
	burst      window
	planned    []plannedFault
	repeat     bool
	down       map[int]bool // the shards that cannot log in
	holding    bool
	held       []func() // each dispatches one event that was held back
}

// session outlives its socket, so that it can be resumed.
type session struct {
	id       string
	shard    int
	intents  int
	sequence int
	replay   [][]byte // the latest frames, ending with sequence
	socket   *socket
	left     time.Time
}

type login struct {
	Token      string         `json:"token"`
	Intents    *int           `json:"intents"`
	Properties map[string]any `json:"properties"`
	Shard      *[2]int        `json:"shard"`
	Session    string         `json:"session_id"`
	Sequence   int            `json:"seq"`
}

// Connected tells whether every shard has a session on an open connection.
func (s *Server) Connected() bool {
	defer s.lock()()
	return s.connected()
}

func (s *Server) connected() bool {
	for shard := range s.config.Shards {
		if !slices.ContainsFunc(s.gateway.sessions, func(n *session) bool { return n.shard == shard && n.live() }) {
			return false
		}
	}
	return true
}

func (n *session) live() bool { return n.socket != nil && !n.socket.silent }

// SetIdentifiesLeft sets how many of the day's thousand identifies remain. One more is a violation.
func (s *Server) SetIdentifiesLeft(n int) {
	defer s.lock()()
	s.gateway.identifies.today(s.now()).used = identifiesPerDay - n
}

func (s *Server) socketURL() string { return "ws://" + s.host + "/socket" }

func (s *Server) getGateway(*call) (any, *refusal) { return object{"url": s.socketURL()}, nil }

func (s *Server) getGatewayBot(*call) (any, *refusal) {
	q := s.gateway.identifies.today(s.now())
	return object{"url": s.socketURL(), "shards": s.config.Shards, "session_start_limit": object{
		"total": identifiesPerDay, "remaining": max(identifiesPerDay-q.used, 0),
		"reset_after": q.resets.Sub(s.now()).Milliseconds(), "max_concurrency": cmp.Or(s.config.IdentifyConcurrency, 16),
	}}, nil
}

func (s *Server) logIn(k *socket, op int, data []byte) {
	var l login
	if err := json.Unmarshal(data, &l); err != nil {
		s.reject(k, 4002, "op %d: %v", op, err)
		return
	}
	if op == opIdentify {
		s.records.Identifies++
		s.gateway.identifies.today(s.now()).used++
	}
	if f := k.onLogin; f != nil {
		k.onLogin = nil
		if f.endsSession() {
			s.endSession(s.findSession(l.Session))
		}
		if s.strike(k, *f); f.Kind.ends() {
			return
		}
	}
	switch {
	case strings.TrimPrefix(l.Token, "Bot ") != s.token:
		k.close(4004)
	case s.gateway.down[s.shardFor(l)]:
		k.close(4000)
	case k.session != nil:
		s.reject(k, 4005, "identified twice on one connection")
	case op == opResume:
		s.resume(k, l)
	default:
		s.identify(k, l)
	}
}

// shardFor tells which shard a login is for.
func (s *Server) shardFor(l login) int {
	if n := s.findSession(l.Session); n != nil {
		return n.shard
	}
	return valueOr(l.Shard, [2]int{})[0]
}

func (s *Server) identify(k *socket, l login) {
	shard, intents := valueOr(l.Shard, [2]int{0, 1}), valueOr(l.Intents, -1)
	switch {
	case s.gateway.identifies.used > identifiesPerDay:
		s.reject(k, 4004, "the day's identifies are used up, which resets the token")
	case l.Properties == nil:
		s.reject(k, 4002, "Identify has no properties")
	case intents&^knownIntents != 0:
		s.reject(k, 4013, "the intents %d are missing or invalid", intents)
	case intents&privilegedIntents != 0:
		s.reject(k, 4014, "the intents %d include a privileged one", intents)
	case shard[1] == 1 && s.config.Shards > 1:
		s.reject(k, 4011, "%d shards are required", s.config.Shards)
	case shard[1] != s.config.Shards || shard[0] < 0 || shard[0] >= shard[1]:
		s.reject(k, 4010, "the shard %v is not one of %d", shard, s.config.Shards)
	case s.identifiesTooFast():
		k.send(opInvalidSession, false)
	default:
		s.startSession(k, shard, intents)
	}
}

func (s *Server) identifiesTooFast() bool {
	remaining, _ := s.gateway.burst.take(Limit{s.config.IdentifyConcurrency, 5 * time.Second}, time.Now())
	return s.config.IdentifyConcurrency > 0 && remaining < 0
}

func (s *Server) startSession(k *socket, shard [2]int, intents int) {
	n := &session{id: rand.Text(), shard: shard[0], intents: intents, socket: k}
	k.session = n
	abandoned := func(old *session) bool { return old.shard == n.shard && old.socket == nil }
	s.gateway.sessions = append(slices.DeleteFunc(s.gateway.sessions, abandoned), n)

	guilds := slices.DeleteFunc(s.joinedGuilds(), func(g *guild) bool { return s.shardOf(g.ID) != n.shard })
	stubs := []object{}
	for _, g := range guilds {
		stubs = append(stubs, object{"id": g.ID, "unavailable": true})
	}
	n.emit("READY", encode(object{
		"v": 10, "session_id": n.id, "resume_gateway_url": s.socketURL(), "shard": shard, "guilds": stubs,
		"user": s.users[ApplicationID].wire(), "application": object{"id": ApplicationID, "flags": 0},
	}))
	if intents&intentGuilds != 0 {
		for _, g := range guilds {
			n.emit("GUILD_CREATE", encode(s.wireGuild(g)))
		}
	}
}

func (s *Server) resume(k *socket, l login) {
	n := s.findSession(l.Session)
	switch {
	case n != nil && l.Sequence > n.sequence:
		s.endSession(n)
		k.close(4007)
	case n == nil || n.sequence-l.Sequence > len(n.replay) || n.socket == nil && time.Since(n.left) > resumeWithin:
		s.endSession(n)
		k.send(opInvalidSession, false)
	default:
		if n.socket != nil {
			n.socket.close(0)
		}
		k.session, n.socket = n, k
		s.records.Resumes++
		for _, frame := range n.replay[len(n.replay)-(n.sequence-l.Sequence):] {
			k.write(frame)
		}
		n.emit("RESUMED", []byte("{}"))
	}
}

func (s *Server) findSession(id string) *session {
	if i := slices.IndexFunc(s.gateway.sessions, func(n *session) bool { return n.id == id }); i >= 0 {
		return s.gateway.sessions[i]
	}
	return nil
}

func (s *Server) endSession(n *session) {
	if n != nil && n.socket != nil {
		n.socket.detach()
	}
	s.gateway.sessions = slices.DeleteFunc(s.gateway.sessions, func(other *session) bool { return other == n })
}

func (n *session) emit(event string, data []byte) {
	n.sequence++
	frame := fmt.Appendf(nil, `{"op":%d,"t":%q,"s":%d,"d":%s}`, opDispatch, event, n.sequence, data)
	n.replay = appendLatest(n.replay, frame, replayLength)
	if n.socket != nil {
		n.socket.write(frame)
	}
}

// dispatch gives an event to a shard's sessions that have the intents, and tells whether one is listening.
func (s *Server) dispatch(shard, intents int, event string, data any) (heard bool) {
	return s.dispatchEncoded(shard, intents, event, encode(data))
}

func (s *Server) dispatchEncoded(shard, intents int, event string, encoded []byte) (heard bool) {
	if s.gateway.holding {
		s.gateway.held = append(s.gateway.held, func() { s.dispatchEncoded(shard, intents, event, encoded) })
		return false
	}
	for _, n := range s.gateway.sessions {
		if n.shard != shard || n.intents&intents != intents {
			continue
		}
		n.emit(event, encoded)
		if s.gateway.repeat {
			n.emit(event, encoded)
		}
		heard = heard || n.live()
	}
	return heard
}

// announce tells the bot of a change in a guild that it is in.
func (s *Server) announce(g *guild, event string, data any) {
	if g != nil && !g.Removed {
		s.dispatch(s.shardOf(g.ID), intentGuilds, event, data)
	}
	s.changed.fire()
}

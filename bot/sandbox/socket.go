package sandbox

import (
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

// Gateway opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

const (
	maxClientFrame    = 4096
	framesPerMinute   = 120
	socketQueueLength = 2 * replayLength
)

// socket is one gateway connection.
type socket struct {
	conn    *websocket.Conn
	queue   chan outgoing
	session *session
	frames  window
	onLogin *GatewayFault // answers its Identify or Resume
	silent  bool
	noAcks  bool
	closing bool
}

// outgoing is a frame, or with none, the end of the connection.
type outgoing struct {
	frame     []byte
	closeCode int
}

func (k *socket) enqueue(out outgoing) {
	select {
	case k.queue <- out:
	default: // The bot has stopped reading.
		_ = k.conn.Close()
	}
}

func (k *socket) write(frame []byte) {
	if !k.silent && !k.closing {
		k.enqueue(outgoing{frame: frame})
	}
}

func (k *socket) send(op int, data any) {
	k.write(encode(object{"op": op, "d": data, "s": nil, "t": nil}))
}

// close ends the connection after what is queued: with a close code, or with 0 by cutting it.
func (k *socket) close(code int) {
	k.enqueue(outgoing{closeCode: code})
	k.closing = true
	k.detach()
}

func (k *socket) detach() {
	if k.session != nil {
		k.session.socket, k.session.left = nil, time.Now()
		k.session = nil
	}
}

func (k *socket) pump() {
	for out := range k.queue {
		switch {
		case out.frame != nil:
			_ = k.conn.WriteMessage(websocket.TextMessage, out.frame) // The reader notices a broken connection.
		case out.closeCode != 0:
			// Closing at once could reset the connection before the bot has read the code.
			_ = k.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(out.closeCode, ""))
			_ = k.conn.NetConn().SetReadDeadline(time.Now().Add(time.Second))
		default:
			_ = k.conn.Close()
		}
	}
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	defer func() { _ = conn.Close() }()
	conn.SetReadLimit(1 << 20)
	k := &socket{conn: conn, queue: make(chan outgoing, socketQueueLength)}
	if !s.greet(k, r) {
		return
	}
	defer s.sockets.Done()
	go k.pump()
	for {
		_, frame, err := conn.ReadMessage()
		if err != nil {
			s.hangUp(k, err)
			return
		}
		s.receive(k, frame)
	}
}

func (s *Server) greet(k *socket, r *http.Request) bool {
	defer s.lock()()
	if s.closed() {
		return false
	}
	defer s.changed.fire()
	s.sockets.Add(1)
	s.gateway.sockets[k] = true
	s.records.Connections++
	if query := r.URL.Query(); query.Get("v") != "10" || query.Get("encoding") != "json" {
		s.reject(k, 4012, "connected with %q, not v=10&encoding=json", r.URL.RawQuery)
		return true
	}
	if len(s.gateway.planned) > 0 {
		plan := s.gateway.planned[0]
		s.gateway.planned = s.gateway.planned[1:]
		if plan.stage == InsteadOfHello {
			s.strike(k, plan.fault)
			if plan.fault.Kind.ends() {
				return true
			}
		} else {
			k.onLogin = &plan.fault
		}
	}
	k.send(opHello, object{"heartbeat_interval": s.config.Heartbeat.Milliseconds()})
	return true
}

func (s *Server) hangUp(k *socket, err error) {
	defer s.lock()()
	var closed *websocket.CloseError
	if errors.As(err, &closed) && (closed.Code == websocket.CloseNormalClosure || closed.Code == websocket.CloseGoingAway) {
		s.endSession(k.session)
	}
	k.detach()
	delete(s.gateway.sockets, k)
	close(k.queue)
	s.changed.fire()
}

// reject closes a connection over a mistake of the bot's.
func (s *Server) reject(k *socket, code int, format string, args ...any) {
	s.violate("gateway", format, args...)
	k.close(code)
}

func (s *Server) receive(k *socket, data []byte) {
	defer s.lock()()
	if k.closing || k.silent {
		return
	}
	defer s.changed.fire()
	var frame struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if len(data) > maxClientFrame || json.Unmarshal(data, &frame) != nil {
		s.reject(k, 4002, "a frame of %d bytes is too long or not JSON", len(data))
		return
	}
	// Heartbeats count too, unless a test has asked for them far more often than Discord does.
	if frame.Op != opHeartbeat || s.config.Heartbeat >= 10*time.Second {
		if remaining, _ := k.frames.take(Limit{framesPerMinute, time.Minute}, time.Now()); remaining < 0 {
			s.reject(k, 4008, "more than %d frames in a minute", framesPerMinute)
			return
		}
	}
	switch frame.Op {
	case opHeartbeat:
		s.records.Heartbeats++
		if !k.noAcks {
			k.send(opAck, nil)
		}
	case opIdentify, opResume:
		s.logIn(k, frame.Op, frame.Data)
	case opPresence:
		if k.session == nil {
			s.reject(k, 4003, "a presence came before Identify")
		}
	default:
		s.reject(k, 4001, "unknown opcode %d", frame.Op)
	}
}

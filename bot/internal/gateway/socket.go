package gateway

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"spelbord/bot/internal/telemetry"
)

// Gateway opcodes.
const (
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

const (
	finalFrame  = 0x80
	maskedFrame = 0x80
	textFrame   = finalFrame | websocket.TextMessage
	closeFrame  = finalFrame | websocket.CloseMessage
	// shortFrame is the longest payload whose length fits the first two bytes. All that the
	// socket decodes is that short, but Hello.
	shortFrame = 125
	// normalClose is a close with code 1000, masked with zeros.
	normalClose = "\x88\x82\x00\x00\x00\x00\x03\xe8"
)

// An interaction's name on the wire, and one of the same length that discordgo does not know.
const interactionEvent, hiddenInteraction = "INTERACTION_CREATE", "INTERACTION_HIDDEN"

var errNoAck = errors.New("a heartbeat was not acknowledged")

// socket sits between discordgo and the network, above TLS, and keeps from it the
// frames that it mishandles. discordgo hides close codes, deadlocks on an early
// op 7 or op 11, answers op 9 with an identify that nothing has budgeted, closes
// with a code that forfeits the resume, and waits five heartbeats on a dead link.
// Through the socket all of these look like a broken connection, which it handles well.
type socket struct {
	net.Conn
	liveness
	cancel   context.CancelCauseFunc // ends the connection, with the reason
	timing   Timing
	recorder *telemetry.Recorder

	greeted  atomic.Bool     // Hello has come
	ended    <-chan struct{} // closed once the connection is to end
	closed   chan struct{}   // closed once the network's connection is
	released chan struct{}   // closed once discordgo has let go of the socket
	release  sync.Once

	// These belong to the one reader.
	in       *bufio.Reader
	upgraded bool // the HTTP reply is over
	pending  int  // bytes of the present line or frame that are still to hand on
	frames   int  // messages handed on
	interval time.Duration
}

// newSocket wraps a connection, and closes it when ctx ends. If running has ended
// too, the bot is stopping, and the socket ends the session as well.
func newSocket(ctx, running context.Context, conn net.Conn, cancel context.CancelCauseFunc, timing Timing, recorder *telemetry.Recorder) *socket {
	s := &socket{
		Conn: conn, cancel: cancel, timing: timing, recorder: recorder, in: bufio.NewReaderSize(conn, 16<<10),
		ended: ctx.Done(), closed: make(chan struct{}), released: make(chan struct{}),
	}
	s.hear()
	context.AfterFunc(ctx, func() {
		defer close(s.closed)
		if running.Err() != nil && s.greeted.Load() {
			// A proper close shows the bot as offline at once.
			_ = conn.SetWriteDeadline(time.Now().Add(time.Second))
			_, _ = conn.Write([]byte(normalClose))
		}
		_ = conn.Close()
	})
	return s
}

func (s *socket) Close() error {
	s.release.Do(func() { close(s.released) })
	return nil // Whoever waits for Open or for a read ends the connection, with the reason.
}

// Write holds back discordgo's close frames. Each frame comes in one write.
func (s *socket) Write(p []byte) (int, error) {
	if len(p) > 0 && p[0] == closeFrame {
		s.cancel(net.ErrClosed)
		return len(p), nil
	}
	_, err := s.Conn.Write(p)
	if err != nil {
		s.cancel(err) // The reader fails next. If this did too, the session would be closed twice.
	}
	return len(p), nil
}

// Read hands on at most one frame at a time, so none is inspected before discordgo wants it.
func (s *socket) Read(p []byte) (n int, err error) {
	for s.pending == 0 && err == nil {
		err = s.recorder.Try("gateway", s.advance) // This runs on a goroutine of discordgo's, which recovers nothing.
	}
	if err == nil {
		n, err = s.in.Read(p[:min(len(p), s.pending)])
		s.pending -= n
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = errNoAck
	}
	if err != nil {
		s.cancel(err)
	}
	return n, err
}

// advance looks at what comes next, and either lets it pass, drops it, or ends the connection.
func (s *socket) advance() error {
	if !s.upgraded {
		return s.passLine()
	}
	head, err := s.in.Peek(2)
	if err != nil {
		return err
	}
	s.hear()
	kind, start, length := head[0], 2, int(head[1]&0x7f)
	if length > shortFrame {
		start = [...]int{4, 10}[length-shortFrame-1]
		head, err = s.in.Peek(start)
		if err != nil {
			return err
		}
		length = int(binary.BigEndian.Uint16(head[2:]))
		if start == 10 {
			length = int(min(binary.BigEndian.Uint64(head[2:]), 1<<30))
		}
	}
	if length <= shortFrame || s.frames == 0 {
		frame, err := s.in.Peek(start + length)
		if err != nil {
			return err
		}
		drop, err := s.inspect(kind, frame[start:])
		if err != nil {
			return err
		}
		if drop {
			_, err = s.in.Discard(len(frame))
			return err
		}
	}
	if kind == textFrame || kind == finalFrame { // The second ends a message that came in pieces.
		s.frames++
	}
	s.pending = start + length
	if kind == textFrame {
		return s.hideInteraction()
	}
	return nil
}

// hideInteraction renames the frame's event, if it is an interaction. discordgo would
// otherwise decode each into types that the bot never reads, which is a fifth of the
// work in a quiz's rush. Text in an event cannot pass for its name, since JSON escapes quotes.
func (s *socket) hideInteraction() error {
	const field = `"t":"`
	frame, err := s.in.Peek(min(s.pending, s.in.Size()))
	if at := bytes.Index(frame, []byte(field+interactionEvent+`"`)); at >= 0 {
		copy(frame[at+len(field):], hiddenInteraction)
	}
	return err
}

// passLine lets a line of the HTTP reply pass. An empty one is the last.
func (s *socket) passLine() error {
	for n := 1; ; n++ {
		line, err := s.in.Peek(n)
		if err != nil {
			return err
		}
		if line[n-1] != '\n' {
			continue
		}
		if bytes.HasPrefix(line, []byte("HTTP/")) && !bytes.Contains(line, []byte(" 101")) {
			return fmt.Errorf("the gateway answered %.80q", bytes.TrimSpace(line)) // What follows is no frames.
		}
		s.pending, s.upgraded = n, n <= len("\r\n")
		return nil
	}
}

// inspect reads a whole frame. An error ends the connection.
func (s *socket) inspect(kind byte, payload []byte) (drop bool, err error) {
	if kind == closeFrame {
		if len(payload) < 2 {
			return false, closedWith(websocket.CloseNoStatusReceived)
		}
		return false, closedWith(int(binary.BigEndian.Uint16(payload)))
	}
	var frame struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if readable := kind == textFrame && json.Unmarshal(payload, &frame) == nil; !readable {
		return false, nil
	}
	switch frame.Op {
	case opReconnect:
		return false, &CloseError{reason: "asked to reconnect"}
	case opInvalidSession:
		return false, &CloseError{reason: "the session is invalid", sessionLost: string(frame.Data) != "true"}
	case opHello:
		var hello struct {
			Interval float64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(frame.Data, &hello) != nil || hello.Interval < 1 {
			return false, errors.New("a Hello without a heartbeat interval") // discordgo would panic.
		}
		s.interval = time.Duration(min(hello.Interval, 24*60*60*1000) * float64(time.Millisecond))
		s.greeted.Store(true)
		return false, s.expectAck()
	case opAck:
		if s.frames < 2 { // Open holds the session's lock while it reads its two frames.
			return true, nil
		}
		return false, s.expectAck()
	}
	return false, nil
}

// expectAck gives the next heartbeat an interval to be sent, and another to be acknowledged.
func (s *socket) expectAck() error {
	return s.SetReadDeadline(time.Now().Add(2*s.interval + s.timing.AckGrace))
}

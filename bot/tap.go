package bot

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
)

// Gateway opcodes.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

const (
	finalFrame = 0x80
	textFrame  = finalFrame | websocket.TextMessage
	closeFrame = finalFrame | websocket.CloseMessage
	// shortFrame is the longest payload whose length fits the first two bytes. All that the
	// tap looks for is that short, but Hello, so events pass through unread.
	shortFrame = 125
	// goodbye is a close with code 1000, masked with zeros.
	goodbye = "\x88\x82\x00\x00\x00\x00\x03\xe8"
)

var errNoAck = errors.New("a heartbeat was not acknowledged")

// tap sits between discordgo and its socket, above TLS, and keeps from it the
// frames that it mishandles. discordgo hides close codes, deadlocks on an early
// op 7 or op 11, answers op 9 with an identify that nothing has budgeted, closes
// with a code that forfeits the resume, and waits five heartbeats on a dead link.
// Through the tap all of these look like a broken connection, which it handles well.
type tap struct {
	net.Conn
	cut   context.CancelCauseFunc
	grace time.Duration

	greeted  atomic.Bool
	heard    atomic.Pointer[time.Time]
	hungUp   chan struct{} // closed once the socket is
	released chan struct{} // closed once discordgo has let go of it
	release  sync.Once

	// These belong to the one reader.
	in       *bufio.Reader
	upgraded bool // the HTTP reply is over
	passing  int  // bytes of the present line or frame that are still to hand on
	frames   int  // messages handed on
	interval time.Duration
}

// newTap wraps a connection, which ends when ctx does: for good, if stopping has ended too.
// It gives cut the reason for any end that it finds itself.
func newTap(ctx, stopping context.Context, conn net.Conn, cut context.CancelCauseFunc, grace time.Duration) *tap {
	t := &tap{
		Conn: conn, cut: cut, grace: grace, in: bufio.NewReaderSize(conn, 16<<10),
		hungUp: make(chan struct{}), released: make(chan struct{}),
	}
	t.hear()
	context.AfterFunc(ctx, func() {
		defer close(t.hungUp)
		if stopping.Err() != nil && t.greeted.Load() {
			// The bot is stopping. A proper close shows it as offline at once.
			_ = conn.SetWriteDeadline(time.Now().Add(time.Second))
			_, _ = conn.Write([]byte(goodbye))
		}
		_ = conn.Close()
	})
	return t
}

func (t *tap) hear() { t.heard.Store(new(time.Now())) }

// lastHeard is when the connection was last known to work.
func (t *tap) lastHeard() time.Time { return *t.heard.Load() }

func (t *tap) Close() error {
	t.release.Do(func() { close(t.released) })
	return nil // Whoever waits for Open or for a read cuts the connection, with the reason.
}

// Write holds back discordgo's close frames. Each frame comes in one write.
func (t *tap) Write(p []byte) (int, error) {
	if len(p) > 0 && p[0] == closeFrame {
		t.cut(net.ErrClosed)
		return len(p), nil
	}
	if _, err := t.Conn.Write(p); err != nil {
		t.cut(err) // The reader fails next. If this did too, the session would be closed twice.
	}
	return len(p), nil
}

// Read hands on at most one frame at a time, so none is judged before discordgo wants it.
func (t *tap) Read(p []byte) (n int, err error) {
	for t.passing == 0 && err == nil {
		err = t.advance()
	}
	if err == nil {
		n, err = t.in.Read(p[:min(len(p), t.passing)])
		t.passing -= n
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = errNoAck
	}
	if err != nil {
		t.cut(err)
	}
	return n, err
}

// advance looks at what comes next, and either lets it pass, drops it, or ends the connection.
func (t *tap) advance() error {
	if !t.upgraded {
		return t.passLine()
	}
	head, err := t.in.Peek(2)
	if err != nil {
		return err
	}
	t.hear()
	kind, start, length := head[0], 2, int(head[1]&0x7f)
	if length > shortFrame {
		start = [...]int{4, 10}[length-shortFrame-1]
		if head, err = t.in.Peek(start); err != nil {
			return err
		}
		length = int(binary.BigEndian.Uint16(head[2:]))
		if start == 10 {
			length = int(min(binary.BigEndian.Uint64(head[2:]), 1<<30))
		}
	}
	if length <= shortFrame || t.frames == 0 {
		frame, err := t.in.Peek(start + length)
		if err != nil {
			return err
		}
		if drop, err := t.judge(kind, frame[start:]); err != nil {
			return err
		} else if drop {
			_, err = t.in.Discard(len(frame))
			return err
		}
	}
	if kind == textFrame || kind == finalFrame { // The second ends a message that came in pieces.
		t.frames++
	}
	t.passing = start + length
	return nil
}

// passLine lets a line of the HTTP reply pass. An empty one is the last.
func (t *tap) passLine() error {
	for n := 1; ; n++ {
		line, err := t.in.Peek(n)
		if err != nil {
			return err
		}
		if line[n-1] != '\n' {
			continue
		}
		if bytes.HasPrefix(line, []byte("HTTP/")) && !bytes.Contains(line, []byte(" 101")) {
			return fmt.Errorf("the gateway answered %.80q", bytes.TrimSpace(line)) // What follows is no frames.
		}
		t.passing, t.upgraded = n, n <= len("\r\n")
		return nil
	}
}

func (t *tap) judge(kind byte, payload []byte) (drop bool, err error) {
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
		return false, hangUp{reason: "asked to reconnect"}
	case opInvalidSession:
		return false, hangUp{reason: "the session is invalid", sessionLost: string(frame.Data) != "true"}
	case opHello:
		var hello struct {
			Interval float64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(frame.Data, &hello) != nil || hello.Interval < 1 {
			return false, errors.New("a Hello without a heartbeat interval") // discordgo would panic.
		}
		t.interval = seconds(hello.Interval / 1000)
		t.greeted.Store(true)
		return false, t.expectAck()
	case opAck:
		if t.frames < 2 { // Open holds the session's lock while it reads its two frames.
			return true, nil
		}
		return false, t.expectAck()
	}
	return false, nil
}

// expectAck gives the next heartbeat an interval to be sent, and another to be acknowledged.
func (t *tap) expectAck() error { return t.SetReadDeadline(time.Now().Add(2*t.interval + t.grace)) }

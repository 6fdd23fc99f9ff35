package sandbox_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"spelbord/bot/sandbox"
)

// line is a bare gateway connection, which shows the frames that discordgo keeps to itself.
type line struct {
	*world
	conn    *websocket.Conn
	session string
}

func (w *world) dial() *line {
	w.t.Helper()
	url, err := w.bot.Gateway()
	w.ok(err)
	conn, reply, err := websocket.DefaultDialer.Dial(url+"?v=10&encoding=json", nil)
	w.ok(err)
	reply.Body.Close()
	w.t.Cleanup(func() { conn.Close() })
	w.ok(conn.SetReadDeadline(time.Now().Add(30 * time.Second)))
	return &line{world: w, conn: conn}
}

func (l *line) write(format string, args ...any) *line {
	l.ok(l.conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...)))
	return l
}

func (l *line) identify(extra string) *line {
	return l.write(`{"op":2,"d":{"token":%q,"intents":1,"properties":{}%s}}`, l.Token(), extra)
}

func (l *line) resume(session string, sequence int) *line {
	return l.write(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":%d}}`, l.Token(), session, sequence)
}

// expect reads frames, named as "op10", "READY:1" or "close4000".
func (l *line) expect(frames string) *line {
	l.t.Helper()
	for want := range strings.FieldsSeq(frames) {
		var event discordgo.Event
		var closed *websocket.CloseError
		err := l.conn.ReadJSON(&event)
		got := fmt.Sprint("op", event.Operation)
		if errors.As(err, &closed) {
			got = fmt.Sprint("close", closed.Code)
		} else if l.ok(err); event.Type != "" {
			got = fmt.Sprint(event.Type, ":", event.Sequence)
			var ready discordgo.Ready
			_ = json.Unmarshal(event.RawData, &ready) // Only READY has a session id.
			l.session = cmp.Or(l.session, ready.SessionID)
		}
		if got != want {
			l.t.Fatalf("got the frame %s, want %s of %s", got, want, frames)
		}
	}
	return l
}

func (w *world) ready() *line {
	w.t.Helper()
	return w.dial().identify("").expect("op10 READY:1 GUILD_CREATE:2")
}

func TestResumeReplays(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	first := w.ready().write(`{"op":1,"d":2}`).expect("op11")
	w.BreakGateway(sandbox.GatewayFault{Kind: sandbox.Reconnect})
	first.expect("op7")
	equal(w, "connected", w.Connected(), false)
	w.RemoveBot(w.guild)
	w.AddBot(w.guild)
	second := w.dial().resume(first.session, 2).expect("op10 GUILD_DELETE:3 GUILD_CREATE:4 RESUMED:5")
	w.RepeatEvents(true)
	w.Outage(w.guild)
	second.expect("GUILD_DELETE:6 GUILD_DELETE:7 GUILD_CREATE:8 GUILD_CREATE:9")

	w.ok(second.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(1000, "")))
	w.ok(w.Wait(w.ctx, func() bool { return !w.Connected() }))
	w.dial().resume(first.session, 9).expect("op10 op9").identify("").expect("READY:1")
	equal(w, "identifies and resumes", fmt.Sprint(w.Stats().Identifies, w.Stats().Resumes), "2 1")
	w.blamed()
}

func TestGatewayFaults(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	for _, c := range []struct {
		fault         sandbox.GatewayFault
		frame, resume string
	}{
		{sandbox.GatewayFault{Kind: sandbox.InvalidSession}, "op9", "op9"},
		{sandbox.GatewayFault{Kind: sandbox.InvalidResumable}, "op9", "RESUMED:3"},
		{sandbox.GatewayFault{Kind: sandbox.CloseSocket}, "close1006", "RESUMED:3"},
		{sandbox.GatewayFault{Kind: sandbox.CloseSocket, Code: 4000}, "close4000", "RESUMED:3"},
		{sandbox.GatewayFault{Kind: sandbox.CloseSocket, Code: 4009}, "close4009", "op9"},
		{sandbox.GatewayFault{Kind: sandbox.DemandHeartbeat}, "op1", "RESUMED:3"},
	} {
		l := w.ready()
		w.BreakGateway(c.fault)
		w.dial().resume(l.expect(c.frame).session, 2).expect("op10 " + c.resume)
	}
	w.BreakNextConnection(sandbox.InsteadOfHello, sandbox.GatewayFault{Kind: sandbox.Reconnect})
	w.BreakNextConnection(sandbox.InsteadOfReady, sandbox.GatewayFault{Kind: sandbox.CloseSocket, Code: 4014})
	w.BreakNextConnection(sandbox.InsteadOfReady, sandbox.GatewayFault{Kind: sandbox.StrayAck})
	w.dial().expect("op7")
	w.dial().identify("").expect("op10 close4014")
	w.dial().identify("").expect("op10 op11 READY:1")
	w.blamed()
}

func TestMissingAcksAndSilence(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	l := w.ready()
	w.BreakGateway(sandbox.GatewayFault{Kind: sandbox.NoAcks})
	l.write(`{"op":1,"d":2}`)
	w.ok(w.Wait(w.ctx, func() bool { return w.Stats().Heartbeats == 1 }))
	w.AddChannel(w.guild, "heard")
	l.expect("CHANNEL_CREATE:3")
	w.BreakGateway(sandbox.GatewayFault{Kind: sandbox.Silence})
	w.AddChannel(w.guild, "missed")
	w.dial().resume(l.session, 3).expect("op10 CHANNEL_CREATE:4 RESUMED:5")
	l.expect("close1006")
}

func TestGatewayRefusals(t *testing.T) {
	w := newWorld(t, sandbox.Config{})
	w.dial().identify(`,"token":"wrong"`).expect("op10 close4004")
	w.dial().resume(w.ready().session, 99).expect("op10 close4007")
	w.dial().identify(`,"intents":2`).expect("op10 close4014")
	w.dial().identify(`,"shard":[2,2]`).expect("op10 close4010")
	w.ready().identify("").expect("close4005")
	w.dial().write(`{"op":99}`).expect("op10 close4001")
	w.dial().write(`{"op":1,"d":%4096d}`, 1).expect("op10 close4002")
	w.SetIdentifiesLeft(1)
	w.ready()
	gateway, err := w.bot.GatewayBot()
	w.ok(err)
	equal(w, "remaining", gateway.SessionStartLimit.Remaining, 0)
	w.dial().identify("").expect("op10 close4004")
	w.blamed("privileged", "shard", "twice", "opcode", "too long", "used up")
}

func TestShards(t *testing.T) {
	w := newWorld(t, sandbox.Config{Shards: 2, IdentifyConcurrency: 2})
	other := w.AddChannel(w.AddGuild("Other", ""), "c")
	w.call("PUT", commandsPath, testCommands, 0)
	w.dial().identify("").expect("op10 close4011")
	zero := w.dial().identify(`,"shard":[0,2]`).expect("op10 READY:1 GUILD_CREATE:2")
	equal(w, "connected with one shard", w.Connected(), false)
	one := w.dial().identify(`,"shard":[1,2]`).expect("op10 READY:1 GUILD_CREATE:2")
	w.dial().identify(`,"shard":[1,2]`).expect("op10 op9")
	w.ann.Run(other, "help", nil)
	w.ann.Run(w.ann.DM(), "help", nil)
	one.write(`{"op":1}`).expect("INTERACTION_CREATE:3 op11")
	zero.write(`{"op":1}`).expect("INTERACTION_CREATE:3 op11")
	w.blamed("shards are required")
}

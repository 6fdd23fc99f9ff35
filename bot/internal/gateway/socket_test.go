package gateway

import (
	"context"
	"io"
	"net"
	"strings"
	"testing"
	"testing/iotest"

	"spelbord/bot/internal/telemetry"
)

// Most of these are forms that the stand-in never sends.
func TestWhatASocketLetsThrough(t *testing.T) {
	frame := func(kind byte, payload string) string { return string([]byte{kind, byte(len(payload))}) + payload }
	const upgrade = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n\r\n"
	hello, ack := frame(textFrame, `{"op":10,"d":{"heartbeat_interval":41250}}`), frame(textFrame, `{"op":11}`)
	pieces := frame(0x01, `{"op":0,"t":`) + frame(0x89, "ping") + frame(finalFrame, `"READY"}`)
	event := func(name string) string {
		return frame(textFrame, `{"op":0,"d":{"text":"\"t\":\"INTERACTION_CREATE\""},"t":"`+name+`"}`)
	}
	for name, c := range map[string]struct{ sent, passed, cause string }{
		"a message in pieces": {upgrade + hello + ack + pieces + ack, upgrade + hello + pieces + ack, "EOF"},
		"an interaction":      {upgrade + hello + event("INTERACTION_CREATE"), upgrade + hello + event("INTERACTION_HIDDEN"), "EOF"},
		"another event":       {upgrade + hello + event("CHANNEL_UPDATE"), upgrade + hello + event("CHANNEL_UPDATE"), "EOF"},
		"no upgrade":          {"HTTP/1.1 502 Bad Gateway\r\n\r\n<html>", "", "502 Bad Gateway"},
		"no interval":         {upgrade + frame(textFrame, `{"op":10,"d":{}}`), upgrade, "heartbeat interval"},
		"no close code":       {upgrade + frame(closeFrame, ""), upgrade, "code 1005"},
	} {
		near, far := net.Pipe()
		ctx, cut := context.WithCancelCause(t.Context())
		wire := newSocket(ctx, t.Context(), near, cut, Timing{}, telemetry.New(nil))
		wire.in.Reset(iotest.OneByteReader(strings.NewReader(c.sent)))
		passed, _ := io.ReadAll(wire) // The cause is what the shard reads.
		if cause := context.Cause(ctx); string(passed) != c.passed || !strings.Contains(cause.Error(), c.cause) {
			t.Errorf("%s: %q passed, and it ended with %v", name, passed, cause)
		}
		_ = far.Close()
	}
}

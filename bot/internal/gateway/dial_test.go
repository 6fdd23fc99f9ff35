package gateway

import (
	"context"
	"crypto/x509"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"spelbord/bot/internal/rest"
	"spelbord/bot/internal/telemetry"
	"spelbord/bot/sandbox"
	"spelbord/commands/chat"
)

// startProxy starts a proxy that wants a password and leads to one host only.
func startProxy(t *testing.T, host string) (address *url.URL, tunnels *atomic.Int32) {
	tunnels = new(atomic.Int32)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Host != host || r.Header.Get("Proxy-Authorization") != "Basic YW5uOnNlc2FtZQ==":
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		case r.Method != http.MethodConnect:
			(&httputil.ReverseProxy{Rewrite: func(*httputil.ProxyRequest) {}}).ServeHTTP(w, r)
			return
		}
		far, err := new(net.Dialer).DialContext(r.Context(), "tcp", host)
		if err != nil {
			return
		}
		defer far.Close()
		near, _, _ := http.NewResponseController(w).Hijack()
		tunnels.Add(1)
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(near, far); _ = near.Close() }()
		_, _ = io.Copy(far, near)
	}))
	t.Cleanup(proxy.Close)
	return &url.URL{Scheme: "http", Host: proxy.Listener.Addr().String(), User: url.UserPassword("ann", "sesame")}, tunnels
}

// readyListener closes its channel when the gateway is connected.
type readyListener struct {
	chat.Listener
	ready chan struct{}
}

func (l readyListener) Guilds([]string, func(string) bool) {}
func (l readyListener) Connected()                         { close(l.ready) }
func (l readyListener) Disconnected(time.Time)             {}

func TestTheGatewayTakesTheSameProxyAsTheCalls(t *testing.T) {
	t.Parallel()
	discord, err := sandbox.Start(sandbox.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer discord.Close()
	api, _ := url.Parse(discord.APIURL())
	client := rest.New(rest.Config{API: api, Token: discord.Token(), GlobalLimit: 50, Timeout: time.Minute, Recorder: telemetry.New(nil)})
	proxy, tunnels := startProxy(t, api.Host)
	client.Transport.Proxy = http.ProxyURL(proxy)
	listener := readyListener{ready: make(chan struct{})}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	go func() {
		defer stop()
		await(ctx, listener.ready)
	}()
	err = New(Config{Client: client, Listener: listener, Recorder: client.Recorder, Timing: Timing{Opening: time.Minute}}).Run(ctx)
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	if tunnels.Load() != 1 {
		t.Errorf("%d sockets went through the proxy, want 1", tunnels.Load())
	}
}

func TestASecureSocket(t *testing.T) {
	t.Parallel()
	server := httptest.NewTLSServer(http.NotFoundHandler())
	defer server.Close()
	to := &url.URL{Scheme: "https", Host: server.Listener.Addr().String()}
	proxy, _ := startProxy(t, to.Host)
	trusted := x509.NewCertPool()
	trusted.AddCert(server.Certificate())
	for _, c := range []struct {
		proxy *url.URL
		roots *x509.CertPool
		want  string
	}{
		{nil, trusted, "404 Not Found"},
		{proxy, trusted, "404 Not Found"},
		{proxy, x509.NewCertPool(), "unknown authority"},
		{&url.URL{Scheme: "http", Host: proxy.Host}, trusted, "the proxy answered 407"},
		{&url.URL{Scheme: "socks5", Host: proxy.Host}, trusted, "name an HTTP one"},
	} {
		d := dialer{proxy: http.ProxyURL(c.proxy), roots: c.roots}
		var got []byte
		conn, err := d.dial(t.Context(), to)
		if err == nil {
			_, _ = io.WriteString(conn, "GET / HTTP/1.0\r\n\r\n")
			got, err = io.ReadAll(conn)
			_ = conn.Close()
		}
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), c.want) {
			t.Errorf("through %v came %q, want %q", c.proxy, got, c.want)
		}
	}
}

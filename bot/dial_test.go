package bot

import (
	"context"
	"crypto/x509"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"spelbord/bot/sandbox"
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

func TestTheGatewayTakesTheSameProxyAsTheCalls(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sandbox.Config{})
	b, err := newBot(w.parlour, w.options, w.timing)
	w.check(err)
	proxy, tunnels := startProxy(t, b.rest.api.Host)
	b.rest.transport.Proxy = http.ProxyURL(proxy)
	ctx, stop := context.WithCancel(w.ctx)
	ended := make(chan error)
	go func() { ended <- b.Run(ctx) }()
	w.eventually("the bot is healthy", b.Healthy)
	stop()
	w.check(<-ended)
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
		r := &rest{transport: &http.Transport{Proxy: http.ProxyURL(c.proxy)}, roots: c.roots}
		var got []byte
		conn, err := r.dial(t.Context(), to)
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

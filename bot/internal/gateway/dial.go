package gateway

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/url"
)

// dialer connects to the gateway by the way that the REST calls take, which may be a
// proxy. The WebSocket library could do that, but it would put TLS above the socket,
// which could then not read the frames.
type dialer struct {
	proxy func(*http.Request) (*url.URL, error)
	roots *x509.CertPool // nil is the system's
}

func (d dialer) dial(ctx context.Context, to *url.URL) (net.Conn, error) {
	proxy, err := d.proxy(&http.Request{URL: to})
	switch {
	case err != nil:
		return nil, err
	case proxy != nil && proxy.Scheme != "http" && proxy.Scheme != "https":
		return nil, fmt.Errorf("the gateway cannot be reached through a %s proxy: name an HTTP one in HTTPS_PROXY", proxy.Scheme)
	}
	first := cmp.Or(proxy, to)
	port := cmp.Or(first.Port(), first.Scheme) // a scheme is also the name of its port
	raw, err := new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(first.Hostname(), port))
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { _ = raw.Close() })()
	conn, err := d.secure(ctx, raw, first)
	if err == nil && proxy != nil {
		err = tunnel(conn, proxy, to.Host)
		if err == nil {
			conn, err = d.secure(ctx, conn, to)
		}
	}
	if err != nil {
		_ = raw.Close()
		return nil, err
	}
	return conn, nil
}

// secure adds TLS if the address asks for it.
func (d dialer) secure(ctx context.Context, conn net.Conn, to *url.URL) (net.Conn, error) {
	if to.Scheme != "https" {
		return conn, nil
	}
	secured := tls.Client(conn, &tls.Config{ServerName: to.Hostname(), RootCAs: d.roots})
	return secured, secured.HandshakeContext(ctx)
}

// tunnel asks a proxy to pass a connection on to a host.
func tunnel(conn net.Conn, proxy *url.URL, host string) error {
	req := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: host}, Host: host, Header: http.Header{}}
	if user := proxy.User; user != nil {
		password, _ := user.Password()
		req.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password)))
	}
	err := req.Write(conn)
	if err != nil {
		return err
	}
	// The gateway never speaks first, so the buffer takes nothing of its.
	resp, err := http.ReadResponse(bufio.NewReader(conn), req) //nolint:bodyclose // The body is the tunnel.
	if err == nil && resp.StatusCode != http.StatusOK {
		return fmt.Errorf("the proxy answered %s", resp.Status)
	}
	return err
}

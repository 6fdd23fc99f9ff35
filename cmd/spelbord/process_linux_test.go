package main

import (
	"encoding/pem"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	"spelbord/bot/sandbox"
)

const asProgram = "SPELBORD_TEST_AS_PROGRAM"

// TestMain lets a test start this binary as the program.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	m.Run()
}

// behindTLS puts HTTP/2 and wss in front of a stand-in, as the real Discord has.
// It gives the API's address, and a file with the certificate.
func behindTLS(t *testing.T, s *sandbox.Server) (api, certificate string) {
	target, err := url.Parse(s.APIURL())
	if err != nil {
		t.Fatal(err)
	}
	front := httptest.NewUnstartedServer(nil)
	front.EnableHTTP2 = true
	front.Config.Handler = &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.Out.URL.Scheme, r.Out.URL.Host = target.Scheme, target.Host },
		ModifyResponse: func(r *http.Response) error {
			if !strings.HasSuffix(r.Request.URL.Path, sandbox.RouteGatewayBot) {
				return nil
			}
			defer r.Body.Close()
			body, err := io.ReadAll(r.Body)
			r.Body = io.NopCloser(strings.NewReader(strings.Replace(string(body), "ws://"+target.Host, "wss://"+front.Listener.Addr().String(), 1)))
			r.Header.Del("Content-Length")
			return err
		},
	}
	front.StartTLS()
	t.Cleanup(front.Close)
	return front.URL + target.Path, write(t, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw})))
}

func TestTheProcessPlaysOverTLSAndExitsCleanlyOnSIGTERM(t *testing.T) {
	t.Parallel()
	s, env := standIn(t)
	env["SPELBORD_DISCORD_API_URL"], env["SSL_CERT_FILE"] = behindTLS(t, s)
	channel, ann := s.AddChannel(s.AddGuild("Friends", "en-US"), "games"), s.AddUser(sandbox.Profile{Name: "Ann"})
	var log output
	process := exec.CommandContext(t.Context(), os.Args[0], "serve")
	process.Stderr = &log
	for name, value := range env.with(asProgram, "yes") {
		process.Env = append(process.Env, name+"="+value)
	}
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	log.await(t, "(connected to Discord)")
	log.await(t, "(commands registered)")
	if _, err := ann.Run(channel, "play chess", nil).Wait(t.Context()); err != nil {
		t.Error(err)
	}
	if err := process.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := process.Wait(); err != nil {
		t.Errorf("%v: %s", err, &log)
	}
	if shown := ann.Messages(channel); !slices.ContainsFunc(shown, func(m sandbox.Message) bool { return !m.Ephemeral() }) {
		t.Errorf("the table that was opened just before is not shown: %+v", shown)
	}
}

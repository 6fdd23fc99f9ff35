package rest

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"spelbord/commands/chat"
)

func TestDownloadStaysOnItsHosts(t *testing.T) {
	t.Parallel()
	var strayed atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Store(true) }))
	defer other.Close()
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/large":
			_, _ = w.Write(make([]byte, 101))
		case "/expired":
			http.NotFound(w, r)
		default:
			http.Redirect(w, r, other.URL, http.StatusTemporaryRedirect)
		}
	}))
	defer api.Close()
	client := newClient(t, api.URL+"/api/v10", "x")
	for address, want := range map[string]string{
		other.URL: "hosts", api.URL + "/away": "hosts", api.URL + "/large": "larger than 100", api.URL + "/expired": "404",
	} {
		_, err := client.Download(t.Context(), chat.Upload{URL: address + "?hm=secret", Size: 1}, 100)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s gave %v, want an error that says %q", address, err, want)
		}
	}
	if err := client.Do(t.Context(), NewCall(http.MethodGet, RouteGateway)); err == nil || strayed.Load() {
		t.Errorf("a redirect gave %v; another host was reached: %v", err, strayed.Load())
	}

	// These are only judged, and never dialled.
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/a": true, "https://media.discordapp.net/a": true, "http://cdn.discordapp.com/a": false,
		"https://cdn.discordapp.com.example/a": false, "https://cdn.discordapp.com@example/a": false, "https://discord.com/a": false,
	} {
		if u, _ := url.Parse(address); client.trusts(u) != want {
			t.Errorf("%s is trusted: %v", address, !want)
		}
	}
}

// Package chat is the sandbox's chat page: a stand-in for Discord with a few made-up seats, and a web
// page on which one person plays them all.
//
//	room, err := chat.Start(chat.Config{Listen: "127.0.0.1:8080", DataDir: dir})
//	defer room.Close()
//	startBot(room.Discord.APIURL(), room.Discord.Token())
//	fmt.Println(room.URL)
package chat

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"time"

	"spelbord/bot/sandbox"
)

//go:embed page/*.html page/*.css page/*.js page/*.svg
var page embed.FS

// history bounds the saved chat, and what the page loads at each change.
const history = 300

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Config sets up a chat.
type Config struct {
	// Listen is the page's address, which must be on loopback. The default is a free port.
	Listen string
	// DataDir is the folder for chat.db. Without one, nothing is saved.
	DataDir string
	// Log, if set, is told of each request that Discord would have refused.
	Log *slog.Logger
}

// Room is a running chat.
type Room struct {
	// URL is the page's address.
	URL string
	// Discord is the stand-in that the bot connects to.
	Discord *sandbox.Server

	web     *http.Server
	skipper *skipper
}

// Start opens the saved chat, or furnishes a new one, and serves its page.
func Start(config Config) (*Room, error) {
	listener, err := listen(cmp.Or(config.Listen, "127.0.0.1:0"))
	if err != nil {
		return nil, err
	}
	discord, err := sandbox.Start(sandbox.Config{DataDir: config.DataDir, Log: config.Log, History: history, PrivateFollowUps: true})
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	furnish(discord)
	furnishGroupChat(discord)
	r := &Room{URL: "http://" + listener.Addr().String() + "/", Discord: discord, skipper: new(skipper)}
	r.web = &http.Server{Handler: guard(r.routes()), ReadHeaderTimeout: time.Minute}
	go func() { _ = r.web.Serve(listener) }() // It ends only by Close.
	return r, nil
}

// Close stops the page and the stand-in.
func (r *Room) Close() error { return errors.Join(r.web.Close(), r.Discord.Close()) }

func listen(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, fmt.Errorf("the address %q is not a host and a port, such as 127.0.0.1:8080", address)
	}
	host = cmp.Or(host, "127.0.0.1")
	if !isLoopback(host) {
		return nil, fmt.Errorf("the chat page has no login, so it listens only on loopback: use 127.0.0.1:%s, not %s", port, address)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("serve the chat page: %w", err)
	}
	return listener, nil
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// furnish adds whatever the saved chat lacks, so that a first start that was cut short is made good.
func furnish(s *sandbox.Server) {
	seats := []string{"Ann", "Bo", "Cleo", "Dag", "Eli", "Finn"}
	for i := len(s.Users()) - 1; i < len(seats); i++ { // The bot is a user too.
		s.AddUser(sandbox.Profile{Name: seats[i], ManageServer: i == 0})
	}
	for _, u := range s.Users() {
		if !u.Profile().Bot {
			u.DM()
		}
	}
	channels := slices.DeleteFunc(s.Channels(), func(c sandbox.Channel) bool { return c.Type != sandbox.TextChannel })
	var guild string
	if len(channels) > 0 {
		guild = channels[0].Guild
	} else {
		guild = s.AddGuild("Sandbox", "en-US")
	}
	names := []string{"games", "table-2", "table-3"}
	for _, name := range names[min(len(channels), len(names)):] {
		s.AddChannel(guild, name)
	}
	if len(s.Roles(guild)) == 1 { // It has only @everyone.
		s.AddRole(guild, "Organisers", s.Users()[2]) // Bo has it, since Ann may do everything anyway.
	}
}

// furnishGroupChat adds a chat that the bot is not in, where only the first seat has the app.
func furnishGroupChat(s *sandbox.Server) {
	s.SetApplication(sandbox.Application{UserInstall: true})
	if slices.ContainsFunc(s.Channels(), func(c sandbox.Channel) bool { return c.Type == sandbox.GroupChannel }) {
		return
	}
	seats := slices.DeleteFunc(s.Users(), func(u *sandbox.User) bool { return u.Profile().Bot })
	seats[0].Update(func(p *sandbox.Profile) { p.HasApp = true })
	s.AddGroupChat("Friends", seats...)
}

func (r *Room) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /api/view", r.serveView)
	mux.HandleFunc("GET /api/changes", r.serveChanges)
	mux.HandleFunc("POST /api/act", r.serveAct)
	mux.HandleFunc("GET /files/{user}/{channel}/{message}/{file}", r.serveFile)
	mux.HandleFunc("GET /", func(w http.ResponseWriter, req *http.Request) {
		http.ServeFileFS(w, req, page, "page/"+cmp.Or(req.URL.Path[1:], "chat.html"))
	})
	return mux
}

// guard keeps other sites out. The host name is checked because a site can point its own name at loopback.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, _, err := net.SplitHostPort(r.Host)
		if err != nil {
			host = r.Host
		}
		origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
		foreign := origin != "" && origin != "http://"+r.Host || site == "cross-site" || site == "same-site"
		followsLink := r.Method == http.MethodGet && r.URL.Path == "/" && r.Header.Get("Sec-Fetch-Dest") == "document"
		if !isLoopback(host) || foreign && !followsLink {
			http.Error(w, "The sandbox answers only its own page, at the address that it printed.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

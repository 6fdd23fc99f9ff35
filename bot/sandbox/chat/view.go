package chat

import (
	"bytes"
	"encoding/json"
	"image"
	_ "image/gif" // A picture's size is read so that the page can keep its place while it loads.
	_ "image/jpeg"
	_ "image/png"
	"io"
	"mime"
	"net/http"
	"path"
	"slices"
	"time"

	"spelbord/bot/sandbox"
)

const latestPings = 200

// view is all that the page shows to one user in one channel. page/types.js describes it too.
type view struct {
	User      string            `json:"user"`
	Channel   string            `json:"channel"`
	Connected bool              `json:"connected"`
	Ahead     int64             `json:"ahead"` // the milliseconds that have been skipped
	Roles     []sandbox.Role    `json:"roles"`
	Users     []person          `json:"users"`
	Channels  []sandbox.Channel `json:"channels"`
	Messages  []message         `json:"messages"`
	Commands  []sandbox.Command `json:"commands"`
	Alerts    []alert           `json:"alerts"`
}

type person struct {
	ID string `json:"id"`
	sandbox.Profile
}

type message struct {
	sandbox.Message
	Files []file `json:"files,omitempty"`
}

type file struct {
	Name    string `json:"name"`
	URL     string `json:"url"`
	AltText string `json:"altText"`
	Size    int    `json:"size"`
	Width   int    `json:"width"` // 0 unless it is a picture
	Height  int    `json:"height"`
}

// alert is a ping, or a direct message from the bot.
type alert struct {
	User    string `json:"user"`
	Channel string `json:"channel"`
	Message string `json:"message"`
}

// serveView falls back on the first seat and channel, since the page may remember ids from another chat.
func (r *Room) serveView(w http.ResponseWriter, req *http.Request) {
	s, query := r.Discord, req.URL.Query()
	v := view{Connected: s.Connected(), Messages: []message{}, Alerts: r.alerts()}
	v.Ahead = time.Until(s.Now()).Round(time.Second).Milliseconds()
	for _, u := range s.Users() {
		p := person{u.ID, u.Profile()}
		v.Users = append(v.Users, p)
		if !p.Bot && (v.User == "" || u.ID == query.Get("user")) {
			v.User = u.ID
		}
	}
	for _, c := range s.Channels() {
		if c.Type != sandbox.TextChannel && c.Type != sandbox.PublicThread && !slices.Contains(c.Members, v.User) {
			continue
		}
		v.Channels = append(v.Channels, c)
		if v.Roles == nil && c.Guild != "" {
			v.Roles = s.Roles(c.Guild)
		}
		if c.ID == query.Get("channel") || v.Channel == "" && c.Type == sandbox.TextChannel {
			v.Channel = c.ID
		}
	}
	u := s.User(v.User)
	v.Commands = append([]sandbox.Command{}, u.Commands(v.Channel)...)
	for _, m := range u.Messages(v.Channel) {
		v.Messages = append(v.Messages, present(m, u.ID))
	}
	writeJSON(w, http.StatusOK, v)
}

func present(m sandbox.Message, viewer string) message {
	shown := message{Message: m}
	for _, f := range m.Files {
		size, _, _ := image.DecodeConfig(bytes.NewReader(f.Data)) // What is no picture has no size.
		address := path.Join("/files", viewer, m.Channel, m.ID, f.ID)
		shown.Files = append(shown.Files, file{f.Name, address, f.AltText, len(f.Data), size.Width, size.Height})
	}
	return shown
}

func (r *Room) alerts() []alert {
	s, alerts := r.Discord, []alert{}
	add := func(a alert) {
		if !slices.Contains(alerts, a) {
			alerts = append(alerts, a)
		}
	}
	pings := s.Pings()
	for _, p := range pings[max(len(pings)-latestPings, 0):] {
		if u := s.User(p.Target); u != nil {
			if _, there := u.Message(p.Channel, p.Message); there {
				add(alert{u.ID, p.Channel, p.Message})
			}
		}
	}
	for _, c := range s.Channels() {
		if c.Type != sandbox.DirectChannel {
			continue
		}
		for _, m := range s.User(c.Members[0]).Messages(c.ID) {
			if m.Author == sandbox.ApplicationID && m.Caller == "" {
				add(alert{c.Members[0], c.ID, m.ID})
			}
		}
	}
	return alerts
}

// serveChanges sends an event whenever the view may have changed, until the page goes away.
func (r *Room) serveChanges(w http.ResponseWriter, req *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	_ = r.Discord.Wait(req.Context(), func() bool {
		_, err := io.WriteString(w, "retry: 500\ndata: changed\n\n")
		return err != nil || http.NewResponseController(w).Flush() != nil
	})
}

// serveFile shows pictures. All else is a download, so that an uploaded page cannot run here.
func (r *Room) serveFile(w http.ResponseWriter, req *http.Request) {
	var m sandbox.Message
	if u := r.Discord.User(req.PathValue("user")); u != nil {
		m, _ = u.Message(req.PathValue("channel"), req.PathValue("message"))
	}
	i := slices.IndexFunc(m.Files, func(f sandbox.File) bool { return f.ID == req.PathValue("file") })
	if i < 0 {
		http.NotFound(w, req)
		return
	}
	f, kind, disposition := m.Files[i], "application/octet-stream", "attachment"
	if _, format, err := image.DecodeConfig(bytes.NewReader(f.Data)); err == nil {
		kind, disposition = "image/"+format, "inline"
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": f.Name}))
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(f.Data)
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A page that has gone needs no reply.
}

package sandbox

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	attachmentScheme = "attachment://"
	attachmentLife   = 24 * time.Hour
)

// upload is a file given to a command. It belongs to no message, and goes when its address expires.
type upload struct {
	id      string
	expires time.Time
}

func (s *Server) acceptUpload(f File) (File, error) {
	if f.Name == "" || len(f.Data) > maxFileSize {
		return f, fmt.Errorf("a file needs a name, and holds at most %d MiB", maxFileSize>>20)
	}
	f.ID, f.ContentType = s.newID(), cmp.Or(f.ContentType, http.DetectContentType(f.Data))
	if plain := sanitise(f.Name, f.ID); plain != f.Name {
		f.Name, f.Title = plain, strings.TrimSuffix(f.Name, path.Ext(f.Name))
	}
	return f, nil
}

var unsafeInName = regexp.MustCompile(`[^\w.-]`)

// sanitise gives a file the name that Discord would. Spaces become underscores, and what is not plain
// ASCII is lost. If nothing is left before the extension, the fallback stands there.
func sanitise(name, fallback string) string {
	plain := unsafeInName.ReplaceAllString(strings.ReplaceAll(name, " ", "_"), "")
	if plain != name && plain == path.Ext(plain) {
		return fallback + plain
	}
	return plain
}

func (s *Server) attachmentURL(channelID string, f File) string {
	issued := strconv.FormatInt(s.now().Unix(), 16)
	expires := strconv.FormatInt(s.now().Add(attachmentLife).Unix(), 16)
	return fmt.Sprintf("http://%s/attachments/%s/%s/%s?ex=%s&is=%s&hm=%s",
		s.host, channelID, f.ID, url.PathEscape(f.Name), expires, issued, s.sign(f.ID, expires, issued))
}

func (s *Server) sign(id, expires, issued string) string {
	mac := hmac.New(sha256.New, s.secret)
	mac.Write([]byte(id + "/" + expires + "/" + issued))
	return hex.EncodeToString(mac.Sum(nil))
}

func (s *Server) download(w http.ResponseWriter, r *http.Request) {
	id, query := r.PathValue("id"), r.URL.Query()
	expires, _ := strconv.ParseInt(query.Get("ex"), 16, 64) // An unreadable time has expired.
	s.mu.Lock()
	f, found := s.files[id]
	fresh := s.now().Unix() < expires
	if r.Header.Get("Authorization") != "" {
		s.violate("GET /attachments", "the bot's token was sent with a download")
	}
	s.mu.Unlock()
	if !found || !fresh || query.Get("hm") != s.sign(id, query.Get("ex"), query.Get("is")) {
		http.Error(w, "This content is no longer available.", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", f.ContentType)
	w.Header().Set("Content-Disposition", "attachment")
	w.Header().Set("Content-Length", strconv.Itoa(len(f.Data)))
	_, _ = w.Write(f.Data)
}

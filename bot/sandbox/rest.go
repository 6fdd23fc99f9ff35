package sandbox

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"regexp"
	"strings"
	"time"
)

const apiPrefix = "/api/v10"

// The routes, named as in Discord's OpenAPI description.
const (
	RouteGateway          = "/gateway"
	RouteGatewayBot       = "/gateway/bot"
	RouteMe               = "/users/@me"
	RouteMyGuilds         = "/users/@me/guilds"
	RouteDMs              = "/users/@me/channels"
	RouteApplication      = "/applications/@me"
	RouteOAuthApplication = "/oauth2/applications/@me"
	RouteCommands         = "/applications/{application_id}/commands"
	RouteGuildCommands    = "/applications/{application_id}/guilds/{guild_id}/commands"
	RouteCallback         = "/interactions/{interaction_id}/{interaction_token}/callback"
	RouteFollowUps        = "/webhooks/{webhook_id}/{webhook_token}"
	RouteOriginal         = RouteFollowUps + "/messages/@original"
	RouteFollowUp         = RouteFollowUps + "/messages/{message_id}"
	RouteChannel          = "/channels/{channel_id}"
	RouteMessages         = RouteChannel + "/messages"
	RouteMessage          = RouteMessages + "/{message_id}"
	RouteMessageThreads   = RouteMessage + "/threads"
	RouteThreads          = RouteChannel + "/threads"
	RouteThreadMember     = RouteChannel + "/thread-members/{user_id}"
	RouteActiveThreads    = "/guilds/{guild_id}/threads/active"
)

var userAgentPattern = regexp.MustCompile(`^DiscordBot \(\S+, ?[^)]+\)`)

// call is a request that is being served.
type call struct {
	Request
	web   *http.Request
	files map[int]File
	grant *grant // on an interaction's routes, while its token is remembered
}

func (c *call) where() string { return c.Method + " " + c.Route }

func (c *call) opensThread() bool { return c.Route == RouteThreads || c.Route == RouteMessageThreads }

// A handler runs under the server's lock. It returns the reply's body, or nil for 204.
type handler func(*call) (any, *refusal)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, h := range map[string]handler{
		"GET " + RouteGateway:          s.getGateway,
		"GET " + RouteGatewayBot:       s.getGatewayBot,
		"GET " + RouteMe:               s.getMe,
		"GET " + RouteMyGuilds:         s.listMyGuilds,
		"POST " + RouteDMs:             s.openDM,
		"GET " + RouteApplication:      s.getApplication,
		"GET " + RouteOAuthApplication: s.getApplication,
		"GET " + RouteCommands:         s.getCommands,
		"PUT " + RouteCommands:         s.putCommands,
		"GET " + RouteGuildCommands:    s.getCommands,
		"PUT " + RouteGuildCommands:    s.putCommands,
		"POST " + RouteCallback:        s.callback,
		"POST " + RouteFollowUps:       s.followUp,
		"GET " + RouteOriginal:         s.getAnswer,
		"PATCH " + RouteOriginal:       s.editAnswer,
		"DELETE " + RouteOriginal:      s.deleteAnswer,
		"GET " + RouteFollowUp:         s.getAnswer,
		"PATCH " + RouteFollowUp:       s.editAnswer,
		"DELETE " + RouteFollowUp:      s.deleteAnswer,
		"GET " + RouteChannel:          s.inChannel(s.getChannel),
		"PATCH " + RouteChannel:        s.inChannel(s.editThread),
		"GET " + RouteMessages:         s.inChannel(s.listMessages),
		"POST " + RouteMessages:        s.inChannel(s.createMessage),
		"GET " + RouteMessage:          s.inChannel(s.getMessage),
		"PATCH " + RouteMessage:        s.inChannel(s.editMessage),
		"DELETE " + RouteMessage:       s.inChannel(s.deleteMessage),
		"POST " + RouteMessageThreads:  s.inChannel(s.startThread),
		"POST " + RouteThreads:         s.inChannel(s.startThread),
		"PUT " + RouteThreadMember:     s.inChannel(s.addThreadMember),
		"GET " + RouteActiveThreads:    s.listActiveThreads,
	} {
		method, route, _ := strings.Cut(pattern, " ")
		mux.HandleFunc(method+" "+apiPrefix+route, func(w http.ResponseWriter, r *http.Request) { s.serve(w, r, route, h) })
	}
	mux.HandleFunc("GET /attachments/{channel}/{id}/{name}", s.download)
	mux.HandleFunc("GET /socket", s.serveSocket)
	mux.HandleFunc("GET /socket/", s.serveSocket)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.violate(r.Method+" "+r.URL.Path, "unknown route")
		s.mu.Unlock()
		writeJSON(w, http.StatusNotFound, object{"code": 0, "message": "404: Not Found"})
	})
	return s.dated(mux)
}

// dated gives every reply a Date header by the stand-in's clock.
func (s *Server) dated(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Date", s.Now().UTC().Format(http.TimeFormat))
		next.ServeHTTP(w, r)
	})
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request, route string, h handler) {
	token := cmp.Or(r.PathValue("interaction_token"), r.PathValue("webhook_token"))
	c := &call{web: r, Request: Request{
		Method: r.Method, Route: route, Channel: r.PathValue("channel_id"),
		Global: token == "" && route != RouteGateway, At: time.Now(),
	}}
	refused, err := c.read(w)
	if err != nil {
		panic(http.ErrAbortHandler) // The bot went away in mid-request, as a killed one does.
	}
	defer s.finish(c)

	s.mu.Lock()
	c.grant = s.grants[token]
	if c.grant != nil {
		c.Channel = c.grant.channel
	}
	fault := s.matchFault(c)
	s.mu.Unlock()

	refused = cmp.Or(s.checkHeaders(c), refused)
	if refused == nil {
		s.runHook(c)
		if s.sufferFault(w, c, fault) || s.throttle(w, c) {
			return
		}
	}
	status, body := s.answer(c, h, refused)
	if fault != nil && fault.Kind == LateReply {
		s.delay(fault)
	}
	if fault != nil && fault.Kind == LostReply {
		if fault.Status == 0 {
			panic(http.ErrAbortHandler)
		}
		status, body = fault.Status, object{"code": 0, "message": http.StatusText(fault.Status)}
	}
	c.reply(w, status, body)
}

func (s *Server) answer(c *call, h handler, refused *refusal) (status int, body any) {
	defer s.lock()()
	if refused == nil {
		body, refused = h(c)
	}
	switch {
	case refused != nil:
		if refused.blamed {
			s.violate(c.where(), "%s", refused)
		}
		return refused.status, refused.body()
	case body == nil:
		return http.StatusNoContent, nil
	case c.opensThread():
		return http.StatusCreated, body
	}
	return http.StatusOK, body
}

func (s *Server) runHook(c *call) {
	if s.config.Hook == nil {
		return
	}
	if err := s.config.Hook(c.Request); err != nil {
		defer s.lock()()
		s.violate(c.where(), "%v", err)
	}
}

func (s *Server) finish(c *call) {
	defer s.lock()()
	s.records.Requests++
	if s.config.RequestLog > 0 {
		c.Body = nil
		s.records.requests = appendLatest(s.records.requests, c.Request, s.config.RequestLog)
	}
	s.changed.fire()
}

func (s *Server) checkHeaders(c *call) *refusal {
	if !userAgentPattern.MatchString(c.web.UserAgent()) {
		return forbidden(40333, "The User-Agent must be DiscordBot (url, version)").blame()
	}
	if auth := c.web.Header.Get("Authorization"); c.Global && auth != "Bot "+s.token {
		// A wrong token is the operator's mistake, but a missing or malformed header is the bot's.
		return &refusal{status: http.StatusUnauthorized, message: "401: Unauthorized", blamed: !strings.HasPrefix(auth, "Bot ")}
	}
	if id := cmp.Or(c.web.PathValue("application_id"), c.web.PathValue("webhook_id")); id != "" && id != ApplicationID {
		return unknown("Application", 10002).blame()
	}
	for _, name := range []string{"channel_id", "message_id", "user_id", "guild_id"} {
		if id := c.web.PathValue(name); id != "" && !isSnowflake(id) {
			return invalid(name, "%q is not a snowflake", id)
		}
	}
	return nil
}

// read takes in the body. The error is for a request that never arrived whole.
func (c *call) read(w http.ResponseWriter) (*refusal, error) {
	c.web.Body = http.MaxBytesReader(w, c.web.Body, maxRequestSize)
	kind, _, _ := mime.ParseMediaType(c.web.Header.Get("Content-Type"))
	var err error
	if kind == "multipart/form-data" {
		err = c.readForm()
	} else {
		c.Body, err = io.ReadAll(c.web.Body)
	}
	var tooLarge *http.MaxBytesError
	switch {
	case errors.As(err, &tooLarge):
		return refusal{status: http.StatusRequestEntityTooLarge, code: 40005, message: "Request entity too large"}.blame(), nil
	case err != nil && (c.web.Context().Err() != nil || errors.Is(err, io.ErrUnexpectedEOF)):
		return nil, err
	case err != nil:
		return invalid("body", "%v", err), nil
	case len(c.Body) > 0 && kind != "application/json" && kind != "multipart/form-data":
		return invalid("body", "has the content type %q", kind), nil
	}
	return nil, nil
}

func (c *call) readForm() error {
	parts, err := c.web.MultipartReader()
	if err != nil {
		return err
	}
	c.files, c.Body = map[int]File{}, []byte("{}")
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			_, err = io.Copy(io.Discard, c.web.Body) // This fails if the form was cut short.
			return err
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FormName() == "payload_json" {
			c.Body = data
			continue
		}
		var n int
		if _, err := fmt.Sscanf(part.FormName(), "files[%d]", &n); err != nil || c.files[n].Data != nil {
			return fmt.Errorf("has an unknown or repeated part %q", part.FormName())
		}
		if len(data) > maxFileSize {
			return &http.MaxBytesError{Limit: maxFileSize}
		}
		c.files[n] = File{Name: part.FileName(), ContentType: http.DetectContentType(data), Data: data}
	}
}

func decode(data []byte, into any) *refusal {
	err := json.Unmarshal(data, into)
	var wrongType *json.UnmarshalTypeError
	if errors.As(err, &wrongType) {
		return invalid(cmp.Or(wrongType.Field, "body"), "cannot be a JSON %s", wrongType.Value)
	} else if err != nil {
		return badRequest(50109, "The request body contains invalid JSON.").blame()
	}
	return nil
}

func (c *call) reply(w http.ResponseWriter, status int, body any) {
	c.Status = status
	writeJSON(w, status, body)
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	if body == nil {
		w.WriteHeader(status)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // A bot that has hung up needs no reply.
}

func (s *Server) getMe(*call) (any, *refusal) { return s.users[ApplicationID].wire(), nil }

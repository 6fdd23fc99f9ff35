package bot

import (
	"bytes"
	"context"
	"crypto/x509"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"mime"
	"net"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
)

// slowestUpload, in bytes a second, stretches the time limit of a call with files.
const slowestUpload = 100_000

// rest makes single calls to Discord. It leaves retries to its callers, who know
// what a repeat would double.
type rest struct {
	api       *url.URL
	token     string
	session   *discordgo.Session
	transport *http.Transport
	roots     *x509.CertPool // that the gateway is checked against; nil is the system's
	pacer     *pacer
	buckets   buckets
	strikes   strikes
	log       *slog.Logger
	timing    timing
	metrics   *metrics
	fatal     func(error) // stops the bot

	application, self string // the IDs of the application and of its user, known before any request is taken
}

func newRest(api *url.URL, token string, globalLimit int, t timing, m *metrics, log *slog.Logger) *rest {
	return &rest{
		api: api, token: token, session: newSession(token), timing: t, metrics: m, log: log,
		pacer: newPacer(globalLimit), buckets: buckets{until: map[bucket]time.Time{}},
		transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         (&net.Dialer{Timeout: t.call}).DialContext,
			TLSHandshakeTimeout: t.call,
			ForceAttemptHTTP2:   true,
			// All calls share one HTTP/2 connection, so a dead one must be found out.
			HTTP2:               &http.HTTP2Config{SendPingTimeout: t.call, PingTimeout: t.call},
			MaxIdleConnsPerHost: 128,
			IdleConnTimeout:     90 * time.Second,
		},
	}
}

// newSession makes a session that does nothing of its own accord. Left to itself
// it would retry without limit, repeat posts, keep every guild and log tokens.
func newSession(token string) *discordgo.Session {
	s, _ := discordgo.New("Bot " + token) // It has no way to fail.
	s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit, s.MaxRestRetries = false, false, 0
	s.StateEnabled = false
	s.LogLevel = discordgo.LogError - 1
	return s
}

// call is one request to Discord.
type call struct {
	bucket
	path    string
	byToken bool // major is an interaction's token, which stands in for the bot's and has no global limit
	body    any
	files   []chat.File
	into    any // receives the reply

	ticket *ticket // for the global limit; one is waited for if it is nil
}

// botCall is a call by the bot's own token. Each {} in the route is filled with an ID.
func botCall(method, route string, ids ...string) call {
	c := call{bucket: bucket{method: method, route: route}, path: route}
	for _, id := range ids {
		c.path = strings.Replace(c.path, "{}", url.PathEscape(id), 1)
	}
	if len(ids) > 0 {
		c.major = ids[0]
	}
	return c
}

// tokenCall is a call by an interaction's token, which follows the ID in the route.
func tokenCall(method, route, id, token string) call {
	c := botCall(method, route, id, token)
	c.major, c.byToken = token, true
	return c
}

func (c call) with(body any, files ...chat.File) call {
	c.body, c.files = body, files
	return c
}

func (c call) reading(into any) call {
	c.into = into
	return c
}

func (c call) name() string { return c.method + " " + c.route }

func (c call) class() string {
	switch {
	case c.route == routeCallback:
		return "callback"
	case c.byToken:
		return "webhook"
	}
	return "global"
}

const (
	routeApplication  = "/applications/@me"
	routeCommands     = "/applications/{}/commands"
	routeGateway      = "/gateway/bot"
	routeCallback     = "/interactions/{}/{}/callback"
	routeFollowUp     = "/webhooks/{}/{}"
	routeOriginal     = "/webhooks/{}/{}/messages/@original"
	routeInboxes      = "/users/@me/channels"
	routeChannel      = "/channels/{}"
	routeThreads      = "/channels/{}/threads"
	routeThreadMember = "/channels/{}/thread-members/{}"
	routeMessages     = "/channels/{}/messages"
	routeMessage      = "/channels/{}/messages/{}"
)

// do makes a call once. If its bucket is used up, it fails at once with the time to wait.
func (r *rest) do(ctx context.Context, c call) error {
	contentType, body, err := c.encode()
	if wait := r.buckets.wait(c.bucket); err == nil && wait > 0 {
		err = &refusal{route: c.name(), detail: "waiting for the route's rate limit", wait: wait, unsent: true}
	}
	if err != nil {
		if c.ticket != nil {
			c.ticket.release()
		}
		return err
	}
	if !c.byToken {
		if c.ticket == nil {
			if c.ticket, err = r.pacer.take(ctx, false, nil); err != nil {
				return err
			}
		}
		defer c.ticket.spend()()
	}

	ctx, cancel := context.WithTimeout(ctx, r.timing.call+time.Duration(len(body)/slowestUpload)*time.Second)
	defer cancel()
	trip := &roundTrip{rest: r, call: &c}
	// The session's own buckets are never freed, and one of them is shared by all tokens.
	throwaway := discordgo.NewRatelimiter().LockBucket("")
	reply, err := r.session.RequestWithLockedBucket(c.method, r.api.String()+c.path, contentType, body, throwaway, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(&http.Client{Transport: trip}), c.authorize)
	r.metrics.calls.WithLabelValues(c.class(), strconv.Itoa(trip.status)).Inc()
	if err == nil && c.into != nil {
		err = json.Unmarshal(reply, c.into)
	}
	if err != nil {
		return r.explain(&c, err)
	}
	return nil
}

// insist repeats a call that is harmless to repeat, while its failure may pass
// and ctx leaves time. It tells failed, which may be nil, of each failure.
func (r *rest) insist(ctx context.Context, c call, failed func(error) (goOn bool)) error {
	for failures := 1; ; failures++ {
		err := r.do(ctx, c)
		if !passing(err) || ctx.Err() != nil || failed != nil && !failed(err) {
			return err
		}
		wait := max(refused(err).wait, r.timing.retry.after(failures))
		if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < wait {
			return err
		}
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

func (c *call) authorize(config *discordgo.RequestConfig) {
	if c.byToken {
		config.Request.Header.Del("Authorization")
	}
}

func (c *call) encode() (contentType string, body []byte, err error) {
	if c.body == nil {
		return "", nil, nil
	}
	if len(c.files) == 0 {
		body, err = json.Marshal(c.body)
		return "application/json", body, err
	}
	files := make([]*discordgo.File, len(c.files))
	for i, f := range c.files {
		files[i] = &discordgo.File{Name: f.Name, ContentType: mime.TypeByExtension(path.Ext(f.Name)), Reader: bytes.NewReader(f.Data)}
	}
	return discordgo.MultipartBodyWithJSON(c.body, files)
}

// explain turns any error of a call into a refusal that is safe to log, and heeds it.
func (r *rest) explain(c *call, err error) *refusal {
	no, answered := errors.AsType[*refusal](err)
	if !answered {
		err = withoutURL(err)
		dial, ok := errors.AsType[*net.OpError](err)
		no = &refusal{detail: err.Error(), unsent: ok && dial.Op == "dial", timedOut: errors.Is(err, context.DeadlineExceeded)}
	}
	no.route = c.name()
	no.detail = strings.ReplaceAll(no.detail, r.token, "[token]")
	if c.byToken {
		no.detail = strings.ReplaceAll(no.detail, c.major, "[token]")
	}
	no.detail = clip(no.detail, 500)

	if no.strike {
		if wait := r.strikes.add(); wait > 0 {
			r.log.Warn("Discord has refused so many calls that it would soon ban this address, so only answers go out for a while",
				"wait", wait.Round(time.Second).String())
			r.pacer.pause(wait)
		}
	}
	switch {
	case no.status == http.StatusUnauthorized && !c.byToken:
		r.fatal(tokenRefused(0))
	case no.global:
		r.pacer.pause(no.wait)
	case no.status == http.StatusTooManyRequests && no.code != codeTooManyOldEdits: // That one leaves newer messages free.
		r.buckets.block(c.bucket, no.wait)
	}
	return no
}

// withoutURL drops the address from a client's error, since it may hold a token or a signature.
func withoutURL(err error) error {
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		return wrapper.Err
	}
	return err
}

// roundTrip reads a reply before discordgo does, which would drop the code and
// scope of a 429 and the status of a 502. It also means that no redirect is followed.
type roundTrip struct {
	rest   *rest
	call   *call
	status int
}

func (t *roundTrip) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := t.rest.transport.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	t.status = resp.StatusCode
	if resp.Header.Get("X-RateLimit-Remaining") == "0" {
		t.rest.buckets.block(t.call.bucket, headerSeconds(resp.Header, "X-RateLimit-Reset-After"))
	}
	if resp.StatusCode < http.StatusMultipleChoices {
		resp.Header = http.Header{} // discordgo fails a call that succeeded over a header that it cannot read.
		return resp, nil
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(resp.Body, 64<<10)) // The status says enough, should the body be cut short.
	return nil, readRefusal(resp, body)
}

// Package rest makes calls to Discord's REST API, within its rate limits.
//
// [Client.Do] makes one attempt, and its [*Error] says whether another may
// succeed and whether the first may have taken effect. Retries are left to the
// caller, who knows what a repeat would double.
package rest

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/bot/internal/recent"
	"spelbord/bot/internal/telemetry"
)

// DiscordAPI is the base of Discord's own API.
const DiscordAPI = "https://discord.com/api/v10"

// slowestUpload, in bytes a second, stretches the time limit of a call with files.
const slowestUpload = 100_000

// Config sets up a [Client].
type Config struct {
	API         *url.URL
	Token       string
	GlobalLimit int           // requests a second
	Timeout     time.Duration // of one call, apart from its upload
	Backoff     Backoff       // between the attempts of [Client.Retry]
	Recorder    *telemetry.Recorder
}

// Identity is who the bot is on Discord.
type Identity struct{ Application, User string }

// Client is one bot's access to the API. It is safe for concurrent use.
type Client struct {
	Config
	Limiter   *Limiter
	Transport *http.Transport

	session         *discordgo.Session
	buckets         buckets
	invalidRequests invalidRequests
	channels        recent.Map[cachedChannel]
	unauthorized    chan struct{}
}

// New makes a client.
func New(config Config) *Client {
	return &Client{
		Config:  config,
		Limiter: newLimiter(config.GlobalLimit),
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         (&net.Dialer{Timeout: config.Timeout}).DialContext,
			TLSHandshakeTimeout: config.Timeout,
			ForceAttemptHTTP2:   true,
			// All calls share one HTTP/2 connection, so pings must find out when it is dead.
			HTTP2:               &http.HTTP2Config{SendPingTimeout: config.Timeout, PingTimeout: config.Timeout},
			MaxIdleConnsPerHost: 128,
			IdleConnTimeout:     90 * time.Second,
		},
		session:      NewSession(config.Token),
		buckets:      buckets{until: map[bucket]time.Time{}},
		unauthorized: make(chan struct{}, 1),
	}
}

// NewSession makes a session that does nothing of its own accord. Left to itself,
// discordgo would retry without limit, repeat posts, keep every guild and log tokens.
func NewSession(token string) *discordgo.Session {
	s, _ := discordgo.New("Bot " + token) // It has no way to fail.
	s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit, s.MaxRestRetries = false, false, 0
	s.StateEnabled = false
	s.LogLevel = discordgo.LogError - 1
	return s
}

// Unauthorized receives a value when Discord refuses the bot's own token.
func (c *Client) Unauthorized() <-chan struct{} { return c.unauthorized }

// RouteWait gives the time for which a call's own route is known to be used up.
func (c *Client) RouteWait(call Call) time.Duration { return c.buckets.wait(call.bucket) }

// HeldBack is the error of a call that is not made, since its route is used up for a time.
func (c Call) HeldBack(wait time.Duration) error {
	return &Error{route: c.name(), detail: "waiting for the route's rate limit", Wait: wait, Unsent: true}
}

// Do makes a call once. It waits for the global limit. If the call's own route is
// used up, it fails at once, and the error has the time to wait.
func (c *Client) Do(ctx context.Context, call Call) error {
	body, err := call.encode()
	if wait := c.RouteWait(call); err == nil && wait > 0 {
		err = call.HeldBack(wait)
	}
	if err != nil {
		call.permit.Release()
		return err
	}
	if !call.byToken {
		if call.permit == nil {
			call.permit, err = c.Limiter.Acquire(ctx, call.priority, nil)
			if err != nil {
				return err
			}
		}
		ended := call.permit.spend()
		defer ended()
	}

	ctx, cancel := context.WithTimeout(ctx, c.Timeout+time.Duration(body.size()/slowestUpload)*time.Second)
	defer cancel()
	trip := &roundTrip{client: c, call: &call}
	// The session's own buckets are never freed, and one of them is shared by all tokens.
	throwaway := discordgo.NewRatelimiter().LockBucket("")
	reply, err := c.session.RequestWithLockedBucket(call.method, c.API.String()+call.path, "", nil, throwaway, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(&http.Client{Transport: trip}), call.authorize, body.attach)
	c.Recorder.Calls.WithLabelValues(call.class(), strconv.Itoa(trip.status)).Inc()
	if err == nil && call.into != nil {
		err = json.Unmarshal(reply, call.into)
	}
	if err != nil {
		failure := c.redact(&call, err)
		c.obey(&call, failure)
		return failure
	}
	return nil
}

// redact turns any error of a call into one that is safe to log.
func (c *Client) redact(call *Call, err error) *Error {
	e, answered := errors.AsType[*Error](err)
	if !answered {
		err = withoutURL(err)
		dial, ok := errors.AsType[*net.OpError](err)
		abandoned := errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)
		e = &Error{detail: err.Error(), Unsent: ok && dial.Op == "dial", TimedOut: abandoned}
	}
	e.route = call.name()
	e.detail = strings.ReplaceAll(e.detail, c.Token, "[token]")
	if call.byToken {
		e.detail = strings.ReplaceAll(e.detail, call.major, "[token]")
	}
	e.detail = Clip(e.detail, 500)
	return e
}

// obey holds later calls back for as long as a refusal demands.
func (c *Client) obey(call *Call, e *Error) {
	if e.invalid {
		wait := c.invalidRequests.add()
		if wait > 0 {
			c.Recorder.Log.Warn("Discord has refused so many calls that it would soon ban this address, so only answers go out for a while",
				"wait", wait.Round(time.Second).String())
			c.Limiter.Pause(wait)
		}
	}
	switch {
	case e.Status == http.StatusUnauthorized && !call.byToken:
		select {
		case c.unauthorized <- struct{}{}:
		default:
		}
	case e.global:
		c.Limiter.Pause(e.Wait)
	case e.Status == http.StatusTooManyRequests && e.Code != CodeTooManyOldEdits: // That code leaves newer messages free.
		c.buckets.block(call.bucket, e.Wait)
	}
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
	client *Client
	call   *Call
	status int
}

func (t *roundTrip) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := t.client.Transport.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	t.status = resp.StatusCode
	if t.call.headers != nil {
		*t.call.headers = resp.Header
	}
	if resp.Header.Get("X-RateLimit-Remaining") == "0" {
		t.client.buckets.block(t.call.bucket, headerSeconds(resp.Header, "X-RateLimit-Reset-After"))
	}
	if resp.StatusCode < http.StatusMultipleChoices {
		resp.Header = http.Header{} // discordgo fails a call that succeeded if it cannot read a header.
		return resp, nil
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(resp.Body, 64<<10)) // The status says enough, should the body be cut short.
	return nil, readError(resp, body)
}

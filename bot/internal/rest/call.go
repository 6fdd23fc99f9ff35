package rest

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
)

// The routes. Each {} stands for an ID or a token.
const (
	RouteApplication          = "/applications/@me"
	RouteCommands             = "/applications/{}/commands"
	RouteFullCommands         = RouteCommands + "?with_localizations=true"
	RouteGateway              = "/gateway/bot"
	RouteCallback             = "/interactions/{}/{}/callback"
	RouteCallbackWithResponse = RouteCallback + "?with_response=true"
	RouteFollowUp             = "/webhooks/{}/{}"
	RouteOriginal             = "/webhooks/{}/{}/messages/@original"
	RouteFollowedUp           = "/webhooks/{}/{}/messages/{}"
	RouteInboxes              = "/users/@me/channels"
	RouteChannel              = "/channels/{}"
	RouteThreads              = "/channels/{}/threads"
	RouteThreadMember         = "/channels/{}/thread-members/{}"
	RouteMessages             = "/channels/{}/messages"
	RouteMessage              = "/channels/{}/messages/{}"
	RouteActiveThreads        = "/guilds/{}/threads/active"
)

// Call is one request to Discord. Its methods return changed copies.
type Call struct {
	bucket
	path    string
	byToken bool // the bucket's major is an interaction's token, which stands in for the bot's
	body    any
	files   []chat.File
	into    any
	headers *http.Header

	priority Priority
	permit   *Permit
}

// NewCall makes a call by the bot's own token, which counts towards the global limit.
func NewCall(method, route string, ids ...string) Call {
	c := Call{bucket: bucket{method: method, route: route}, path: route}
	for _, id := range ids {
		c.path = strings.Replace(c.path, "{}", url.PathEscape(id), 1)
	}
	if len(ids) > 0 {
		c.major = ids[0]
	}
	return c
}

// NewTokenCall makes a call by an interaction's token, which is free of the
// global limit. The token follows the ID in the route, and any more IDs follow it.
func NewTokenCall(method, route, id, token string, more ...string) Call {
	c := NewCall(method, route, append([]string{id, token}, more...)...)
	c.major, c.byToken = token, true
	return c
}

// With gives the call a JSON body, and any files to upload beside it.
func (c Call) With(body any, files ...chat.File) Call {
	c.body, c.files = body, files
	return c
}

// Into names where the reply's JSON is decoded to.
func (c Call) Into(reply any) Call {
	c.into = reply
	return c
}

// Headers names where the reply's headers are stored.
func (c Call) Headers(headers *http.Header) Call {
	c.headers = headers
	return c
}

// At sets the priority at which the call waits for the global limit. The default is [Urgent].
func (c Call) At(priority Priority) Call {
	c.priority = priority
	return c
}

// Using hands the call a permit, so that it need not wait for one. The call is then good for one attempt.
func (c Call) Using(permit *Permit) Call {
	c.permit = permit
	return c
}

func (c Call) name() string { return c.method + " " + c.route }

// class is the call's label in the metrics.
func (c Call) class() string {
	switch {
	case strings.HasPrefix(c.route, RouteCallback):
		return "callback"
	case c.byToken:
		return "webhook"
	}
	return "global"
}

func (c Call) authorize(config *discordgo.RequestConfig) {
	if c.byToken {
		config.Request.Header.Del("Authorization")
	}
}

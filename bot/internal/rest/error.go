package rest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
)

// The error codes that discordgo has no name for.
const (
	CodeNameFiltered          = 20031
	CodeTooManyCommandCreates = 30034
	CodeTooManyOldEdits       = 30046
	CodeTooManyFollowUps      = 40094
	codeBlockedByEdge         = 40333
	CodeEntryPointLeftOut     = 50240
	codeNoMutualGuilds        = 50278
	CodeMessageBlocked        = 200000
	CodeTitleBlocked          = 200001
	codeLinkBlocked           = 240000
)

// Error is why a call failed. Its text never holds a token.
type Error struct {
	Status int // 0 if no reply came
	Code   int // Discord's own

	Wait     time.Duration // before which another attempt is of no use
	Unsent   bool          // the call never left
	TimedOut bool          // the bot gave up on the call, which may yet take effect

	route, detail string
	global        bool // the wait is for all routes
	invalid       bool // the reply counts towards a ban of this address
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return e.route + ": " + e.detail
	}
	return fmt.Sprintf("%s: HTTP %d, code %d: %s", e.route, e.Status, e.Code, e.detail)
}

// readError makes sense of a reply that is no success. One that is not JSON
// comes from a proxy in front of Discord.
func readError(resp *http.Response, body []byte) *Error {
	var said struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	fromProxy := json.Unmarshal(body, &said) != nil
	e := &Error{Status: resp.StatusCode, Code: said.Code, detail: said.Message, Wait: seconds(said.RetryAfter)}
	if fromProxy {
		e.detail = http.StatusText(e.Status)
	} else if said.Errors != nil {
		e.detail += " " + string(said.Errors)
	}
	if e.Wait == 0 {
		e.Wait = headerSeconds(resp.Header, "Retry-After")
	}
	e.invalid = e.Status == http.StatusUnauthorized || e.Status == http.StatusForbidden
	if e.Status == http.StatusTooManyRequests {
		e.invalid = resp.Header.Get("X-RateLimit-Scope") != "shared"
		e.global = fromProxy || said.Global || resp.Header.Get("X-RateLimit-Global") != ""
		if e.Wait == 0 {
			e.Wait = time.Second
		}
	}
	return e
}

// seconds reads a wait that Discord names. Nonsense counts as none, and none is over a day.
func seconds(s float64) time.Duration {
	if s > 0 {
		return time.Duration(min(s, 24*60*60) * float64(time.Second))
	}
	return 0
}

func headerSeconds(h http.Header, name string) time.Duration {
	s, _ := strconv.ParseFloat(h.Get(name), 64) // A missing header means no wait.
	return seconds(s)
}

// AsError finds the [*Error] in an error. Any other error counts as a call that never left.
func AsError(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return &Error{Unsent: true}
}

// HasCode tells whether Discord refused a call with one of these codes.
func HasCode(err error, codes ...int) bool {
	return err != nil && slices.Contains(codes, AsError(err).Code)
}

// TokenDead tells whether a call failed because its interaction can no longer be answered.
func TokenDead(err error) bool {
	return HasCode(err, discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeUnknownWebhook, discordgo.ErrCodeInvalidWebhookTokenProvided)
}

// Throttled tells whether the client held the call back for a limit that it knew of.
func (e *Error) Throttled() bool { return e.Unsent && e.Wait > 0 }

// MayLandLate tells whether the call may still be on its way, and take effect after later ones.
func (e *Error) MayLandLate() bool {
	return e.InDoubt() && (e.TimedOut || e.Status == http.StatusGatewayTimeout)
}

// InDoubt tells whether the call may have taken effect all the same.
func (e *Error) InDoubt() bool {
	return !e.Unsent && (e.Status == 0 || e.Status >= http.StatusInternalServerError)
}

// Temporary tells whether a call failed in such a way that it may succeed later.
func Temporary(err error) bool {
	if err == nil {
		return false
	}
	e := AsError(err)
	switch e.Code {
	case 20016, 20028, 20029, 40003, 40062, 130000: // slow mode, write limits, and overload
		return true
	case 0, codeBlockedByEdge:
		// A reply without a code is not Discord's verdict on this channel, so nothing is given up for it.
		return e.Status != http.StatusBadRequest && e.Status != http.StatusRequestEntityTooLarge
	}
	return e.Status == http.StatusTooManyRequests || e.Status >= http.StatusInternalServerError
}

// Failure names an error that is not temporary.
func (e *Error) Failure() chat.Failure {
	switch e.Code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild:
		return chat.Gone
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions,
		discordgo.ErrCodeCannotSendMessagesToThisUser, codeNoMutualGuilds,
		discordgo.ErrCodeUnknownUser, discordgo.ErrCodeUnknownMember,
		discordgo.ErrCodeThreadIsLocked, discordgo.ErrCodePerformedOperationOnArchivedThread,
		50003, 50008, 50024, 40058: // the wrong kind of channel
		return chat.Forbidden
	case CodeMessageBlocked, CodeTitleBlocked, codeLinkBlocked: // whatever the status
		return chat.Unwelcome
	}
	if e.Status == http.StatusBadRequest || e.Status == http.StatusRequestEntityTooLarge {
		return chat.Unwelcome
	}
	return chat.Forbidden
}

package bot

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
	codeTooManyOldEdits  = 30046
	codeTooManyFollowUps = 40094
	codeBlockedByEdge    = 40333
	codeNoMutualGuilds   = 50278
)

// refusal is why a call failed. Its text never holds a token.
type refusal struct {
	route  string
	status int // 0 if no reply came
	code   int // Discord's own
	detail string

	wait     time.Duration // before which another attempt is of no use
	global   bool          // the wait is for all routes
	strike   bool          // it counts towards a ban of this address
	unsent   bool          // the call never left
	timedOut bool          // it was given up on, and may yet take effect
}

func (r *refusal) Error() string {
	if r.status == 0 {
		return r.route + ": " + r.detail
	}
	return fmt.Sprintf("%s: HTTP %d, code %d: %s", r.route, r.status, r.code, r.detail)
}

// readRefusal makes sense of a reply that is no success. One that is not JSON
// comes from a proxy in front of Discord.
func readRefusal(resp *http.Response, body []byte) *refusal {
	var said struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	fromProxy := json.Unmarshal(body, &said) != nil
	r := &refusal{status: resp.StatusCode, code: said.Code, detail: said.Message, wait: seconds(said.RetryAfter)}
	if fromProxy {
		r.detail = http.StatusText(r.status)
	} else if said.Errors != nil {
		r.detail += " " + string(said.Errors)
	}
	if r.wait == 0 {
		r.wait = headerSeconds(resp.Header, "Retry-After")
	}
	r.strike = r.status == http.StatusUnauthorized || r.status == http.StatusForbidden
	if r.status == http.StatusTooManyRequests {
		r.strike = resp.Header.Get("X-RateLimit-Scope") != "shared"
		r.global = fromProxy || said.Global || resp.Header.Get("X-RateLimit-Global") != ""
		if r.wait == 0 {
			r.wait = time.Second
		}
	}
	return r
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

// refused finds the refusal in an error. Any other error counts as a call that never left.
func refused(err error) *refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r
	}
	return &refusal{unsent: true}
}

func hasCode(err error, codes ...int) bool {
	return err != nil && slices.Contains(codes, refused(err).code)
}

// inDoubt tells whether the call may have taken effect all the same.
func (r *refusal) inDoubt() bool {
	return !r.unsent && (r.status == 0 || r.status >= http.StatusInternalServerError)
}

// passing tells whether the same call may succeed later.
func (r *refusal) passing() bool {
	switch r.code {
	case 20016, 20028, 20029, 40003, 40062, 130000: // slow mode, write limits, and overload
		return true
	case 0, codeBlockedByEdge:
		// Without a code it is not Discord's verdict on this channel, so nothing is given up for it.
		return r.status != http.StatusBadRequest && r.status != http.StatusRequestEntityTooLarge
	}
	return r.status == http.StatusTooManyRequests || r.status >= http.StatusInternalServerError
}

func passing(err error) bool { return err != nil && refused(err).passing() }

// failure names a refusal that is not passing.
func (r *refusal) failure() chat.Failure {
	switch r.code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild:
		return chat.Gone
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions,
		discordgo.ErrCodeCannotSendMessagesToThisUser, codeNoMutualGuilds,
		discordgo.ErrCodeUnknownUser, discordgo.ErrCodeUnknownMember,
		discordgo.ErrCodeThreadIsLocked, discordgo.ErrCodePerformedOperationOnArchivedThread,
		50003, 50008, 50024, 40058: // the wrong kind of channel
		return chat.Forbidden
	case 200000, 200001, 240000: // blocked by a filter, whatever the status
		return chat.Unwelcome
	}
	if r.status == http.StatusBadRequest || r.status == http.StatusRequestEntityTooLarge {
		return chat.Unwelcome
	}
	return chat.Forbidden
}

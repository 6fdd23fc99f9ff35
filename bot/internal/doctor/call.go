package doctor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"spelbord/bot/internal/rest"
)

var errNotDiscord = errors.New("the reply is not one of Discord's")

// reply is how a call went.
type reply struct {
	err            error
	status         int       // 0 if no reply came
	date           time.Time // by the other side's clock; zero if it gave none
	sent, received time.Time // by this machine's clock
}

// get makes one call, and notes when it was answered.
func (d Doctor) get(ctx context.Context, route string, into any) reply {
	var headers http.Header
	answer := reply{sent: time.Now()}
	answer.err = d.Client.Do(ctx, rest.NewCall(http.MethodGet, route).Into(into).Headers(&headers))
	answer.received = time.Now()
	answer.date, _ = http.ParseTime(headers.Get("Date")) // A proxy may leave it out.
	switch failure := rest.AsError(answer.err); {
	case answer.err == nil:
		answer.status = http.StatusOK
	case failure.TimedOut:
		answer.err = errors.New("no answer came in time")
	case failure.Status == 0 && headers != nil: // The call succeeded, but its body could not be decoded.
		answer.status, answer.err = http.StatusOK, errNotDiscord
	default:
		answer.status = failure.Status
	}
	return answer
}

// plain makes others' text safe to print: one line, without the token.
func (d Doctor) plain(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, d.Client.Token, "[token]")), " ")
}

// quote is plain for a name, which is also cut short and has its control characters escaped.
func (d Doctor) quote(text string) string { return fmt.Sprintf("%.200q", d.plain(text)) }

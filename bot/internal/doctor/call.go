package doctor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	longestReply = 4 << 20
	userAgent    = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"
)

var errNotDiscord = errors.New("the reply is not one of Discord's")

// reply is how a call went.
type reply struct {
	err            error
	status         int       // 0 if no reply came
	date           time.Time // by the other side's clock; zero if it gave none
	sent, received time.Time // by this machine's clock
}

// get makes one call. It uses neither the bot's client nor discordgo's, since
// those hide the Date header, and the bot's stops the bot when a token is refused.
func (d Doctor) get(ctx context.Context, path string, into any) reply {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, d.API.String()+path, nil)
	if err != nil {
		return reply{err: err}
	}
	request.Header = http.Header{"Authorization": {"Bot " + d.Token}, "User-Agent": {userAgent}}
	client := http.Client{
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	sent := d.Now()
	response, err := client.Do(request)
	if errors.Is(err, context.DeadlineExceeded) {
		return reply{err: errors.New("no answer came in time")}
	} else if wrapper, ok := errors.AsType[*url.Error](err); ok {
		return reply{err: wrapper.Err}
	}
	defer response.Body.Close()
	answer := reply{status: response.StatusCode, sent: sent, received: d.Now()}
	answer.date, _ = http.ParseTime(response.Header.Get("Date")) // A proxy may leave it out.
	if answer.status != http.StatusOK {
		answer.err = fmt.Errorf("HTTP %d %s", answer.status, http.StatusText(answer.status))
	} else if json.NewDecoder(io.LimitReader(response.Body, longestReply)).Decode(into) != nil {
		answer.err = errNotDiscord
	}
	return answer
}

// plain makes others' text safe to print: one line, without the token.
func (d Doctor) plain(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, d.Token, "[token]")), " ")
}

// quote is plain for a name, which is also cut short and has its control characters escaped.
func (d Doctor) quote(text string) string { return fmt.Sprintf("%.200q", d.plain(text)) }

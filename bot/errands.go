package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"spelbord/commands/chat"
)

const (
	threadMinutes = 7 * 24 * 60 // the longest that a thread may be idle before it is archived
	errandWithin  = 30 * time.Second
	joinWithin    = 2 * time.Second
	maxRedirects  = 3
)

// errands is what a command may ask of Discord before it replies.
type errands struct {
	rest   *rest
	caller string
}

func (e errands) OpenThread(ctx context.Context, parent, name string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, errandWithin)
	defer cancel()
	var thread channel
	doubts := 0
	err := e.rest.insist(ctx, botCall(http.MethodPost, routeThreads, parent).reading(&thread).with(map[string]any{
		"name":                  cmp.Or(clip(strings.TrimSpace(name), 100), "Spelbord"),
		"type":                  discordgo.ChannelTypeGuildPublicThread,
		"auto_archive_duration": threadMinutes,
	}), func(err error) bool {
		// This route has no nonce, so each attempt in doubt may leave an empty thread behind.
		if refused(err).inDoubt() {
			doubts++
		}
		return doubts < 2
	})
	switch {
	case hasCode(err, discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions):
		return "", chat.ThreadForbidden
	case hasCode(err, discordgo.ErrCodeMaximumNumberOfActiveThreadsReached, discordgo.ErrCodeMaximumNumberOfActiveAnnouncementThreadsReached):
		return "", chat.ThreadsFull
	case hasCode(err, discordgo.ErrCodeCannotExecuteActionOnDMChannel, discordgo.ErrCodeCannotExecuteActionOnThisChannelType,
		discordgo.ErrCodeInvalidFormBody): // A forum wants a first post in the body.
		return "", chat.ThreadWrongKind
	case err == nil:
		e.join(ctx, thread.ID)
	}
	return thread.ID, err
}

// join lists a thread among the caller's channels. The others come in by their
// mentions, but nobody is pinged for their own command.
func (e errands) join(ctx context.Context, thread string) {
	ctx, cancel := context.WithTimeout(ctx, joinWithin)
	defer cancel()
	_ = e.rest.insist(ctx, botCall(http.MethodPut, routeThreadMember, thread, e.caller), nil) // The reply links to it all the same.
}

var errForeignHost = errors.New("the file is not on one of Discord's hosts")

func (e errands) Fetch(ctx context.Context, upload chat.Upload, limit int) ([]byte, error) {
	tooLarge := fmt.Errorf("the file is larger than %d bytes", limit)
	if upload.Size > limit {
		return nil, tooLarge
	}
	ctx, cancel := context.WithTimeout(ctx, errandWithin)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, upload.URL, nil)
	if err != nil || !e.trusts(req.URL) {
		return nil, errForeignHost
	}
	req.Header.Set("User-Agent", e.rest.session.UserAgent)
	client := http.Client{Transport: e.rest.transport, CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if len(earlier) > maxRedirects || !e.trusts(next.URL) {
			return errForeignHost
		}
		return nil
	}}
	resp, err := client.Do(req)
	if err != nil {
		return nil, fmt.Errorf("downloading the file: %w", withoutURL(err))
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("downloading the file: HTTP %d", resp.StatusCode)
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, int64(limit)+1))
	if err != nil {
		return nil, fmt.Errorf("downloading the file: %w", err)
	}
	if len(data) > limit {
		return nil, tooLarge
	}
	return data, nil
}

// trusts tells whether attachments may be fetched from an address.
func (e errands) trusts(u *url.URL) bool {
	api := e.rest.api
	configured := api.String() != discordAPI && u.Scheme == api.Scheme && u.Host == api.Host
	discords := u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
	return u.User == nil && (configured || discords)
}

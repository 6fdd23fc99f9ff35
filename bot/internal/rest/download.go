package rest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"spelbord/commands/chat"
)

const (
	downloadWithin = 30 * time.Second
	maxRedirects   = 3
)

var errForeignHost = errors.New("the file is not on one of Discord's hosts")

// Download fetches an upload from one of Discord's own hosts, or the configured
// one. It fails rather than read more than limit bytes.
func (c *Client) Download(ctx context.Context, upload chat.Upload, limit int) ([]byte, error) {
	tooLarge := fmt.Errorf("the file is larger than %d bytes", limit)
	if upload.Size > limit {
		return nil, tooLarge
	}
	ctx, cancel := context.WithTimeout(ctx, downloadWithin)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, upload.URL, nil)
	if err != nil || !c.trusts(req.URL) {
		return nil, errForeignHost
	}
	req.Header.Set("User-Agent", c.session.UserAgent)
	client := http.Client{Transport: c.Transport, CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if len(earlier) > maxRedirects || !c.trusts(next.URL) {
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
func (c *Client) trusts(u *url.URL) bool {
	api := c.API
	configured := api.String() != DiscordAPI && u.Scheme == api.Scheme && u.Host == api.Host
	discords := u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
	return u.User == nil && (configured || discords)
}

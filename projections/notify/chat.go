package notify

import (
	"context"
	"encoding/json"
	"net/url"
	"regexp"
	"strings"

	"github.com/turnpost/turnpost/projections"
)

// Chat services are known by the form of their webhooks' paths, which is the same on any host.
var (
	discordPath = regexp.MustCompile(`/api(/v\d+)?/webhooks/\d+/[^/]+/?$`)
	// Mattermost's, Slack's, and Discord's when it is asked to pass for Slack.
	slackPath = regexp.MustCompile(`/hooks/[^/]+|^/services/[^/]+/[^/]+/[^/]+|/webhooks/\d+/[^/]+/slack/?$`)
)

// chatMessage returns a notification as one line, in the form that the service at a URL takes.
func (w *Webhooks) chatMessage(ctx context.Context, address string, n projections.Notification) (body []byte, contentType string, err error) {
	target, err := url.Parse(address)
	if err != nil {
		return nil, "", err
	}
	told, err := w.story(ctx, n)
	if err != nil {
		return nil, "", err
	}
	line := func(quote func(string) string) string {
		told.Quote = quote
		parts := append([]string{told.Headline() + "."}, told.Details()...)
		if link := pageLink(w.config.PublicURL, n); link != "" {
			parts = append(parts, link)
		}
		return strings.Join(parts, " ")
	}
	switch {
	case discordPath.MatchString(target.Path):
		body, err = json.Marshal(map[string]any{"content": line(asCode), "allowed_mentions": map[string]any{"parse": []string{}}})
	case slackPath.MatchString(target.Path):
		body, err = json.Marshal(map[string]any{"text": line(asCode)})
	default:
		return []byte(line(nil)), "text/plain; charset=utf-8", nil
	}
	return body, "application/json", err
}

// asCode keeps a name such as __here__, or a move such as 8/5* 6/5*, from being read as markup. Neither can hold a backtick.
func asCode(text string) string {
	return "`" + text + "`"
}

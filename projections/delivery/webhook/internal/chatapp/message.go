package chatapp

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/projections/delivery/internal/endpoint"
)

// discordAgent has the form that Discord asks of every program.
const discordAgent = "DiscordBot (https://github.com/turnpost/turnpost, 1)"

// harmless puts lookalikes in place of what ends code, and of what a service may act on even inside it.
var harmless = strings.NewReplacer("`", "'", "<", "‹", ">", "›", "@", "＠")

// Quote keeps one line of text, such as the name __here__ or the move 8/5* 6/5*, from being read as markup or as a mention.
func (t Target) Quote(text string) string {
	if t.service == ntfy && !t.asksForMarkdown() {
		return text
	}
	if t.service == slack {
		text = strings.ReplaceAll(text, "&", "&amp;")
	}
	return "`" + harmless.Replace(text) + "`"
}

func (t Target) asksForMarkdown() bool {
	for name, values := range t.url.Query() {
		if slices.Contains([]string{"x-markdown", "markdown", "md"}, strings.ToLower(name)) {
			return slices.Contains([]string{"1", "yes", "true"}, strings.ToLower(values[0]))
		}
	}
	return false
}

// Message returns a line in the form that the service takes.
func (t Target) Message(line string) (endpoint.Message, error) {
	if t.service == ntfy {
		return endpoint.Message{URL: t.url.String(), ContentType: "text/plain; charset=utf-8", Body: []byte(line)}, nil
	}
	message := endpoint.Message{ContentType: "application/json"}
	if t.service == discord {
		query := t.url.Query()
		query.Set("wait", "true") // or Discord answers 204 to a message that it then fails to save
		t.url.RawQuery, message.UserAgent = query.Encode(), discordAgent
	}
	fields := map[string]any{"text": line}
	if discordPath.MatchString(t.url.Path) {
		fields = map[string]any{"content": line, "allowed_mentions": map[string]any{"parse": []string{}}}
	}
	body, err := json.Marshal(fields)
	message.URL, message.Body = t.url.String(), body
	return message, err
}

package web

import (
	"bytes"
	"context"
	"encoding/json"
	"html"
)

// ClubName returns the name of the club, which is empty if it has none.
type ClubName func(context.Context) (string, error)

// writeInto puts the name in place of turnpost's own, in the two files that a browser reads without any script.
func (club ClubName) writeInto(ctx context.Context, file string, content []byte) ([]byte, error) {
	if file != "index.html" && file != "manifest.json" {
		return content, nil
	}
	name, err := club(ctx)
	if err != nil || name == "" {
		return content, err
	}
	if file == "index.html" {
		return bytes.ReplaceAll(content, []byte(">turnpost<"), []byte(">"+html.EscapeString(name)+"<")), nil
	}
	quoted, err := json.Marshal(name)
	return bytes.ReplaceAll(content, []byte(`"turnpost"`), quoted), err
}

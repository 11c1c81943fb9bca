//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// erases has one node stopped meanwhile, and one that joins afterwards.
func (c *federation) erases(t *testing.T) {
	personal := []string{"quirina", "Zebulonsen", "Xylofonvej", "Ypsilongade", "wombat-hook"}
	leaving := c.nodes[0].register(t, "quirina")
	id := decode[struct{ ID string }](t, leaving.get(t, "/v1/me")).ID
	g := begin(t, leaving, c.anna, `"variant": "chess"`)
	leaving.at(c.nodes[1]).must(t, http.MethodPatch, "/v1/me", `{"display_name": "Zebulonsen"}`)
	leaving.at(c.nodes[2]).must(t, http.MethodPost, g.path()+"/messages", `{"text": "I live in Xylofonvej"}`)
	leaving.must(t, http.MethodPut, g.path()+"/note", `{"text": "and work in Ypsilongade"}`)
	leaving.must(t, http.MethodPost, "/v1/me/webhooks", `{"url": "`+c.far.url+`/wombat-hook"}`)
	stopped := c.nodes[2]
	leaving.at(stopped).get(t, "/v1/me")
	stopped.stop(t)
	keys := c.keysOf(t, id)
	if secrets := slices.Concat(personal, keys); len(keys) == 0 || len(foundIn(t, stopped.data, secrets)) != len(secrets) {
		t.Fatalf("before the erasure there are %d keys, and a node has only %q", len(keys), foundIn(t, stopped.data, secrets))
	}

	leaving.must(t, http.MethodPost, "/v1/me/erase", fmt.Sprintf(`{"password": %q}`, password))
	wantEqual(t, "what the node that has answered still has", foundIn(t, c.nodes[0].data, slices.Concat(personal, keys)), nil)
	wantEqual(t, "the keys in the stream", c.keysOf(t, id), nil)
	wantEqual(t, "what JetStream's files have", foundIn(t, c.files.directory, personal), nil)
	for i := range c.servers {
		stream := c.files.file(natsNames[i] + "/jetstream/TURNPOST/streams/TURNPOST")
		until(t, "the key to leave "+stream, func() bool { return len(foundIn(t, stream, keys)) == 0 })
	}

	c.nodes = append(c.nodes[:2], serveNodes(t, c.nodeFlags, stopped.data, newDirectory(t))...)
	answers := everything(t, g, c.anna)
	for _, node := range c.nodes {
		wantStatus(t, leaving.at(node), "/v1/me", http.StatusUnauthorized)
		until(t, "nothing personal in "+node.data, func() bool { return len(foundIn(t, node.data, slices.Concat(personal, keys))) == 0 })
		wantEqual(t, "what the opponent reads", everything(t, g, c.anna.at(node)), answers)
	}
	for _, node := range c.nodes[2:] {
		turnpost(t, "verify", "--data", node.data).succeeds(t)
	}
}

// keysOf returns the keys that the stream has for a player's entries.
func (f *trio) keysOf(t *testing.T, player string) (keys []string) {
	t.Helper()
	connection, err := nats.Connect(f.urls("nats://"), nats.UserInfo("turnpost", logPassword), nats.Timeout(patience))
	check(t, err)
	defer connection.Close()
	js, err := jetstream.New(connection)
	check(t, err)
	stream, err := js.Stream(t.Context(), "TURNPOST")
	check(t, err)
	stream.CachedInfo().Config.AllowDirect = false // so the leader answers, and no replica that is behind
	for number := uint64(1); ; {
		message, err := stream.GetMsg(t.Context(), number, jetstream.WithGetMsgSubject("turnpost-log.*.secret"))
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return keys
		}
		check(t, err)
		line, content, _ := bytes.Cut(message.Data, []byte("\n"))
		var head struct{ Kind, Player string }
		if check(t, json.Unmarshal(line, &head)); head.Kind == "key.v1" && head.Player == player {
			keys = append(keys, string(content))
		}
		number = message.Sequence + 1
	}
}

// foundIn returns those of some words that are in a directory's files.
func foundIn(t *testing.T, directory string, words []string) (found []string) {
	t.Helper()
	var all strings.Builder
	check(t, filepath.WalkDir(directory, func(path string, _ fs.DirEntry, _ error) error {
		content, _ := os.ReadFile(path) // it may be a directory, or gone
		all.Write(content)
		return nil
	}))
	if all.Len() == 0 {
		t.Fatalf("%s has no files", directory)
	}
	for _, word := range words {
		if strings.Contains(all.String(), word) {
			found = append(found, word)
		}
	}
	return found
}

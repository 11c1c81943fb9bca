package cluster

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

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

// erases has one node stopped meanwhile, and one that joins afterwards.
func (c *club) erases(t *testing.T) {
	personal := []string{"quirina", "Vandmand", "Zebulonsen", "Xylofonvej", "Ypsilongade", "wombat-hook"}
	leaving := c.imported(t, "quirina", "Vandmand")
	id := rig.Decode[struct{ ID string }](t, leaving.Get(t, "/v1/me")).ID
	g := rig.BeginGame(t, leaving, c.anna, `"variant": "chess"`)
	leaving.At(c.nodes[1]).Must(t, http.MethodPatch, "/v1/me", `{"display_name": "Zebulonsen"}`)
	leaving.At(c.nodes[2]).Must(t, http.MethodPost, g.Path()+"/messages", `{"text": "I live in Xylofonvej"}`)
	leaving.Must(t, http.MethodPut, g.Path()+"/note", `{"text": "and work in Ypsilongade"}`)
	leaving.Must(t, http.MethodPost, "/v1/me/webhooks", `{"url": "`+c.receivers.url+`/wombat-hook"}`)
	stopped := c.nodes[2]
	leaving.At(stopped).Get(t, "/v1/me")
	stopped.Stop(t)
	keys := keysOf(t, c.NATSCluster, id)
	if secrets := slices.Concat(personal, keys); len(keys) == 0 || len(foundIn(t, stopped.Data, secrets)) != len(secrets) {
		t.Fatalf("before the erasure there are %d keys, and a node has only %q", len(keys), foundIn(t, stopped.Data, secrets))
	}

	leaving.Must(t, http.MethodPost, "/v1/me/erase", fmt.Sprintf(`{"password": %q}`, rig.Password))
	rig.WantEqual(t, "what the node that has answered still has", foundIn(t, c.nodes[0].Data, slices.Concat(personal, keys)), nil)
	rig.WantEqual(t, "the keys in the stream", keysOf(t, c.NATSCluster, id), nil)
	rig.WantEqual(t, "what JetStream's files have", foundIn(t, c.Files.Directory, personal), nil)
	for i := range c.Servers {
		stream := c.Files.File(rig.NATSNames[i] + "/jetstream/TURNPOST/streams/TURNPOST")
		rig.WaitUntil(t, "the key to leave "+stream, func() bool { return len(foundIn(t, stream, keys)) == 0 })
	}

	c.nodes = append(c.nodes[:2], serveNodes(t, c.nodeFlags, stopped.Data, rig.NewDirectory(t))...)
	answers := rig.AllAnswers(t, g, c.anna)
	for _, node := range c.nodes {
		leaving.At(node).WantStatus(t, http.StatusUnauthorized, http.MethodGet, "/v1/me", "")
		rig.WaitUntil(t, "nothing personal in "+node.Data,
			func() bool { return len(foundIn(t, node.Data, slices.Concat(personal, keys))) == 0 })
		rig.WantEqual(t, "what the opponent reads", rig.AllAnswers(t, g, c.anna.At(node)), answers)
	}
	for _, node := range c.nodes[2:] {
		rig.Turnpost(t, "verify", "--data", node.Data).Succeeds(t)
	}
}

// keysOf returns the keys that the stream has for a player's entries.
func keysOf(t *testing.T, f *rig.NATSCluster, player string) (keys []string) {
	t.Helper()
	connection, err := nats.Connect(f.URLs("nats://"), nats.UserInfo("turnpost", rig.LogPassword), nats.Timeout(rig.Timeout))
	rig.Check(t, err)
	defer connection.Close()
	js, err := jetstream.New(connection)
	rig.Check(t, err)
	stream, err := js.Stream(t.Context(), "TURNPOST")
	rig.Check(t, err)
	stream.CachedInfo().Config.AllowDirect = false // so the leader answers, and no replica that is behind
	for number := uint64(1); ; {
		message, err := stream.GetMsg(t.Context(), number, jetstream.WithGetMsgSubject("turnpost-log.*.secret"))
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return keys
		}
		rig.Check(t, err)
		line, content, _ := bytes.Cut(message.Data, []byte("\n"))
		var head struct{ Kind, Player string }
		rig.Check(t, json.Unmarshal(line, &head))
		if head.Kind == "key.v1" && head.Player == player {
			keys = append(keys, string(content))
		}
		number = message.Sequence + 1
	}
}

// foundIn returns those of some words that are in a directory's files.
func foundIn(t *testing.T, directory string, words []string) (found []string) {
	t.Helper()
	var all strings.Builder
	rig.Check(t, filepath.WalkDir(directory, func(path string, _ fs.DirEntry, _ error) error {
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

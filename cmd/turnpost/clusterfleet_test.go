//go:build unix

package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nkeys"
)

const fleetPassword = "hush-of-the-log"

var fleetNATSIsReady = regexp.MustCompile(`(?s)client connections on (\S+).*Server is ready`)

// A fleet is three nats-server processes with the configuration of docs/cluster.md.
type fleet struct {
	// files has the keys and certificates, and the servers' directories.
	files     *ownNATS
	servers   []*process
	addresses []string
}

// fleetStart takes pairs of old and new text for the configuration of each server by its number, unless edits is nil.
func fleetStart(t *testing.T, edits func(server int) []string) *fleet {
	t.Helper()
	program, err := natsProgram()
	check(t, err)
	f := &fleet{files: newOwnNATS(t)}
	f.files.clientCertificate(t)
	f.files.newKey(t, "stranger.nk", nkeys.PrefixByteUser)
	routes := []net.Listener{loopback(t), loopback(t), loopback(t)}
	for i, route := range routes {
		name := fmt.Sprint("nats", i)
		changes := []string{"server_name: nats-a", "server_name: " + name, "0.0.0.0:4222", "127.0.0.1:-1", "0.0.0.0:6222", route.Addr().String(), "/var/lib/nats", name}
		for j, host := range []string{"nats-a:6222", "nats-b:6222", "nats-c:6222"} {
			changes = append(changes, host, routes[j].Addr().String())
		}
		if edits != nil {
			changes = append(changes, edits(i)...)
		}
		config := documentedConfig.FindStringSubmatch(read(t, root+"docs/cluster.md"))[1]
		for change := range slices.Chunk(changes, 2) {
			if !strings.Contains(config, change[0]) {
				t.Fatalf("the configuration has no %q", change[0])
			}
			config = strings.Replace(config, change[0], change[1], 1)
		}
		f.files.write(t, name+".conf", strings.NewReplacer(append(f.files.blanks, "LOG_PASSWORD", fleetPassword)...).Replace(config))
		p := command(t, nil, program, "-c", name+".conf")
		p.Dir, p.Stderr = f.files.directory, p.stdout
		route.Close()
		f.servers, f.addresses = append(f.servers, p), append(f.addresses, p.start(t).prints(t, fleetNATSIsReady)[1])
	}
	return f
}

// urls joins the servers' addresses, each after a scheme and perhaps a user.
func (f *fleet) urls(prefix string) string {
	return prefix + strings.Join(f.addresses, ","+prefix)
}

// flags are those of the page, and then some more.
func (f *fleet) flags(more ...string) []string {
	return append([]string{"--cluster", f.urls("nats://turnpost:" + fleetPassword + "@"), "--cluster-system-creds", f.files.file("system.nk")}, more...)
}

// fleetNodes starts a node in each directory, all at once.
func fleetNodes(t *testing.T, flags []string, directories ...string) (nodes []*server) {
	t.Helper()
	var started []*process
	for _, directory := range directories {
		started = append(started, turnpost(t, append([]string{"serve", "--data", directory}, flags...)...))
	}
	for _, p := range started {
		nodes = append(nodes, announced(t, p))
	}
	return nodes
}

func fleetDirectory(t *testing.T) string {
	return filepath.Join(t.TempDir(), "data")
}

// fleetAt returns a player who turns to another node.
func fleetAt(node *server, p player) player {
	p.server = node
	return p
}

// fleetUntil waits for what nothing announces.
func fleetUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > patience {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A fleetAnswer has the status 0 and the error as its body, if none came.
type fleetAnswer struct {
	status int
	header http.Header
	body   string
}

// fleetPost sends a request under an idempotency key, and does not wait. Its body is asked for only once the node has let it in.
func fleetPost(t *testing.T, p player, path, key string, body io.Reader) <-chan fleetAnswer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+p.server.api+path, body)
	check(t, err)
	request.Header = http.Header{"Authorization": {"Bearer " + p.token}, "Idempotency-Key": {key}, "Expect": {"100-continue"}}
	request.ContentLength = -1
	answer := make(chan fleetAnswer, 1)
	go func() {
		client := http.Client{Transport: &http.Transport{ExpectContinueTimeout: patience, DisableKeepAlives: true}}
		response, err := client.Do(request)
		if err != nil {
			answer <- fleetAnswer{body: err.Error()}
			return
		}
		defer response.Body.Close()
		text, _ := io.ReadAll(response.Body) // as much as there is
		answer <- fleetAnswer{response.StatusCode, response.Header, string(text)}
	}()
	return answer
}

func fleetMoveBody(g game, move string) io.Reader {
	return strings.NewReader(fmt.Sprintf(`{"move": %q, "version": %d}`, move, g.Version))
}

func fleetWantStatus(t *testing.T, p player, path string, want int) {
	t.Helper()
	if status, answer := p.send(t, http.MethodGet, path, ""); status != want {
		t.Errorf("%s answered %d, want %d: %s", path, status, want, answer)
	}
}

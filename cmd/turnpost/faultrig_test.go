//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nkeys"
)

var (
	natsNames        = []string{"nats-a", "nats-b", "nats-c"}
	natsHasListeners = regexp.MustCompile(`(?s)client connections on (\S+).*route connections on (\S+)|route connections on (\S+).*client connections on (\S+)`)
)

// A rig is three nats-server processes as docs/cluster.md has them, and three nodes. All that passes between them passes through links.
type rig struct {
	nats  [3]rigNATS
	nodes [3]rigNode
	// routes lead from each NATS server to each, and uplinks from each node to each NATS server.
	routes, uplinks [3][3]*link
	files           *ownNATS
}

type rigNATS struct {
	*process
	clients, routes address
}

type rigNode struct {
	*server
	address   address
	directory string
}

func newRig(t *testing.T) *rig {
	r := &rig{files: &ownNATS{directory: t.TempDir()}}
	system := r.files.newKey(t, "system.nk", nkeys.PrefixByteUser)
	// A server also dials the addresses that it hears of from others, which would lead round the links. So those lead nowhere.
	nowhere := newLink(t, &address{})
	for from, name := range natsNames {
		edits := []string{
			"server_name: nats-a", "server_name: " + name, "0.0.0.0:4222", "127.0.0.1:-1", "/var/lib/nats", r.files.file(name),
			"0.0.0.0:6222", fmt.Sprintf("127.0.0.1:-1\n  advertise: %q", nowhere.Addr()), "SYSTEM_PUBLIC_KEY", system.public,
		}
		for to := range r.nats {
			r.routes[from][to], r.uplinks[from][to] = newLink(t, &r.nats[to].routes), newLink(t, &r.nats[to].clients)
			edits = append(edits, natsNames[to]+":6222", r.routes[from][to].Addr().String())
		}
		r.files.write(t, name+".conf", documented(t, "cluster.md", edits...))
		r.startNATS(t, from)
	}
	// All three find no log, and race to make it.
	var starting [3]*process
	for i := range r.nodes {
		r.nodes[i].directory = filepath.Join(t.TempDir(), "data")
		starting[i] = r.launchNode(t, i)
	}
	for i, p := range starting {
		r.awaitNode(t, i, p)
	}
	return r
}

func (r *rig) startNATS(t *testing.T, i int) {
	program, err := natsProgram()
	check(t, err)
	n := &r.nats[i]
	n.process = command(t, nil, program, "-c", r.files.file(natsNames[i]+".conf"))
	n.Stderr = n.stdout
	keepLog(t, natsNames[i], n.stdout)
	match := n.start(t).prints(t, natsHasListeners)
	n.clients.Store(match[1] + match[4])
	n.routes.Store(match[2] + match[3])
}

func (r *rig) killNATS(t *testing.T, i int) {
	n := &r.nats[i]
	n.clients.Store("")
	n.routes.Store("")
	check(t, n.Process.Kill())
	n.status(t)
}

func (r *rig) launchNode(t *testing.T, i int) *process {
	var urls []string
	for _, l := range r.uplinks[i] {
		urls = append(urls, "nats://turnpost:LOG_PASSWORD@"+l.Addr().String())
	}
	p := turnpost(t, "serve", "--data", r.nodes[i].directory, "--no-rate-limit",
		"--cluster", strings.Join(urls, ","), "--cluster-system-creds", r.files.file("system.nk"))
	keepLog(t, fmt.Sprint("node ", i), p.stderr)
	return p
}

func (r *rig) awaitNode(t *testing.T, i int, p *process) {
	r.nodes[i].server = announced(t, p)
	r.nodes[i].address.Store(r.nodes[i].api)
}

func (r *rig) killNode(t *testing.T, i int) {
	r.nodes[i].address.Store("")
	r.nodes[i].signal(t, os.Kill)
}

// keepLog keeps a log among the test's artifacts, which go test -artifacts leaves on disk.
func keepLog(t *testing.T, name string, log *transcript) {
	file := filepath.Join(t.ArtifactDir(), name+time.Now().Format(" 150405")+".log")
	t.Cleanup(func() { check(t, os.WriteFile(file, []byte(log.String()), 0o600)) })
}

// leader returns the server that leads the log's stream, and whether the others have caught up with it.
func (r *rig) leader(ctx context.Context) (server int, whole bool) {
	connection, err := nats.Connect("nats://turnpost:LOG_PASSWORD@"+r.nats[0].clients.get(), nats.NoReconnect())
	if err != nil {
		return 0, false
	}
	defer connection.Close()
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	js, _ := jetstream.New(connection) // fails only for a bad option
	stream, err := js.Stream(ctx, "TURNPOST")
	if err != nil {
		return 0, false
	}
	group := stream.CachedInfo().Cluster
	behind := func(peer *jetstream.PeerInfo) bool { return !peer.Current || peer.Offline || peer.Active > time.Second }
	server = slices.Index(natsNames, group.Leader)
	return server, server >= 0 && len(group.Replicas) == 2 && !slices.ContainsFunc(group.Replicas, behind)
}

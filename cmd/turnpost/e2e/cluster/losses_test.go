package cluster

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

const nowSends = "this node now sends"

func TestAClusterGoesOnAfterTheLossOfItsSenderAndOfItsQuorum(t *testing.T) {
	t.Parallel()
	c := &club{NATSCluster: rig.NewNATSCluster(t, nil), receivers: newReceivers(t)}
	c.nodeFlags = c.Flags(c.receivers.flags...)
	c.beginsItsLogOnlyWhenTold(t)
	c.nodes = serveNodes(t, c.nodeFlags, rig.NewDirectory(t), rig.NewDirectory(t), rig.NewDirectory(t))
	c.anna, c.bob, c.game = c.nodes[0].OpenGame(t)
	wantItsListenersTold := c.cutsOffANode(t)
	c.losesItsSender(t)
	wantItsListenersTold()
	c.losesItsQuorum(t)
}

// senders returns the nodes whose log says that they hold the lease.
func (c *club) senders() []*rig.Server {
	return slices.DeleteFunc(slices.Clone(c.nodes), func(node *rig.Server) bool {
		log := node.ErrOut.String()
		return strings.Count(log, nowSends) == strings.Count(log, "this node no longer sends")
	})
}

func (c *club) losesItsSender(t *testing.T) {
	c.receivers.subscribe(t, c.bob)
	c.game = c.anna.Move(t, c.game, "Nf3")
	c.receivers.wantLatest(t, c.bob)
	c.game = c.anna.At(c.nodes[2]).Move(t, c.bob.At(c.nodes[1]).Move(t, c.game, "Nc6"), "Bb5")
	last := c.receivers.wantLatestAfter(t, c.bob, "")

	senders := c.senders()
	if len(senders) != 1 {
		t.Fatalf("%d nodes send", len(senders))
	}
	senders[0].Signal(t, syscall.SIGKILL)
	c.nodes = slices.DeleteFunc(c.nodes, func(node *rig.Server) bool { return node == senders[0] })
	c.anna, c.bob = c.anna.At(c.nodes[0]), c.bob.At(c.nodes[1])
	c.game = c.anna.Move(t, c.bob.Move(t, c.game, "a6"), "Ba4")
	c.receivers.wantLatestAfter(t, c.bob, last)
	c.game = c.anna.Move(t, c.bob.Move(t, c.game, "Nf6"), "O-O")
	c.receivers.wantLatest(t, c.bob)
	rig.WantEqual(t, "the nodes that send", len(c.senders()), 1)
}

// A gate holds up a request's body, from when the node asks for it.
type gate struct {
	asked, opened chan struct{}
}

func (g gate) Read([]byte) (int, error) {
	close(g.asked)
	<-g.opened
	return 0, io.EOF
}

// readOnceElected sends a GET again after a 503, as a client does. Servers that were frozen can hold several elections in a row.
func readOnceElected(t *testing.T, p rig.Player, path string) (answer string) {
	t.Helper()
	var status int
	rig.WaitUntil(t, "an answer to "+path, func() bool {
		status, answer = p.Send(t, http.MethodGet, path, "")
		return status != http.StatusServiceUnavailable
	})
	rig.WantEqual(t, "the status of "+answer, status, http.StatusOK)
	return answer
}

func deadlineOf(t *testing.T, p rig.Player, g rig.Game) time.Time {
	t.Helper()
	return rig.Decode[struct{ Deadline time.Time }](t, readOnceElected(t, p, g.Path())).Deadline
}

func (c *club) losesItsQuorum(t *testing.T) {
	// This move is let in while there is a quorum, and reaches the log when there is none.
	held := gate{make(chan struct{}), make(chan struct{})}
	moves := c.game.Path() + "/moves"
	underWay := postAsync(t, c.bob, moves, "in doubt", io.MultiReader(held, moveBody(c.game, "Be7")))
	rig.Receive(t, held.asked, "the move to be let in")
	slow := rig.BeginGame(t, c.anna, c.bob, `"variant": "dam"`)
	slowDue := deadlineOf(t, c.anna, slow)
	quick := rig.BeginGame(t, c.anna, c.bob, `"variant": "dam", "time_control": {"kind": "per_move", "seconds": 4}`)
	quickDue := deadlineOf(t, c.anna, quick)

	thaws := []func(){c.Servers[0].Freeze(t), c.Servers[1].Freeze(t)}
	lostAt := time.Now()
	close(held.opened)
	late := postAsync(t, c.anna, c.game.Path()+"/messages", "late", strings.NewReader(`{"text": "anyone there?"}`))
	address := rig.ListenOnLoopback(t)
	address.Close()
	serve := []string{"serve", "--data", rig.NewDirectory(t), "--listen", address.Addr().String()}
	newcomer := rig.Turnpost(t, append(serve, c.nodeFlags...)...)
	unready := rig.Turnpost(t, "ready", "--listen", c.nodes[1].API)
	c.anna.WantStatus(t, http.StatusServiceUnavailable, http.MethodGet, c.game.Path(), "")
	for _, pending := range []<-chan reply{underWay, late} {
		answer := rig.Receive(t, pending, "an answer")
		if answer.status != http.StatusServiceUnavailable || answer.header.Get("Retry-After") == "" {
			t.Errorf("a write with no quorum gets %v", answer)
		}
	}
	unready.Fails(t, rig.ExitFailed, "not ready")
	rig.Turnpost(t, "ready", "--listen", address.Addr().String()).Fails(t, rig.ExitFailed, "not ready")
	rig.WaitUntil(t, "the deadline to pass", func() bool { return time.Now().After(quickDue) })
	lost := time.Since(lostAt).Truncate(time.Millisecond)
	for _, thaw := range thaws {
		thaw()
	}

	var settled reply
	rig.WaitUntil(t, "the retry to be answered", func() bool {
		settled = rig.Receive(t, postAsync(t, c.bob.At(c.nodes[0]), moves, "in doubt", moveBody(c.game, "Be7")), "an answer")
		return settled.status != http.StatusServiceUnavailable
	})
	t.Logf("the retry has Idempotent-Replayed: %q", settled.header.Get("Idempotent-Replayed"))
	rig.WantEqual(t, "the ply in "+settled.body, rig.Decode[rig.Game](t, settled.body).Ply, c.game.Ply+1)
	c.nodes = append(c.nodes, rig.AwaitServer(t, newcomer))
	// Its files are read, since a request would make it catch up.
	rig.WantWords(t, rig.Turnpost(t, "log", "--data", c.nodes[2].Data).Succeeds(t), quick.ID)
	for _, node := range c.nodes {
		anna := c.anna.At(node)
		rig.WaitUntil(t, "a node to be ready", func() bool {
			status, _ := anna.Send(t, http.MethodGet, "/readyz", "")
			return status == http.StatusOK
		})
		rig.WantEqual(t, "the ply", rig.Decode[rig.Game](t, readOnceElected(t, anna, c.game.Path())).Ply, c.game.Ply+1)
	}

	rig.WaitUntil(t, "the flag", func() bool { return rig.Decode[rig.Game](t, readOnceElected(t, c.anna, quick.Path())).Result != nil })
	ended := rig.Decode[struct{ Data []struct{ At time.Time } }](t, readOnceElected(t, c.anna, quick.Path()+"/events"))
	if fellAt := ended.Data[len(ended.Data)-1].At; quickDue.After(lostAt) && fellAt.Sub(quickDue) < lost {
		t.Errorf("nobody could move for %s, and a flag fell only %s later for it", lost, fellAt.Sub(quickDue))
	}
	for _, node := range c.nodes {
		if given := deadlineOf(t, c.anna.At(node), slow).Sub(slowDue); given < lost {
			t.Errorf("nobody could move for %s, and a clock is given back %s", lost, given)
		}
	}
}

func (c *club) beginsItsLogOnlyWhenTold(t *testing.T) {
	for _, arguments := range [][]string{{"director", "--new", "anna"}, {"director", "anna"}, {"serve"}} {
		rig.Turnpost(t, slices.Concat(arguments, c.Flags())...).Fails(t, rig.ExitFailed,
			"holds no log", `"turnpost init-cluster"`, `"turnpost move-to-cluster"`, "stop all nodes")
		if t.Failed() {
			t.FailNow()
		}
	}
	rig.InitCluster(t, c.Flags())
	rig.Turnpost(t, append([]string{"init-cluster"}, c.Flags()...)...).Fails(t, rig.ExitFailed, "holds a log already")
}

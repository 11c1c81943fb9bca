//go:build unix

package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	faults    = flag.Int("faults", usualFaults, "how many faults to deal a cluster under load")
	faultSeed = flag.Uint64("seed", 0, "decides the order of those faults, whom they strike and how long they last")
	faultName = flag.String("fault", "", "deal only the faults with this in their name")
)

// resumeWithin is the longest that docs/cluster.md lets a node go without a write while there is a quorum.
const resumeWithin = 10 * time.Second

// wholeWithin is past what a NATS server needs to catch up. One that has lost the lead can ask for the wrong entries until the next leader is forced to take a snapshot.
const wholeWithin = 5 * time.Minute

// Clients race through any of three nodes, while nodes and NATS servers are killed, paused and cut off, one fault after another.
// It runs beside no other test of this package, since it holds the cluster to a time.
func TestAClusterLosesNothingToFaultsAndResumesInTime(t *testing.T) {
	r := newRig(t)
	c := newCrowd(t, r, *faultSeed)
	stop := c.start(t)
	random := rand.New(rand.NewPCG(*faultSeed, 0))
	kinds := slices.DeleteFunc(slices.Clone(faultKinds), func(f fault) bool { return !strings.Contains(f.name, *faultName) })
	if len(kinds) == 0 {
		t.Fatalf("no fault has %q in its name", *faultName)
	}
	leader, _ := awaitWhole(t, r, c)
	waits := map[string][]time.Duration{}
	for i := 0; i < *faults && !t.Failed(); i++ {
		if i > 0 && i%len(kinds) == 0 {
			random.Shuffle(len(kinds), func(i, j int) { kinds[i], kinds[j] = kinds[j], kinds[i] })
		}
		kind, side := kinds[i%len(kinds)], random.IntN(2)
		b := &blow{t: t, rig: r, leader: leader, follower: (leader + 1 + side) % 3, third: (leader + 2 - side) % 3, node: random.IntN(3)}
		// The longest outlast an election, the lease, and every timeout of a connection.
		lasts := time.Duration(1000+random.IntN(2000)) * time.Millisecond
		if i >= usualFaults && random.IntN(3) == 0 {
			lasts *= 5
		}
		began := time.Now()
		during := endure(t, c, kind, b, lasts)
		b.heal()
		healed := time.Now()
		var after time.Duration
		leader, after = awaitWhole(t, r, c)
		t.Logf("%s to %s, %s (%s led): waited %.1f s during it and %.1f s after; whole in %.0f s",
			began.Format("15:04:05.0"), healed.Format("15:04:05.0"), kind.name, natsNames[b.leader], during.Seconds(), after.Seconds(), time.Since(healed).Seconds())
		waits[kind.name] = append(waits[kind.name], max(during, after))
	}
	if stop(); t.Failed() {
		return
	}
	for name, all := range waits {
		report := t.Logf
		if slices.Max(all) > resumeWithin {
			report = t.Errorf
		}
		report("%3d times, with waits of up to %4.1f s: %s", len(all), slices.Max(all).Seconds(), name)
	}
	c.white.server = r.nodes[0].server
	moves := c.checkMoves(t)
	c.checkLinearizable(t)
	checkSameAnswers(t, r, c)
	checkSameData(t, r, fmt.Sprintf("games: %d, moves: %d.", len(c.games), moves))
	t.Log(len(c.history), "requests,", c.retried, "of them sent again.", moves, "moves in", len(c.games), "games.")
}

// endure deals a fault and lets it last. It returns the longest wait for a write on a node that should have been able to.
func endure(t *testing.T, c *crowd, kind fault, b *blow, lasts time.Duration) time.Duration {
	kind.strike(b)
	struck := time.Now()
	if !kind.noQuorum {
		nodes := slices.DeleteFunc([]int{0, 1, 2}, func(node int) bool { return b.nodeIsOut && node == b.node })
		return c.witness(t, nodes, func() bool { return time.Since(struck) > lasts })
	}
	time.Sleep(lasts)
	request := call{as: c.white, method: http.MethodGet, path: "/v1/me"}
	if status, answer := request.to(b.rig.nodes[b.node].api, patience); status != http.StatusServiceUnavailable {
		t.Errorf("%s: a node with no quorum answers %d %s", kind.name, status, answer)
	}
	return 0
}

// awaitWhole returns the leader once every node writes and every server has caught up, and the longest wait for a write until then.
func awaitWhole(t *testing.T, r *rig, c *crowd) (leader int, wait time.Duration) {
	whole := make(chan struct{})
	go func() {
		defer close(whole)
		for began, ok := time.Now(), false; !ok && !t.Failed(); time.Sleep(200 * time.Millisecond) {
			if leader, ok = r.leader(t.Context()); time.Since(began) > wholeWithin {
				t.Error("the NATS servers do not catch up with one another")
			}
		}
	}()
	wait = c.witness(t, []int{0, 1, 2}, func() bool {
		select {
		case <-whole:
			return true
		default:
			return false
		}
	})
	<-whole
	return leader, wait
}

// checkSameAnswers wants the same games and notifications, with their ids, from every node.
func checkSameAnswers(t *testing.T, r *rig, c *crowd) {
	var answers [3][]string
	for i := range r.nodes {
		for _, p := range []player{c.white, c.black} {
			p.server = r.nodes[i].server
			answers[i] = append(answers[i], p.inbox(t)...)
			for _, path := range c.games {
				answers[i] = append(answers[i], p.get(t, path))
			}
		}
		wantEqual(t, fmt.Sprintf("the answers of node %d beside those of node 0", i), answers[i], answers[0])
	}
}

// checkSameData wants the same log on every node, and read models that are what it gives.
func checkSameData(t *testing.T, r *rig, tally string) {
	var logs []string
	for i := range r.nodes {
		n := &r.nodes[i]
		n.stop(t)
		wantWords(t, turnpost(t, "verify", "--data", n.data).succeeds(t), "the read models agree", tally)
		// One that stops later may have an outage more.
		if logs = append(logs, turnpost(t, "log", "--data", n.data).succeeds(t)); i > 0 && !strings.HasPrefix(logs[i], logs[i-1]) {
			t.Errorf("nodes %d and %d have different logs", i-1, i)
		}
	}
}

//go:build unix

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"
)

// A crowd plays on a rig. Six racers share three boards and send each request to any node. Each node also
// has a witness, who has a board to themselves and calls no other node, and so shows when that one can write.
type crowd struct {
	*race
	racers, witnesses []*racer
	shared, own       [3]board
}

// A board holds one game after another.
type board struct {
	mu   sync.Mutex
	game string
}

func newCrowd(t *testing.T, r *rig, seed uint64) *crowd {
	c := &crowd{race: &race{white: r.nodes[0].register(t, "anna"), black: r.nodes[1].register(t, "bob")}}
	for i := range 6 + len(r.nodes) {
		random := rand.New(rand.NewPCG(seed, uint64(1+i)))
		one := &racer{race: c.race, number: i, random: random}
		if i < len(r.nodes) {
			one.send = func(request call) (int, []byte) { return r.nodes[i].ask(request, 2*resumeWithin) }
			c.witnesses = append(c.witnesses, one)
			continue
		}
		// Some give up while the node is still trying, and others wait for its 503.
		within := time.Duration(i-2) * time.Second
		one.send = func(request call) (int, []byte) { return r.nodes[random.IntN(len(r.nodes))].ask(request, within) }
		c.racers = append(c.racers, one)
	}
	return c
}

// ask takes a 503 for no answer, since either leaves a write's fate open.
func (n *rigNode) ask(request call, within time.Duration) (status int, answer []byte) {
	if address := n.address.get(); address != "" {
		status, answer = request.to(address, within)
	}
	if status == http.StatusServiceUnavailable {
		return 0, nil
	}
	return status, answer
}

// start sets the racers off. They stop once they know the fate of every move.
func (c *crowd) start(t *testing.T) (stop func()) {
	var tasks []func(context.Context)
	for _, one := range c.racers {
		tasks = append(tasks, func(ctx context.Context) {
			for (ctx.Err() == nil || one.unanswered != nil) && !t.Failed() {
				one.playAt(t, &c.shared[one.random.IntN(len(c.shared))])
				time.Sleep(time.Duration(one.random.IntN(150)) * time.Millisecond)
			}
		})
	}
	stop = background(tasks...)
	t.Cleanup(stop)
	return stop
}

// witness has some nodes make moves, each until one is acknowledged and it is enough. It returns the longest that any went without.
func (c *crowd) witness(t *testing.T, nodes []int, enough func() bool) time.Duration {
	waits := make([]time.Duration, len(c.witnesses))
	var watching sync.WaitGroup
	for _, node := range nodes {
		last := time.Now()
		watching.Go(func() {
			for !t.Failed() {
				result := c.witnesses[node].playAt(t, &c.own[node])
				if waits[node] = max(waits[node], time.Since(last)); waits[node] > 3*resumeWithin {
					t.Errorf("node %d does not resume", node)
				}
				if result == moved {
					if last = time.Now(); enough() {
						return
					}
					time.Sleep(100 * time.Millisecond)
				}
				time.Sleep(10 * time.Millisecond)
			}
		})
	}
	watching.Wait()
	return slices.Max(waits)
}

// playAt tries a move, and begins the board's next game if need be.
func (c *racer) playAt(t *testing.T, b *board) outcome {
	b.mu.Lock()
	if b.game == "" {
		b.game = c.begin(t)
	}
	path := b.game
	b.mu.Unlock()
	result := c.play(t, path)
	b.mu.Lock()
	defer b.mu.Unlock()
	if result == playedOut && b.game == path {
		b.game = ""
	}
	return result
}

func (c *racer) begin(t *testing.T) (path string) {
	path = c.insist(t, c.white, "/v1/games", `{"opponent": "bob", "side": "white", `+untimedChess+`}`).path()
	c.insist(t, c.black, path+"/accept", "")
	c.mu.Lock()
	defer c.mu.Unlock()
	c.games = append(c.games, path)
	return path
}

// insist sends a write under one key until it is answered, which must be with a game.
func (c *racer) insist(t *testing.T, as player, path, body string) (g game) {
	request := call{as: as, method: http.MethodPost, path: path, key: fmt.Sprint(c.clock.Add(1)), body: body}
	for began := time.Now(); !t.Failed(); time.Sleep(10 * time.Millisecond) {
		status, answer := c.send(request)
		if status == 0 && time.Since(began) < patience {
			continue
		}
		if status >= http.StatusMultipleChoices || json.Unmarshal(answer, &g) != nil {
			t.Errorf("%s is answered with %d %s", path, status, answer)
		}
		break
	}
	return g
}

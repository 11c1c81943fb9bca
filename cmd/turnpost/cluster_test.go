//go:build unix

package main

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
)

// A fleetClub has begun on one machine, and moves to three nodes.
type fleetClub struct {
	*fleet
	nodeFlags []string
	nodes     []*server
	anna, bob player
	game      game
	far       *fleetFarEnds
}

// One cluster serves them all, since it takes seconds to elect its leaders. Each step goes on from the one before.
func TestAClubMovesToAClusterAndBack(t *testing.T) {
	t.Parallel()
	c := &fleetClub{fleet: fleetStart(t, nil), far: fleetNewFarEnds(t)}
	c.nodeFlags = c.flags(c.far.flags...)
	for _, step := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"the move", c.movesIn},
		{"tokens", c.sharesTokens},
		{"idempotency keys", c.sharesKeys},
		{"racing moves", c.hasOneWinner},
		{"a deadline", c.letsAFlagFallOnce},
		{"a director", c.getsADirector},
		{"erasure", c.erases},
		{"a backup", c.goesBackToOneMachine},
	} {
		t.Log(step.name) // no subtest, whose end would take the processes that it has started
		step.run(t)
	}
}

func (c *fleetClub) movesIn(t *testing.T) {
	single := serve(t, c.far.flags...)
	c.anna, c.bob, c.game = single.openGame(t)
	revoked := c.anna.logIn(t, "/v1/tokens", "")
	revoked.must(t, http.MethodDelete, "/v1/tokens/current", "")
	hook := c.far.subscribe(t, c.bob)
	first := receive(t, fleetPost(t, c.anna, c.game.path()+"/moves", "before", fleetMoveBody(c.game, "Nf3")), "a move")
	c.far.wantLatest(t, c.bob)
	c.bob.must(t, http.MethodPut, "/v1/me/notifications/read", "")
	fleetUntil(t, "the attempt to be stored", func() bool { return strings.Contains(c.bob.get(t, hook+"/attempts"), "your_turn") })
	all := func(node *server) []string {
		bob := fleetAt(node, c.bob)
		return append(everything(t, c.game, fleetAt(node, c.anna), bob),
			bob.get(t, "/v1/me/notifications/read"), bob.get(t, hook), bob.get(t, hook+"/attempts"))
	}
	before := all(single)

	move := append([]string{"move-to-cluster", "--data", single.data}, c.flags()...)
	turnpost(t, move...).fails(t, exitFailed, "another turnpost")
	single.stop(t)
	turnpost(t, append([]string{"serve", "--data", single.data}, c.nodeFlags...)...).fails(t, exitFailed, "move-to-cluster")
	wantWords(t, turnpost(t, move...).succeeds(t), "is one of its nodes")
	turnpost(t, move...).fails(t, exitFailed, "holds a log already")
	turnpost(t, "serve", "--data", single.data).fails(t, exitFailed, "give --cluster")

	c.nodes = fleetNodes(t, c.nodeFlags, single.data, fleetDirectory(t), fleetDirectory(t))
	for _, node := range c.nodes {
		wantWords(t, node.stderr.String(), "sync every write", "nats0", "nats1", "nats2")
		wantEqual(t, "the answers after the move", all(node), before)
		fleetWantStatus(t, fleetAt(node, revoked), "/v1/me", http.StatusUnauthorized)
		again := receive(t, fleetPost(t, fleetAt(node, c.anna), c.game.path()+"/moves", "before", fleetMoveBody(c.game, "Nf3")), "a repeat")
		wantEqual(t, "a repeat from before the move", []string{again.header.Get("Idempotent-Replayed"), again.body}, []string{"true", first.body})
	}
	c.anna, c.bob = fleetAt(c.nodes[0], c.anna), fleetAt(c.nodes[1], c.bob)
	c.game = c.anna.move(t, c.bob.move(t, decode[game](t, first.body), "Nc6"), "Bb5")
	c.far.wantLatest(t, c.bob) // and so nothing that the single machine had sent
}

func (c *fleetClub) sharesTokens(t *testing.T) {
	leaving := c.anna.logIn(t, "/v1/tokens", "")
	var connections []<-chan struct{}
	for _, node := range slices.Backward(c.nodes) {
		_, closed, err := fleetAt(node, leaving).connect(t)
		check(t, err)
		connections = append(connections, closed)
		fleetAt(node, leaving).get(t, "/v1/me")
	}
	fleetAt(c.nodes[1], leaving).must(t, http.MethodDelete, "/v1/tokens/current", "")
	for _, node := range c.nodes {
		fleetWantStatus(t, fleetAt(node, leaving), "/v1/me", http.StatusUnauthorized)
		_, _, err := fleetAt(node, leaving).connect(t)
		wantNATSError(t, err, nats.ErrAuthorization)
	}
	for _, closed := range connections {
		receive(t, closed, "the end of a revoked token's connection")
	}
}

// everywhere sends a request to each node at the same time.
func (c *fleetClub) everywhere(t *testing.T, post func(i int, node *server) <-chan fleetAnswer) (answers []fleetAnswer) {
	var pending []<-chan fleetAnswer
	for i, node := range c.nodes {
		pending = append(pending, post(i, node))
	}
	for _, answer := range pending {
		answers = append(answers, receive(t, answer, "an answer"))
	}
	return answers
}

func (c *fleetClub) sharesKeys(t *testing.T) {
	answers := c.everywhere(t, func(_ int, node *server) <-chan fleetAnswer {
		return fleetPost(t, fleetAt(node, c.anna), "/v1/games", "once", strings.NewReader(`{"variant": "dam"}`))
	})
	var replays []string
	for _, answer := range answers {
		wantEqual(t, "the status of "+answer.body, answer.status, http.StatusCreated)
		wantEqual(t, "the game", decode[game](t, answer.body).ID, decode[game](t, answers[0].body).ID)
		replays = append(replays, answer.header.Get("Idempotent-Replayed"))
	}
	wantEqual(t, "the replays", slices.Sorted(slices.Values(replays)), []string{"", "true", "true"})
	for _, answer := range c.everywhere(t, func(_ int, node *server) <-chan fleetAnswer {
		return fleetPost(t, fleetAt(node, c.anna), "/v1/games", "once", strings.NewReader(`{"variant": "chess"}`))
	}) {
		wantWords(t, answer.body, "idempotency_key_reused")
	}
}

func (c *fleetClub) hasOneWinner(t *testing.T) {
	g := begin(t, c.anna, c.bob, `"variant": "chess"`)
	for ply := range 4 {
		answers := c.everywhere(t, func(i int, node *server) <-chan fleetAnswer {
			mover := fleetAt(node, []player{c.anna, c.bob}[ply%2])
			return fleetPost(t, mover, g.path()+"/moves", fmt.Sprint(ply, i), fleetMoveBody(g, fmt.Sprintf("%c%c", "abcfgh"[ply/2*3+i], "36"[ply%2])))
		})
		won := slices.DeleteFunc(slices.Clone(answers), func(a fleetAnswer) bool { return strings.Contains(a.body, "stale_version") })
		if len(won) != 1 || won[0].status >= http.StatusMultipleChoices {
			t.Fatalf("the race at ply %d is answered with %v", ply, answers)
		}
		type board struct {
			Ply      int
			Position string
		}
		for _, node := range c.nodes {
			wantEqual(t, "the board", decode[board](t, player{server: node}.get(t, g.path())), board{ply + 1, decode[board](t, won[0].body).Position})
		}
		g = decode[game](t, won[0].body)
	}
}

// letsAFlagFallOnce also shows that each node's NATS tells what every node's inbox does.
func (c *fleetClub) letsAFlagFallOnce(t *testing.T) {
	seen := len(c.anna.inbox(t))
	var listeners []<-chan *nats.Msg
	for _, node := range c.nodes {
		listeners = append(listeners, listen(t, fleetAt(node, c.anna)))
	}
	g := begin(t, c.anna, c.bob, `"variant": "dam", "time_control": {"kind": "per_move", "seconds": 1}`)
	fleetUntil(t, "the flag", func() bool { return strings.Contains(strings.Join(c.anna.inbox(t)[seen:], ""), "game_finished") })
	c.bob.must(t, http.MethodPost, c.game.path()+"/messages", `{"text": "that is all"}`)
	inbox := c.anna.inbox(t)
	wantEqual(t, "the endings told", strings.Count(strings.Join(inbox[seen:], ""), `"game_finished"`), 1)
	for i, node := range c.nodes {
		wantEqual(t, "the inbox", fleetAt(node, c.anna).inbox(t), inbox)
		var heard []string
		for len(heard) < len(inbox[seen:]) {
			// A node may still have been publishing what came before the subscription.
			if body := string(receive(t, listeners[i], "a notification").Data); !slices.Contains(inbox[:seen], body) {
				heard = append(heard, body)
			}
		}
		wantEqual(t, "what NATS has told", heard, inbox[seen:])
		ended := decode[game](t, player{server: node}.get(t, g.path()))
		wantEqual(t, "the reason", ended.Result.Reason, "timeout")
		wantEqual(t, "the version", ended.Version, decode[notification](t, inbox[len(inbox)-2]).Game.Version)
	}
}

func (c *fleetClub) getsADirector(t *testing.T) {
	turnpost(t, append([]string{"director", "anna", "--data", fleetDirectory(t)}, c.flags()...)...).succeeds(t)
	for _, node := range c.nodes {
		wantWords(t, fleetAt(node, c.anna).get(t, "/v1/me"), `"director":true`)
	}
}

// goesBackToOneMachine takes the backup of a node that began empty.
func (c *fleetClub) goesBackToOneMachine(t *testing.T) {
	node, data := c.nodes[1], fleetDirectory(t)
	before := everything(t, c.game, fleetAt(node, c.anna), fleetAt(node, c.bob))
	turnpost(t, "restore", "--data", data, backUp(t, node)).succeeds(t)
	single := announced(t, turnpost(t, "serve", "--data", data))
	anna, bob := fleetAt(single, c.anna), fleetAt(single, c.bob)
	wantEqual(t, "the answers of the single machine", everything(t, c.game, anna, bob), before)
	bob.move(t, c.game, "a6")
	wantEqual(t, "the cluster's ply", decode[game](t, c.bob.get(t, c.game.path())).Ply, c.game.Ply)
}

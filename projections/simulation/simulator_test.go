package simulation

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/projections/jobs"
)

// A simulator holds a server, its players, and all the requests that they have made.
type simulator struct {
	*server
	t         *testing.T
	random    *rand.Rand
	directory string

	publisher   flakyPublisher
	pushService pushService

	// present are the players who have not asked to be erased.
	players, present   []string
	ids, tournamentIDs []string
	requests           []*request
	keysOfRecords      map[events.RecordID]events.IdempotencyKey
	// cutShort are the jobs of erasures that crashes have left undone.
	cutShort []jobs.Kind
}

// A request is sent until it has an answer, always under the same key.
type request struct {
	metadata events.Metadata
	command  command

	mu                    sync.Mutex
	sending               int
	acknowledged, refused bool
}

func (sim *simulator) must(err error) {
	sim.t.Helper()
	if err != nil {
		sim.t.Fatal(err)
	}
}

func pick[T any](random *rand.Rand, from ...T) T {
	return from[random.IntN(len(from))]
}

// username returns names of one length, so that a search for one never finds another.
func username(i int) string {
	return fmt.Sprintf("player%02d", i)
}

// pauseAfterCommit lets some time pass. If emptying the WAL meets a reader, SQLite sleeps for a moment and holds up the writer.
// With this pause after every commit, a run is the same whether or not that happened.
func pauseAfterCommit() {
	time.Sleep(5 * time.Millisecond)
	synctest.Wait()
}

// run runs the simulation of one seed in a directory, and leaves the server idle.
func run(t *testing.T, seed uint64, directory string, steps int) *simulator {
	sim := &simulator{t: t, random: rand.New(rand.NewPCG(seed, 0)), directory: directory}
	sim.publisher.published = map[string][]string{}
	sim.keysOfRecords = map[events.RecordID]events.IdempotencyKey{}
	sim.startPushService()
	awaitWeekend(seed)
	sim.start()
	t.Cleanup(sim.crash)
	for i := range 3 + sim.random.IntN(10) {
		id := sim.Keys.PlayerID(username(i))
		sim.players, sim.present = append(sim.players, id), append(sim.present, id)
		sim.ask(id, toAccount(id, account.Register{ID: id, Username: username(i), Token: account.Token{ID: fmt.Sprint("first", i)}}))
	}
	sim.settle()
	sim.ask(sim.director(), toClub(club.UseDirectorLink{Player: sim.director()}))
	for _, id := range sim.players {
		sim.ask(id, toAccount(id, account.ChangeSettings{AutoVacation: new(sim.alwaysAutomatic(id))}))
	}
	sim.settle()
	for range steps {
		sim.step()
		pauseAfterCommit()
	}
	sim.setDisk(false)
	sim.publisher.fail(0)
	sim.settle()
	sim.putRight()
	return sim
}

func (sim *simulator) step() {
	switch n := sim.random.IntN(1000); {
	case n < 4:
		sim.erase()
	case n < 12:
		sim.organize()
	case n < 520:
		sim.ask(sim.randomCommand())
	case n < 720:
		sim.gate.release(sim.random.IntN, stored)
	case n < 820:
		sim.commitTogether(n < 735)
	case n < 850:
		sim.gate.release(sim.random.IntN, pick(sim.random, lost, unanswered, untraceable))
	case n < 900:
		sim.resend(sim.requests[max(0, len(sim.requests)-1-sim.random.IntN(10))])
	case n < 975:
		time.Sleep(pick(sim.random, time.Millisecond, time.Second, 40*time.Second, 100*time.Second))
	case n < 982:
		sim.publisher.fail(sim.random.IntN(8))
		sim.pushService.fail(sim.random.IntN(4))
	case n < 988:
		sim.setDisk(true)
		for range sim.random.IntN(12) {
			sim.ask(sim.randomCommand())
			sim.gate.release(sim.random.IntN, stored)
			pauseAfterCommit()
		}
		time.Sleep(pick(sim.random, 0, outageAfter+time.Minute))
		synctest.Wait()
		sim.setDisk(false)
	case n < 995:
		sim.restart(pick(sim.random, 0, time.Minute, 3*outageAfter))
	}
}

func (sim *simulator) ask(player string, c command) {
	key := sim.Keys.IdempotencyKey(player, "", fmt.Sprint(len(sim.requests)), nil)
	r := &request{command: c, metadata: events.Metadata{Actor: player, IdempotencyKey: key}}
	sim.requests = append(sim.requests, r)
	sim.send(r)
}

// resend sends a request again, even one that is being stored or was acknowledged. A refusal is final,
// as it is to a client, so none is sent beside a copy that may still be refused.
func (sim *simulator) resend(r *request) {
	r.mu.Lock()
	safe := !r.refused && (r.acknowledged || r.sending == 0 || r.sending == 1 && sim.gate.holds(r.metadata.IdempotencyKey))
	r.mu.Unlock()
	if safe {
		sim.send(r)
	}
}

func (sim *simulator) send(r *request) {
	s := sim.server
	r.mu.Lock()
	r.sending++
	r.mu.Unlock()
	s.running.Go(func() {
		err := r.command(sim.t.Context(), s, r.metadata)
		_, refused := errors.AsType[*refusal.Error](err)
		r.mu.Lock()
		defer r.mu.Unlock()
		if err != nil && !refused && !errors.Is(err, events.ErrUnavailable) {
			sim.t.Errorf("a command fails with %v", err)
		}
		r.sending--
		r.acknowledged, r.refused = r.acknowledged || err == nil, r.refused || refused
	})
	synctest.Wait()
}

// settle waits until every request is answered, and the background tasks have caught up.
func (sim *simulator) settle() {
	drain := func() (appends int) {
		synctest.Wait()
		for sim.gate.release(sim.random.IntN, stored) {
			pauseAfterCommit()
			appends++
		}
		return appends
	}
	drain()
	for _, r := range sim.requests {
		if !r.acknowledged && !r.refused {
			sim.send(r)
			drain()
		}
	}
	for quiet := 0; quiet < 3; quiet++ { // a background task waits for a second after an error
		time.Sleep(time.Second)
		if drain() > 0 {
			quiet = 0
		}
	}
}

package replica_test

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/chat"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/cluster"
	"github.com/turnpost/turnpost/events/cluster/clustertest"
	"github.com/turnpost/turnpost/events/internal/check"
	"github.com/turnpost/turnpost/events/internal/logtest"
	"github.com/turnpost/turnpost/events/local"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/events/replica"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/events/store"
)

type testCluster struct{ *clustertest.Cluster }

func (c testCluster) join(t *testing.T, directory string) *replica.Log {
	t.Helper()
	return c.joinWith(t, directory, &logtest.Ledger{})
}

func (c testCluster) joinWith(t *testing.T, directory string, projector store.Projector) *replica.Log {
	t.Helper()
	log, err := replica.Join(t.Context(), logtest.OpenStore(t, directory, projector), c.Config)
	check.NoError(t, err)
	t.Cleanup(func() { check.NoError(t, log.Close()) })
	return log
}

// refuses wants the store in a directory kept from joining, with some words.
func (c testCluster) refuses(t *testing.T, directory, words string) {
	t.Helper()
	s := logtest.OpenStore(t, directory, &logtest.Ledger{})
	_, err := replica.Join(t.Context(), s, c.Config)
	check.ErrorSays(t, err, words)
	check.NoError(t, s.Close())
}

func (c testCluster) node(t *testing.T) *replica.Log {
	t.Helper()
	return c.join(t, t.TempDir())
}

func (c testCluster) jetStream(t *testing.T) jetstream.JetStream {
	t.Helper()
	connection, err := nats.Connect(c.Config.URLs[0])
	check.NoError(t, err)
	t.Cleanup(connection.Close)
	js, err := jetstream.New(connection)
	check.NoError(t, err)
	return js
}

func (c testCluster) beginALog(t *testing.T) {
	t.Helper()
	check.NoError(t, cluster.Init(t.Context(), c.Config))
}

func (c testCluster) loseTheLog(t *testing.T) {
	t.Helper()
	check.NoError(t, c.jetStream(t).DeleteStream(context.WithoutCancel(t.Context()), "TURNPOST"))
}

// twoNodes appends on either by turns, and reads on the other.
type twoNodes struct {
	*replica.Log
	other *replica.Log
}

func (n twoNodes) Append(ctx context.Context, record events.Record) error {
	if record.ID[15]%2 == 0 {
		return n.other.Append(ctx, record)
	}
	return n.Log.Append(ctx, record)
}

func (n twoNodes) Stream(ctx context.Context, stream string, after int) ([]events.Record, error) {
	if err := n.CatchUp(ctx); err != nil {
		return nil, err
	}
	return n.Log.Stream(ctx, stream, after)
}

func (n twoNodes) After(ctx context.Context, position int64, limit int) ([]events.Record, error) {
	if err := n.CatchUp(ctx); err != nil {
		return nil, err
	}
	return n.Log.After(ctx, position, limit)
}

// One cluster serves them all, since it takes seconds to elect its leaders.
func TestACluster(t *testing.T) {
	t.Parallel()
	c := testCluster{clustertest.Start(t)}
	t.Run("is a log", func(t *testing.T) {
		logtest.Contract(t, func(t *testing.T) events.Log {
			c.beginALog(t)
			t.Cleanup(func() { c.loseTheLog(t) })
			return twoNodes{c.node(t), c.node(t)}
		})
	})
	for name, test := range map[string]func(*testing.T){
		"gives a new or returning node all that it has missed": c.catchesUp,
		"keeps a runner's memory from going stale":             c.keepsRunnersFresh,
		"holds nothing personal after an erasure":              c.erases,
		"takes over a single machine's log":                    c.takesOver,
		"is refused by a node of another log":                  c.isToldApart,
		"runs a task on one node at a time":                    c.leads,
		"is refused once it has gone back in time":             c.isRolledBack,
		"takes the task from a node that cannot store the log": c.replacesABrokenLeader,
	} {
		t.Run(name, func(t *testing.T) {
			c.beginALog(t)
			t.Cleanup(func() { c.loseTheLog(t) })
			test(t)
		})
	}
}

func (c testCluster) catchesUp(t *testing.T) {
	first, directory := c.node(t), t.TempDir()
	away := c.join(t, directory)
	logtest.AppendAll(t, away, logtest.NewRecord("game.a", 1))
	check.NoError(t, away.Close())
	var records []events.Record
	for i := range 1500 { // more than one fetch brings
		records = append(records, logtest.NewRecord(fmt.Sprint("game.", i), 1))
	}
	for page := 0; page < len(records); page += 100 {
		for _, err := range logtest.AppendAtOnce(t, first, records[page:page+100]) {
			check.NoError(t, err)
		}
	}
	for _, node := range []*replica.Log{c.join(t, directory), c.node(t)} {
		held, err := node.After(t.Context(), 0, 1e6)
		check.NoError(t, err)
		check.Equal(t, "the number of records", len(held), 1501)
		check.Equal(t, "the log", held, logtest.WholeLog(t, first))
	}
	cursor, err := outbox.Position(t.Context(), c.node(t).Store().DB().Readers, "nats")
	check.NoError(t, err)
	check.Equal(t, "where a new node's channels begin", cursor, 1501)
}

func (c testCluster) keepsRunnersFresh(t *testing.T) {
	one, other := c.node(t), c.node(t)
	here, there := logtest.NewAccounts(one), logtest.NewAccounts(other)
	_, err := here.Run(t.Context(), "p", account.Register{ID: "p", Username: "anna", PasswordHash: "old"}, events.Metadata{})
	check.NoError(t, err)
	check.NoError(t, other.CatchUp(t.Context()))
	_, err = there.Run(t.Context(), "p", account.ChangePassword{OldHash: "old", NewHash: "new"}, events.Metadata{})
	check.NoError(t, err)
	check.NoError(t, one.CatchUp(t.Context()))
	_, err = here.Run(t.Context(), "p", account.LogIn{PasswordHash: "new", Token: account.Token{ID: "t"}}, events.Metadata{})
	check.NoError(t, err)
}

func (c testCluster) erases(t *testing.T) {
	one, other := c.node(t), c.node(t)
	said := logtest.NewRecord("margin.p.g", 1, chat.MessageSent{ID: "m", To: "q", Text: "Xylofonvej"})
	said.IdempotencyKey.Key[0] = 1
	logtest.AppendAll(t, one, logtest.NewRecord("account.p", 1, account.Registered{ID: "p", Username: "quirina"}), said,
		logtest.NewRecord("account.q", 1, account.Registered{ID: "q", Username: "bob"}),
		logtest.NewRecord("account.p", 2, account.Erased{}))
	check.Equal(t, "what another node has before the redaction", logtest.WholeLog(t, other)[1], said, logtest.WithoutPosition)
	for _, node := range []*replica.Log{one, other} {
		check.NoError(t, node.Redact(t.Context(), "p", func(context.Context, *sqlite.Conn) error { return nil }))
	}
	logtest.AppendAll(t, other,
		logtest.NewRecord("margin.p.g", 2, chat.MessageSent{ID: "n", To: "q", Text: "from a request that was under way"}))
	redacted := logtest.WholeLog(t, one)
	check.Equal(t, "the message", redacted[1].Events, []any{catalog.Tombstone{To: "q"}})
	check.Equal(t, "the late message", redacted[4].Events, []any{catalog.Tombstone{To: "q"}})
	keyed, err := sqlite.Values[string](t.Context(), one.Store().DB().Readers, `SELECT player FROM entry_keys`)
	check.NoError(t, err)
	check.Equal(t, "those who have a key", keyed, []string{"q"})
	check.Equal(t, "the log of a node that joins afterwards", logtest.WholeLog(t, c.node(t)), redacted)
	check.NoError(t, filepath.WalkDir(c.Directory, func(path string, _ fs.DirEntry, _ error) error {
		if content, _ := os.ReadFile(path); bytes.Contains(content, []byte("quirina")) || bytes.Contains(content, []byte("Xylofonvej")) {
			t.Errorf("%s has something personal", path)
		}
		return nil
	}))
}

func (c testCluster) takesOver(t *testing.T) {
	c.loseTheLog(t)
	directory := t.TempDir()
	single := logtest.Open(t, directory, &logtest.Ledger{})
	logtest.AppendAll(t, single, logtest.NewRecord("game.a", 1),
		logtest.NewRecord("account.p", 1, account.Registered{ID: "p", Username: "anna"}))
	logtest.Tamper(t, single, `UPDATE records SET position = 7 WHERE position = 2`)
	logtest.Tamper(t, single, `UPDATE sqlite_sequence SET seq = 20`) // SQLite counts the records that lose a race too
	_, err := replica.Join(t.Context(), single.Store, c.Config)
	check.ErrorSays(t, err, "move-to-cluster")
	c.refuses(t, t.TempDir(), "holds no log")

	// A move that has stopped half-way is begun again.
	halfFilled := jetstream.StreamConfig{Name: "TURNPOST", Metadata: map[string]string{"turnpost_filling": "true"}}
	_, err = c.jetStream(t).CreateStream(t.Context(), halfFilled)
	check.NoError(t, err)
	check.ErrorSays(t, cluster.Init(t.Context(), c.Config), "move-to-cluster has not finished")
	moved, err := replica.MoveIn(t.Context(), single.Store, c.Config)
	check.NoError(t, err)
	check.Equal(t, "the records moved", moved, 2)
	_, err = replica.MoveIn(t.Context(), single.Store, c.Config)
	check.ErrorSays(t, err, "holds a log already")
	check.ErrorSays(t, cluster.Init(t.Context(), c.Config), "holds a log already")
	_, err = local.New(t.Context(), single.Store)
	check.ErrorSays(t, err, "--cluster")
	check.NoError(t, single.Close())

	old, fresh := c.join(t, directory), c.node(t)
	logtest.AppendAll(t, fresh, logtest.NewRecord("account.p", 2, account.TokenRevoked{ID: "t"}))
	check.Equal(t, "the two logs", logtest.WholeLog(t, old), logtest.WholeLog(t, fresh))
	check.Equal(t, "the last position", logtest.WholeLog(t, old)[2].Position, 8)
}

func (c testCluster) isToldApart(t *testing.T) {
	directory := t.TempDir()
	old := c.join(t, directory)
	logtest.AppendAll(t, old, logtest.NewRecord("game.a", 1), logtest.NewRecord("game.a", 2))
	c.loseTheLog(t)
	c.refuses(t, t.TempDir(), "holds no log")
	c.beginALog(t)
	fresh := c.node(t)
	check.ErrorSays(t, old.Append(t.Context(), logtest.NewRecord("game.a", 3)), "no longer has this node's log")
	check.Equal(t, "the new log", logtest.WholeLog(t, fresh), nil)
	check.NoError(t, old.Close())
	c.refuses(t, directory, "another log")
}

// The stream is put back from a copy, and then grows past where the nodes were.
func (c testCluster) isRolledBack(t *testing.T) {
	first, ahead, idle, js := logtest.NewRecord("game.a", 1), t.TempDir(), t.TempDir(), c.jetStream(t)
	node := c.join(t, idle)
	logtest.AppendAll(t, node, first)
	stream, err := js.Stream(t.Context(), "TURNPOST")
	check.NoError(t, err)
	stream.CachedInfo().Config.AllowDirect = false // so the leader answers
	var copied []*jetstream.RawStreamMsg
	for number := range stream.CachedInfo().State.LastSeq {
		message, err := stream.GetMsg(t.Context(), number+1)
		check.NoError(t, err)
		copied = append(copied, message)
	}
	stream.CachedInfo().Config.AllowDirect = true
	for range 5 {
		check.NoError(t, node.SaveHeartbeat(t.Context(), logtest.Noon))
	}
	check.NoError(t, node.Close())
	node = c.join(t, ahead)
	logtest.AppendAll(t, node, logtest.NewRecord("game.a", 2))
	check.NoError(t, node.Close())
	running := c.node(t)

	c.loseTheLog(t)
	_, err = js.CreateStream(t.Context(), stream.CachedInfo().Config)
	check.NoError(t, err)
	for _, message := range copied {
		_, err := js.Publish(t.Context(), message.Subject, message.Data, jetstream.WithRetryAttempts(100))
		check.NoError(t, err)
	}
	for range 2 {
		check.ErrorSays(t, running.CatchUp(t.Context()), "gone back in time")
	}
	fresh := c.node(t)
	logtest.AppendAll(t, fresh, logtest.NewRecord("game.a", 2))
	for range 20 {
		check.NoError(t, fresh.SaveHeartbeat(t.Context(), logtest.Noon))
	}
	for _, directory := range []string{ahead, idle} {
		c.refuses(t, directory, "gone back in time")
	}
}

func (c testCluster) leads(t *testing.T) {
	type turn struct {
		node   int
		begins bool
	}
	// An operator may have changed the bucket.
	changed := jetstream.KeyValueConfig{Bucket: "turnpost-lease", Description: "Ours", TTL: 6 * time.Second, Replicas: 3}
	_, err := c.jetStream(t).CreateOrUpdateKeyValue(t.Context(), changed)
	check.NoError(t, err)
	turns, ended := make(chan turn), make(chan struct{})
	var stops []context.CancelFunc
	for n := range 3 {
		node := c.node(t)
		ctx, stop := context.WithCancel(t.Context())
		stops = append(stops, stop)
		go func() {
			node.Lead(ctx, func(ctx context.Context) {
				turns <- turn{n, true}
				<-ctx.Done()
				turns <- turn{n, false}
			})
			ended <- struct{}{}
		}()
	}
	for range stops {
		leader := <-turns
		stops[leader.node]()
		if next := <-turns; !leader.begins || next != (turn{leader.node, false}) {
			t.Fatalf("%+v is followed by %+v", leader, next)
		}
		<-ended
	}
}

func (c testCluster) replacesABrokenLeader(t *testing.T) {
	broken := c.joinWith(t, t.TempDir(), &logtest.Ledger{Before: func(events.Record) error { return logtest.ErrDisk }})
	sound := c.node(t)
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	leaders := make(chan *replica.Log, 8)
	offer := func(node *replica.Log) {
		running.Go(func() { node.Lead(ctx, func(ctx context.Context) { leaders <- node; <-ctx.Done() }) })
	}
	offer(broken)
	<-leaders
	offer(sound)
	logtest.AppendAll(t, sound, logtest.NewRecord("game.a", 1))
	check.ErrorIs(t, "catching up", broken.CatchUp(t.Context()), events.ErrUnavailable)
	check.Equal(t, "whether the sound node has taken over", <-leaders == sound, true)
}

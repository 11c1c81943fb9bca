package sqlite

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/events/retry"
)

// checkpointPause is the least time between two checkpoints.
const checkpointPause = 250 * time.Millisecond

// checkpoints copies the WAL into the database after commits, until stop is called. SQLite would do that
// within a commit, whose writes and notifications would all wait. It still does if these fall behind.
func (db *DB) checkpoints() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			select {
			case <-db.Changed():
			case <-ctx.Done():
				return
			}
			if !retry.Wait(ctx, checkpointPause) {
				return
			}
			// Nothing is lost if it fails, and the writer reports a disk that is full.
			_, _ = db.checkpointer.ExecContext(context.WithoutCancel(ctx), "PRAGMA wal_checkpoint(PASSIVE)")
		}
	}()
	return func() {
		cancel()
		<-stopped
	}
}

// EmptyWAL copies the WAL into the database and cuts it to nothing, so that no file has an old version of a page.
// It reports false if a long reader, such as a backup, still needs some of it.
func (db *DB) EmptyWAL(ctx context.Context) (bool, error) {
	db.writer.turn <- struct{}{} // SQLite alone would never find a busy writer idle
	defer func() { <-db.writer.turn }()
	var busy bool
	var frames, copied int
	err := db.checkpointer.QueryRowContext(context.WithoutCancel(ctx), "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &frames, &copied)
	return err == nil && !busy, explain(err)
}

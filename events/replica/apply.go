package replica

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/cluster"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/events/store"
)

// apply stores some of the journal's entries, and the checkpoint at their end, in one transaction.
func apply(s *store.Store, received []cluster.Entry, checkpoint cluster.Checkpoint) error {
	var entries []entry
	for _, one := range received {
		if len(one.Body) == 0 { // a barrier
			continue
		}
		e, err := decodeEntry(one)
		if err != nil {
			return fmt.Errorf("entry %d: %w", one.Number, err)
		}
		entries = append(entries, e)
	}
	if len(entries) == 0 {
		return nil
	}
	return s.Write(func(ctx context.Context, tx *sqlite.Conn) error {
		for _, e := range entries {
			if err := applyEntry(ctx, tx, s, e); err != nil {
				return fmt.Errorf("entry %d: %w", e.number, err)
			}
		}
		return saveCheckpoint(ctx, tx, checkpoint)
	})
}

func applyEntry(ctx context.Context, tx *sqlite.Conn, s *store.Store, stored entry) error {
	e, err := stored.decrypted(ctx, tx)
	if err != nil {
		return err
	}
	switch e.Kind {
	case keyEntry:
		return storeEntryKey(ctx, tx, e.Player, entryKey{e.number, e.content})
	case heartbeatEntry:
		return s.WriteHeartbeat(ctx, tx, time.UnixMilli(e.At))
	case deliveryEntry:
		return applyDelivery(ctx, tx, e)
	case recordEntry:
		record, err := e.record()
		if err != nil {
			return err
		}
		return applyRecord(ctx, tx, s, record)
	case batchEntry:
		return applyBatch(ctx, tx, s, e)
	}
	return fmt.Errorf("its kind %.60q is unknown to this turnpost; a newer one may have written it", e.Kind)
}

func applyDelivery(ctx context.Context, tx *sqlite.Conn, e entry) error {
	if e.content == nil { // the player is erased
		return nil
	}
	update := outbox.Update{Player: e.Player}
	if err := json.Unmarshal(e.content, &update); err != nil {
		return err
	}
	return update.Apply(ctx, tx)
}

// applyRecord skips a record if its stream already has one with that sequence number.
// So when two nodes race, the record that comes first in the journal wins.
func applyRecord(ctx context.Context, tx *sqlite.Conn, s *store.Store, record store.Encoded) error {
	// SQLite cannot choose the position: on a node that was once a single machine, its counter includes inserts that were ignored.
	if record.Position == 0 {
		last, err := store.LastPosition(ctx, tx)
		if err != nil {
			return err
		}
		record.Position = last + 1
	}
	inserted, err := s.Insert(ctx, tx, record)
	if err != nil || inserted {
		return err
	}
	return checkSkipped(ctx, tx, record.Record)
}

// checkSkipped fails if a record was not stored because its stream lacks an earlier one.
func checkSkipped(ctx context.Context, tx *sqlite.Conn, record events.Record) error {
	gap, err := leavesGap(ctx, tx, record)
	if err != nil || !gap {
		return err
	}
	return fmt.Errorf("the record before number %d of %s is missing, so the cluster's log is damaged", record.Sequence, record.Stream)
}

func leavesGap(ctx context.Context, conn *sqlite.Conn, record events.Record) (bool, error) {
	last, err := store.LastSequence(ctx, conn, record.Stream)
	return record.Sequence > last+1, err
}

package events

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/turnpost/turnpost/events/cluster"
	"github.com/turnpost/turnpost/events/sqlite"
)

// apply stores some of a cluster's journal in one transaction, with how far that has come.
func (s *Store) apply(all []cluster.Entry, mark cluster.Mark) error {
	if all = slices.DeleteFunc(slices.Clone(all), func(e cluster.Entry) bool { return len(e.Body) == 0 }); len(all) == 0 {
		return nil
	}
	entries := make([]entry, len(all))
	for i := range all {
		var err error
		if entries[i], err = decodeEntry(all[i].Body); err != nil {
			return fmt.Errorf("entry %d: %w", all[i].Number, err)
		}
	}
	if slices.ContainsFunc(entries, func(e entry) bool { return e.Kind == recordEntry && Record{Stream: e.Stream}.changesEpoch() }) {
		defer s.epoch.change()()
	}
	return s.db.Write(func(ctx context.Context, tx *sqlite.Conn) error {
		for i, e := range entries {
			if err := s.applyEntry(ctx, tx, all[i].Number, e); err != nil {
				return fmt.Errorf("entry %d: %w", all[i].Number, err)
			}
		}
		if err := storeMark(ctx, tx, mark); err != nil {
			return err
		}
		return s.projector.Flush(ctx, tx)
	})
}

// applyEntry comes out the same on every node. Of records that race for a place in a stream, the first in the journal takes it.
func (s *Store) applyEntry(ctx context.Context, tx *sqlite.Conn, number uint64, e entry) (err error) {
	if e, err = e.opened(ctx, tx); err != nil {
		return err
	}
	switch e.Kind {
	case keyEntry:
		return storeEntryKey(ctx, tx, e.Player, entryKey{number, e.content})
	case beatEntry:
		return s.storeBeat(ctx, tx, time.UnixMilli(e.At))
	case noteEntry:
		if e.content == nil {
			return nil
		}
		return s.projector.Keep(ctx, tx, DeliveryNote{e.Player, e.content})
	case recordEntry:
		record, r, err := e.record()
		if err != nil {
			return err
		}
		return s.applyRecord(ctx, tx, record, r)
	}
	return fmt.Errorf("its kind %.60q is unknown to this turnpost; a newer one may have written it", e.Kind)
}

func (s *Store) applyRecord(ctx context.Context, tx *sqlite.Conn, record Record, r row) error {
	if record.Position == 0 { // SQLite's own numbering also counts rows that were ignored before a move to the cluster
		last, err := LastPosition(ctx, tx)
		if err != nil {
			return err
		}
		record.Position = last + 1
	}
	if stored, err := s.insert(ctx, tx, record, r); err != nil || stored {
		return err
	}
	gap, err := leavesGap(ctx, tx, record)
	if gap {
		return fmt.Errorf("the record before number %d of %s is missing, so the cluster's log is damaged", record.Sequence, record.Stream)
	}
	return err
}

func leavesGap(ctx context.Context, conn *sqlite.Conn, record Record) (bool, error) {
	return sqlite.One(ctx, conn, sqlite.Column[bool], `SELECT ?2 > 1 + coalesce(max(sequence), 0) FROM records WHERE stream = ?1`, record.Stream, record.Sequence)
}

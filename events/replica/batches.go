package replica

import (
	"context"
	"encoding/json"

	"golang.org/x/sync/errgroup"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/cluster"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/events/store"
)

// preparedAtOnce is how many records of a batch may be waiting for their players' first keys, each of which is an entry of its own.
const preparedAtOnce = 32

// AppendAll implements [events.Log]. The records travel as one entry, so every node stores all of them or none.
// Each is encrypted with its own player's key, so an erasure reaches it there as in an entry of its own.
func (l *Log) AppendAll(ctx context.Context, records []events.Record) error {
	if err := ctx.Err(); err != nil || len(records) == 0 {
		return err
	}
	parts := make([]entry, len(records))
	preparing, untilFailure := errgroup.WithContext(ctx)
	preparing.SetLimit(preparedAtOnce)
	for i, record := range records {
		preparing.Go(func() (err error) {
			parts[i], err = l.prepare(untilFailure, record)
			return err
		})
	}
	if err := preparing.Wait(); err != nil {
		return err
	}
	return l.publish(context.WithoutCancel(ctx), batchOf(parts), records[0])
}

func batchOf(parts []entry) entry {
	bodies := make([][]byte, len(parts))
	for i, part := range parts {
		bodies[i] = part.encode().Body
	}
	content, _ := json.Marshal(bodies) // it has only bytes
	return entry{Kind: batchEntry, content: content}
}

// applyBatch skips all of a batch's records if any has lost its place to another.
func applyBatch(ctx context.Context, tx *sqlite.Conn, s *store.Store, batch entry) error {
	records, err := batch.records(ctx, tx)
	if err != nil {
		return err
	}
	next, err := store.AreNext(ctx, tx, records)
	if err != nil {
		return err
	}
	for _, record := range records {
		if next {
			err = applyRecord(ctx, tx, s, record)
		} else {
			err = checkSkipped(ctx, tx, record.Record)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// records reads those of a batch.
func (e entry) records(ctx context.Context, conn *sqlite.Conn) ([]store.Encoded, error) {
	var bodies [][]byte
	if err := json.Unmarshal(e.content, &bodies); err != nil {
		return nil, err
	}
	records := make([]store.Encoded, len(bodies))
	for i, body := range bodies {
		part, err := decodeEntry(cluster.Entry{Body: body})
		if err != nil {
			return nil, err
		}
		if part, err = part.decrypted(ctx, conn); err != nil {
			return nil, err
		}
		if records[i], err = part.record(); err != nil {
			return nil, err
		}
	}
	return records, nil
}

package logtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/internal/check"
)

// Contract holds an implementation to the contract of [events.Log]. It calls newLog for
// an empty one. Positions must rise, but need not be consecutive.
func Contract(t *testing.T, newLog func(*testing.T) events.Log) {
	for name, test := range map[string]func(*testing.T, events.Log){
		"a record comes back as it was appended":     logKeepsRecords,
		"a stream takes only its next sequence":      logExpectsTheNextSequence,
		"a stream holds its own records in order":    logKeepsStreamsApart,
		"one of several racing appends wins":         logHasOneWinner,
		"a conflict fails no other stream's append":  logConfinesConflicts,
		"several records are stored all or none":     logAppendsAllOrNone,
		"a batch and a rival never both win":         logLetsBatchesRace,
		"After pages through all streams in order":   logPagesInOrder,
		"a record with an unnamed event is not kept": logRefusesUnnamedEvents,
		"an append that is cancelled is not begun":   logHonoursCancellation,
	} {
		t.Run(name, func(t *testing.T) { test(t, newLog(t)) })
	}
}

func logKeepsRecords(t *testing.T, log events.Log) {
	byServer := NewRecord("game.a", 1)
	byPlayer := NewRecord("game.a", 2,
		game.Accepted{Opponent: "ben", Entropy: "two\nlines, \"quotes\", \x00 and <šach>"}, game.DrawDeclined{Side: rules.Black})
	key := events.IdempotencyKey{Key: [12]byte{0: 1, 11: 2}, Request: [8]byte{0: 3, 7: 4}}
	byPlayer.Metadata = events.Metadata{Actor: "ben", IdempotencyKey: key}
	AppendAll(t, log, byServer, byPlayer)
	WantStream(t, log, "game.a", byServer, byPlayer)
}

func logExpectsTheNextSequence(t *testing.T, log events.Log) {
	var stored []events.Record
	for next := 1; next <= 3; next++ {
		for sequence := -1; sequence <= next+2; sequence++ {
			if sequence != next {
				err := log.Append(t.Context(), NewRecord("game.a", sequence))
				check.ErrorIs(t, fmt.Sprintf("sequence %d in place of %d", sequence, next), err, events.ErrConflict)
			}
		}
		WantStream(t, log, "game.a", stored...)
		stored = append(stored, NewRecord("game.a", next))
		AppendAll(t, log, stored[next-1])
	}
}

func logKeepsStreamsApart(t *testing.T, log events.Log) {
	first, other, second := NewRecord("game.a", 1), NewRecord("game.ab", 1), NewRecord("game.a", 2)
	AppendAll(t, log, first, other, second)
	WantStream(t, log, "game.a", first, second)
	WantStream(t, log, "game.ab", other)
	WantStream(t, log, "game.b")
}

func logHasOneWinner(t *testing.T, log events.Log) {
	var winners []events.Record
	for sequence := 1; sequence <= 10; sequence++ {
		rivals := make([]events.Record, 8)
		for i := range rivals {
			rivals[i] = NewRecord("game.a", sequence)
		}
		for i, err := range AppendAtOnce(t, log, rivals) {
			if err == nil {
				winners = append(winners, rivals[i])
			} else {
				check.ErrorIs(t, "a loser", err, events.ErrConflict)
			}
		}
		if len(winners) != sequence {
			t.Fatalf("%d races had %d winners", sequence, len(winners))
		}
	}
	WantStream(t, log, "game.a", winners...)
}

func logConfinesConflicts(t *testing.T, log events.Log) {
	AppendAll(t, log, NewRecord("game.taken", 1))
	var records []events.Record
	for i := range 20 {
		records = append(records, NewRecord("game.taken", 1), NewRecord(fmt.Sprint("game.", i), 1))
	}
	for i, err := range AppendAtOnce(t, log, records) {
		if record := records[i]; record.Stream == "game.taken" {
			check.ErrorIs(t, "the stale append", err, events.ErrConflict)
		} else {
			check.NoError(t, err)
			WantStream(t, log, record.Stream, record)
		}
	}
}

func logAppendsAllOrNone(t *testing.T, log events.Log) {
	taken, first, last := NewRecord("game.b", 1), NewRecord("game.a", 1), NewRecord("game.c", 1)
	AppendAll(t, log, taken)
	for what, bad := range map[string]events.Record{
		"a taken place": NewRecord("game.b", 1), "a gap": NewRecord("game.b", 3), "a stream twice": NewRecord("game.a", 1),
	} {
		check.ErrorIs(t, what, log.AppendAll(t.Context(), []events.Record{first, bad, last}), events.ErrConflict)
		WantStream(t, log, "game.a")
		WantStream(t, log, "game.c")
	}
	next := NewRecord("game.b", 2)
	check.NoError(t, log.AppendAll(t.Context(), []events.Record{first, next, last}))
	all, err := log.After(t.Context(), 0, 10)
	check.NoError(t, err)
	check.Equal(t, "the log", all, []events.Record{taken, first, next, last}, WithoutPosition)
}

func logLetsBatchesRace(t *testing.T, log events.Log) {
	for round := range 10 {
		own, shared := fmt.Sprint("game.own", round), fmt.Sprint("game.shared", round)
		batch, rival := []events.Record{NewRecord(own, 1), NewRecord(shared, 1)}, NewRecord(shared, 1)
		rivalErr := make(chan error)
		go func() { rivalErr <- log.Append(t.Context(), rival) }()
		if err := log.AppendAll(t.Context(), batch); err == nil {
			check.ErrorIs(t, "the rival", <-rivalErr, events.ErrConflict)
			WantStream(t, log, own, batch[0])
			WantStream(t, log, shared, batch[1])
		} else {
			check.ErrorIs(t, "the batch", err, events.ErrConflict)
			check.NoError(t, <-rivalErr)
			WantStream(t, log, own)
			WantStream(t, log, shared, rival)
		}
	}
}

func logPagesInOrder(t *testing.T, log events.Log) {
	want := []events.Record{
		NewRecord("game.b", 1), NewRecord("game.a", 1), NewRecord("game.b", 2), NewRecord("game.c", 1), NewRecord("game.a", 2),
	}
	want[3].At = Noon.Add(-time.Hour) // The order is that of the appends, whatever the clocks said.
	AppendAll(t, log, want...)
	for limit := 1; limit <= len(want)+1; limit++ {
		var position int64
		for _, wantPage := range append(slices.Collect(slices.Chunk(want, limit)), nil) {
			page, err := log.After(t.Context(), position, limit)
			check.NoError(t, err)
			check.Equal(t, fmt.Sprintf("%d after %d", limit, position), page, wantPage, WithoutPosition)
			for _, record := range page {
				if record.Position <= position {
					t.Fatalf("position %d follows %d", record.Position, position)
				}
				position = record.Position
				inStream := ReadStream(t, log, record.Stream)[record.Sequence-1]
				check.Equal(t, "its position in its stream's answer", inStream.Position, position)
			}
		}
	}
}

func logRefusesUnnamedEvents(t *testing.T, log events.Log) {
	type unnamed struct{}
	err := log.Append(t.Context(), NewRecord("game.a", 1, game.DrawOffered{}, unnamed{}))
	if err == nil || errors.Is(err, events.ErrConflict) {
		t.Errorf("got %v, want an error other than a conflict", err)
	}
	WantStream(t, log, "game.a")
}

func logHonoursCancellation(t *testing.T, log events.Log) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	check.ErrorIs(t, "the append", log.Append(ctx, NewRecord("game.a", 1)), context.Canceled)
	WantStream(t, log, "game.a")
}

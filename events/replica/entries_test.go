package replica_test

import (
	"encoding/base64"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/chat"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/cluster"
	"github.com/turnpost/turnpost/events/internal/check"
	"github.com/turnpost/turnpost/events/internal/logtest"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/events/replica"
	"github.com/turnpost/turnpost/events/store"
)

// storedEntries reads a file with a line for each entry: its head, and its content in base64.
func storedEntries(t *testing.T) (entries []cluster.Entry) {
	lines, err := os.ReadFile("../testdata/entries.golden")
	check.NoError(t, err)
	for line := range strings.Lines(string(lines)) {
		head, encoded, _ := strings.Cut(strings.TrimSpace(line), " ")
		content, err := base64.StdEncoding.DecodeString(encoded)
		check.NoError(t, err)
		entries = append(entries, cluster.Entry{Number: uint64(len(entries) + 1), Body: append([]byte(head+"\n"), content...)})
	}
	return entries
}

func TestAClustersEntriesAreReadAsTheyAlwaysWere(t *testing.T) {
	log := logtest.New(t)
	check.NoError(t, replica.Apply(log.Store, storedEntries(t)))

	retry := events.IdempotencyKey{Key: [12]byte([]byte("kkkkkkkkkkkk")), Request: [8]byte([]byte("rrrrrrrr"))}
	check.Equal(t, "the log", logtest.WholeLog(t, log), []events.Record{
		{
			Position: 7, Stream: "game.a", Sequence: 1, ID: events.RecordID{1}, At: logtest.Noon,
			Metadata: events.Metadata{Actor: "p1", IdempotencyKey: retry}, Events: []any{game.DrawOffered{Side: rules.White}},
		},
		// The record with the id 2 has lost the race for that place.
		{
			Position: 8, Stream: "margin.p1.a", Sequence: 1, ID: events.RecordID{3}, At: logtest.Noon,
			Events: []any{chat.MessageSent{ID: "m1", To: "p2", Text: "Held og lykke"}},
		},
		{
			Position: 9, Stream: "margin.p3.a", Sequence: 1, ID: events.RecordID{4}, At: logtest.Noon,
			Events: []any{catalog.Tombstone{To: "p2"}},
		},
		// The batch with the ids 5 and 6 has lost one of its places. In the next, the key of one record is destroyed.
		{
			Position: 10, Stream: "game.b", Sequence: 1, ID: events.RecordID{7}, At: logtest.Noon,
			Events: []any{game.DrawOffered{Side: rules.White}},
		},
		{Position: 11, Stream: "account.p3", Sequence: 1, ID: events.RecordID{8}, At: logtest.Noon, Events: []any{catalog.Tombstone{}}},
	})
	updates, err := outbox.Updates(t.Context(), log.DB().Readers)
	check.NoError(t, err)
	progress := &outbox.Progress{Done: notification.Cursor{Record: 7, Number: 1}}
	check.Equal(t, "the deliveries", updates, []outbox.Update{{Player: "p1", Channel: outbox.Mail, Progress: progress}})
	alive, _, err := store.LastAlive(t.Context(), log.DB().Readers, time.Time{})
	check.NoError(t, err)
	check.Equal(t, "the heartbeat", alive, logtest.Noon)
}

func TestAnUnreadableEntryIsAnErrorAndNeverSkipped(t *testing.T) {
	for body, cause := range map[string]string{
		`{"kind":"record.v2"}`: "a newer one may have written it",
		`{"kind":"record.v1","stream":"game.a","sequence":3,"blank":{}}`: "the record before number 3 of game.a is missing",
		`{"kind":`:                                                    "entry 9",
		`{"kind":"record.v1"}` + "\n\x14short":                        "it has no events",
		`{"kind":"record.v1"}` + "\n\x00new.v1 {}":                    `"new.v1" is unknown`,
		`{"kind":"note.v1","key":1}` + "\n" + strings.Repeat("x", 40): "authentication failed",
	} {
		log := logtest.New(t)
		check.ErrorSays(t, replica.Apply(log.Store, append(storedEntries(t), cluster.Entry{Number: 9, Body: []byte(body)})), cause)
		check.Equal(t, "the log", logtest.WholeLog(t, log), nil)
	}
}

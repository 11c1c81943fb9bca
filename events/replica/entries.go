package replica

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/cluster"
	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/events/store"
)

// An entry of the journal is a line of JSON, which is its header, followed by its content. This format is stored, and must not change.
//
// Entries cannot be edited, so personal content is encrypted with a key that belongs to the player and has an entry of its own.
// Erasing the player destroys that entry. A node that then finds no key stores a tombstone in the record's place.
type entry struct {
	Kind entryKind `json:"kind"`
	// Player is whom a key or a delivery belongs to.
	Player string `json:"player,omitempty"`
	// Key is the number of the entry whose key the content is encrypted with, if it is encrypted.
	Key uint64 `json:"key,omitempty"`
	// At is in Unix milliseconds.
	At int64 `json:"at,omitempty"`
	// Position is set only in a record that was moved in from a single machine. Other records are numbered as they are applied.
	Position int64  `json:"position,omitempty"`
	Stream   string `json:"stream,omitempty"`
	Sequence int    `json:"sequence,omitempty"`
	ID       []byte `json:"id,omitempty"`
	Actor    string `json:"actor,omitempty"`
	// Tombstone stands for the events of a record that cannot be decrypted.
	Tombstone *catalog.Tombstone `json:"blank,omitempty"`

	// number is the entry's number in the journal. It is set only in entries that were read from there.
	number uint64
	// content depends on the kind: a key, an update of the outbox as JSON, or a record.
	// A record is one byte with the length of its idempotency key, then that key, and then its events.
	// A batch is a JSON array of the entries of its records.
	content []byte
}

type entryKind string

// The kinds, by their stored names.
const (
	recordEntry    entryKind = "record.v1"
	batchEntry     entryKind = "batch.v1"
	keyEntry       entryKind = "key.v1"
	deliveryEntry  entryKind = "note.v1"
	heartbeatEntry entryKind = "beat.v1"
)

var retentions = map[entryKind]cluster.Retention{
	recordEntry:    cluster.Permanent,
	batchEntry:     cluster.Permanent,
	deliveryEntry:  cluster.Permanent,
	keyEntry:       cluster.Secret,
	heartbeatEntry: cluster.Heartbeat,
}

func (e entry) encode() cluster.Entry {
	header, _ := json.Marshal(e) // it has only text and numbers
	return cluster.Entry{Retention: retentions[e.Kind], Body: slices.Concat(header, []byte("\n"), e.content)}
}

func decodeEntry(received cluster.Entry) (entry, error) {
	header, content, _ := bytes.Cut(received.Body, []byte("\n"))
	e := entry{number: received.Number, content: content}
	err := json.Unmarshal(header, &e)
	return e, err
}

// entryOf encrypts a personal record with its player's key. If they have none, the entry holds only the tombstone.
func entryOf(record events.Record, keyOf func(player string) (entryKey, bool, error)) (entry, error) {
	encoded, err := store.Encode(record)
	if err != nil {
		return entry{}, err
	}
	e := entry{
		Kind: recordEntry, At: record.At.UnixMilli(), Position: record.Position,
		Stream: record.Stream, Sequence: record.Sequence, ID: record.ID[:], Actor: record.Actor,
		content: slices.Concat([]byte{byte(len(encoded.Key))}, encoded.Key, []byte(encoded.Lines)),
	}
	player, personal := catalog.Owner(record.Stream)
	if !personal || catalog.IsTombstone(record) || catalog.IsErasure(record) {
		return e, nil
	}
	key, hasKey, err := keyOf(player)
	if err != nil {
		return entry{}, err
	}
	e.Tombstone = new(catalog.TombstoneOf(record))
	if !hasKey {
		e.content = nil
		return e, nil
	}
	return e.encrypted(key)
}

func deliveryEntryOf(update outbox.Update, key entryKey) (entry, error) {
	content, err := json.Marshal(update)
	if err != nil {
		return entry{}, err
	}
	return entry{Kind: deliveryEntry, Player: update.Player, content: content}.encrypted(key)
}

// record reads an entry that has been decrypted. With no content, it is a tombstone.
func (e entry) record() (store.Encoded, error) {
	record := events.Record{Position: e.Position, Stream: e.Stream, Sequence: e.Sequence, At: time.UnixMilli(e.At).UTC()}
	record.Actor = e.Actor
	copy(record.ID[:], e.ID)
	if len(e.content) == 0 && e.Tombstone != nil {
		record.Events = []any{*e.Tombstone}
		return store.Encode(record)
	}
	if len(e.content) == 0 || len(e.content) <= 1+int(e.content[0]) {
		return store.Encoded{}, errors.New("it has no events")
	}
	key, lines := e.content[1:1+e.content[0]], e.content[1+e.content[0]:]
	if len(key) == 0 {
		key = nil
	}
	err := store.Decode(&record, key, lines)
	return store.Encoded{Record: record, Key: key, Lines: string(lines)}, err
}

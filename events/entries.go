package events

import (
	"bytes"
	"encoding/json"
	"errors"
	"time"

	"github.com/turnpost/turnpost/events/cluster"
)

// An entry of a cluster's journal is a line of JSON, which is its head, and then its content. Its form is kept for good.
//
// A journal cannot be changed, so what is personal is sealed with a key of its player's, which has an entry of
// its own. An erasure destroys that entry. A node that has no key then stores the record as blank, at the same place.
type entry struct {
	Kind entryKind `json:"kind"`
	// Player is whom a key or a note belongs to.
	Player string `json:"player,omitempty"`
	// Key is the number of the entry whose key the content is sealed with, if it is sealed.
	Key uint64 `json:"key,omitempty"`
	// At is in Unix milliseconds.
	At int64 `json:"at,omitempty"`

	// Position is set in a record that comes from a single machine, and else follows from the order.
	Position int64  `json:"position,omitempty"`
	Stream   string `json:"stream,omitempty"`
	Sequence int    `json:"sequence,omitempty"`
	ID       []byte `json:"id,omitempty"`
	Actor    string `json:"actor,omitempty"`
	// Blank is what stands for the events of a sealed record that cannot be opened.
	Blank *Blanked `json:"blank,omitempty"`

	// content is a key, a note's body, or a record's retry in a byte of length and the bytes, and then its events.
	content []byte
}

type entryKind string

const (
	recordEntry entryKind = "record.v1"
	keyEntry    entryKind = "key.v1"
	noteEntry   entryKind = "note.v1"
	beatEntry   entryKind = "beat.v1"
)

var lives = map[entryKind]cluster.Life{recordEntry: cluster.Kept, noteEntry: cluster.Kept, keyEntry: cluster.Secret, beatEntry: cluster.Beat}

func (e entry) encode() cluster.Entry {
	head, _ := json.Marshal(e) // it has only text and numbers
	return cluster.Entry{Life: lives[e.Kind], Body: append(append(head, '\n'), e.content...)}
}

func decodeEntry(body []byte) (e entry, err error) {
	head, content, _ := bytes.Cut(body, []byte("\n"))
	e.content = content
	err = json.Unmarshal(head, &e)
	return e, err
}

// entryOf seals a record that an erasure would empty with a key that it asks for. Given none, it leaves the record blank.
func entryOf(record Record, keyOf func(player string) (entryKey, error)) (entry, error) {
	r, err := rowOf(record)
	if err != nil {
		return entry{}, err
	}
	e := entry{
		Kind: recordEntry, At: record.At.UnixMilli(), Position: record.Position, Stream: record.Stream, Sequence: record.Sequence, ID: record.ID[:], Actor: record.Actor,
		content: append(append([]byte{byte(len(r.retry))}, r.retry...), r.lines...),
	}
	player, owned := record.Owner()
	if !owned || record.IsBlank() || record.erases() {
		return e, nil
	}
	key, err := keyOf(player)
	if err != nil {
		return entry{}, err
	}
	if e.Blank = new(record.blanked()); key.entry == 0 {
		e.content = nil
		return e, nil
	}
	return e.sealed(key)
}

// record reads an entry that has been opened. With no content, it is blank.
func (e entry) record() (Record, row, error) {
	record := Record{Position: e.Position, Stream: e.Stream, Sequence: e.Sequence, At: time.UnixMilli(e.At).UTC(), Origin: Origin{Actor: e.Actor}}
	copy(record.ID[:], e.ID)
	if len(e.content) == 0 && e.Blank != nil {
		record.Events = []any{*e.Blank}
		r, err := rowOf(record)
		return record, r, err
	}
	if len(e.content) == 0 || len(e.content) <= 1+int(e.content[0]) {
		return Record{}, row{}, errors.New("it has no events")
	}
	retry, lines := e.content[1:1+e.content[0]], e.content[1+e.content[0]:]
	if len(retry) == 0 {
		retry = nil
	}
	var err error
	record.Retry = retryOf(retry)
	record.Events, err = decode(lines)
	return record, row{retry, string(lines)}, err
}

// Package events defines the log, which is the only truth that the server keeps.
// The events of each command are stored as one record of one stream.
//
// The packages below it do the rest: catalog lists the aggregates, runner carries out
// their commands, and local and replica are the log on one machine and in a cluster.
package events

import (
	"crypto/rand"
	"time"

	"github.com/oklog/ulid/v2"
)

// A Record is the events of one command. It is stored whole or not at all.
type Record struct {
	// Position orders all records. The log sets it.
	Position int64
	Stream   string
	// Sequence counts a stream's records from 1. It counts secret ones too, so it is never shown.
	Sequence int
	ID       RecordID
	At       time.Time
	Metadata
	Events []any
}

// Metadata says where a command came from. The zero value is the server itself.
type Metadata struct {
	// Actor is the id of the player who gave the command.
	Actor          string
	IdempotencyKey IdempotencyKey
}

// An IdempotencyKey recognises a request that is sent again, by keyed hashes of
// the client's key and of what it asked. The zero value is a request with no key.
type IdempotencyKey struct {
	Key     [12]byte
	Request [8]byte
}

// A RecordID is a ULID. Unlike a position, it is known before the append, and is not given again after a restore.
type RecordID = ulid.ULID

// NewRecordID returns the id of a record that is made at a time.
func NewRecordID(at time.Time) RecordID {
	return ulid.MustNew(ulid.Timestamp(at), rand.Reader)
}

// Now returns the time as finely as the log keeps it, so that a cached state equals its replay.
func Now() time.Time {
	return time.UnixMilli(time.Now().UnixMilli()).UTC()
}

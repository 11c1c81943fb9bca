// Package events is the log: the only truth that the server keeps. It stores
// each command's events as one record of one stream, and runs commands against
// the aggregates that those streams rebuild. It serves the server alone.
package events

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"time"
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
	Origin
	Events []any
}

// An Origin is where a command came from. The zero value is the server itself.
type Origin struct {
	// Actor is the id of the player who gave the command.
	Actor string
	Retry Retry
}

// A Retry recognises a request that is sent again, by keyed hashes of its
// idempotency key and of what it asked. The zero value is a request with no key.
type Retry struct {
	Key     [12]byte
	Request [8]byte
}

// A RecordID is 48 bits of Unix milliseconds and 80 of randomness. Unlike a
// position, it is known before the append and is not given again after a restore.
type RecordID [16]byte

func newRecordID(at time.Time) RecordID {
	var id RecordID
	binary.BigEndian.PutUint64(id[:], uint64(at.UnixMilli())<<16)
	rand.Read(id[6:])
	return id
}

func (id RecordID) unixMilli() int64 {
	return int64(binary.BigEndian.Uint64(id[:]) >> 16)
}

// ErrConflict means that a stream was not at the expected sequence. Nothing was stored.
var ErrConflict = errors.New("the stream has changed")

// A Log keeps records for good.
type Log interface {
	// Append stores a record if it is the next of its stream, and returns once it
	// is on disk and projected. After any error but [ErrConflict] the record may
	// or may not be stored, which its id settles.
	Append(ctx context.Context, record Record) error
	// Stream returns a stream's records in order.
	Stream(ctx context.Context, stream string) ([]Record, error)
	// Missed returns those of them that follow a sequence, if others than this process may have appended any.
	Missed(ctx context.Context, stream string, after int) ([]Record, error)
	// After returns up to limit records of all streams that follow a position, in order.
	After(ctx context.Context, position int64, limit int) ([]Record, error)
}

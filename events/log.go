package events

import (
	"context"
	"errors"
)

// ErrConflict means that a stream was not at the expected sequence. Nothing was stored.
var ErrConflict = errors.New("the stream has changed")

// ErrUnavailable wraps the error of an append that failed, or whose end is not known.
// The same command under the same idempotency key settles it.
var ErrUnavailable = errors.New("the log is unavailable")

// A Reader reads the log.
type Reader interface {
	// Stream returns a stream's records that follow a sequence, in order. With 0 it returns them all.
	Stream(ctx context.Context, stream string, after int) ([]Record, error)
	// After returns up to limit records of all streams that follow a position, in order.
	After(ctx context.Context, position int64, limit int) ([]Record, error)
}

// A Log keeps records for good.
type Log interface {
	Reader
	// Append stores a record if it is the next of its stream, and returns once it is on disk and projected.
	// After any error but [ErrConflict] the record may or may not be stored, which its id settles.
	Append(ctx context.Context, record Record) error
	// AppendAll is Append for records of different streams. It stores them all, or if any is not the next of its stream, none.
	// Other appends wait for it, so the caller must bound their number.
	AppendAll(ctx context.Context, records []Record) error
	// Shared reports whether other processes append to it too.
	Shared() bool
}

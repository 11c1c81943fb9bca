package catalog

import (
	"github.com/turnpost/turnpost/domain/announcement"
	"github.com/turnpost/turnpost/domain/chat"
	"github.com/turnpost/turnpost/domain/report"
	"github.com/turnpost/turnpost/events"
)

// A Tombstone stands in for the events of a record that an erasure has redacted.
// The record keeps its place, so that its stream has no gap.
type Tombstone struct {
	// To and Quiet are those of the message that it was, if it was one. The recipient's notification stays as it was.
	// If it was a report, To is whom it was about, who is the one director not to be notified.
	To    string `json:"to,omitempty"`
	Quiet bool   `json:"quiet,omitempty"`
	// Envelope is that of the announcement that it was, if it was one, for the same reason.
	Envelope *announcement.Envelope `json:"envelope,omitempty"`
}

// IsTombstone reports whether an erasure has redacted a record.
func IsTombstone(record events.Record) bool {
	if len(record.Events) != 1 {
		return false
	}
	_, redacted := record.Events[0].(Tombstone)
	return redacted
}

// TombstoneOf returns what an erasure leaves of a record.
func TombstoneOf(record events.Record) Tombstone {
	switch e := record.Events[0].(type) {
	case Tombstone:
		return e
	case chat.MessageSent:
		return Tombstone{To: e.To, Quiet: e.Quiet}
	case announcement.Announced:
		return Tombstone{Envelope: &e.Envelope}
	case report.Filed:
		return Tombstone{To: e.Author}
	default:
		return Tombstone{}
	}
}

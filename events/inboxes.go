package events

import (
	"context"
	"strings"
	"time"
)

const inboxPrefix = "inbox."

// A ReadMark marks a player's notification, and all before it, as read. One before an earlier mark takes nothing back.
// No rule can refuse it, so it is both the command and the event.
type ReadMark struct {
	Through string `json:"through"`
}

// Inboxes stores read marks, by their players' ids.
type Inboxes = Runner[struct{}, ReadMark, ReadMark]

// NewInboxes returns the runner of the read marks in a log. A log must have only one.
func NewInboxes(log Log) *Inboxes {
	return newRunner(log, aggregate[struct{}, ReadMark, ReadMark]{
		prefix: inboxPrefix,
		evolve: func(none struct{}, _ ReadMark, _ time.Time) struct{} { return none },
		decide: func(_ context.Context, _ struct{}, mark ReadMark, _ string, _ time.Time) ([]ReadMark, error) {
			return []ReadMark{mark}, nil
		},
	})
}

// InboxOf returns the id of the player whose read mark a record is, if it is anyone's.
func (r Record) InboxOf() (string, bool) {
	return strings.CutPrefix(r.Stream, inboxPrefix)
}

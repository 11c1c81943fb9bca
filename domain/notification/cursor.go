package notification

import "cmp"

// A Cursor is where a notification stands among all. The zero value is before the first. Its JSON form is stored for good.
type Cursor struct {
	// Record is the position of its cause in the log, and Number counts that record's notifications from 0.
	// So a notice that is added to an existing event must come after the others, or stored cursors would shift.
	// Those of an announcement have gaps between their numbers.
	Record int64 `json:"record"`
	Number int   `json:"number"`
}

// Later returns the later of two cursors.
func (c Cursor) Later(other Cursor) Cursor {
	if cmp.Or(cmp.Compare(c.Record, other.Record), cmp.Compare(c.Number, other.Number)) > 0 {
		return c
	}
	return other
}

// A ReadMark marks some of a player's notifications as read. It never makes one unread.
// No rule can refuse it, so it is both the command and the event.
type ReadMark struct {
	// Through is read with all before it, and each of IDs by itself.
	Through string   `json:"through"`
	IDs     []string `json:"ids,omitempty"`
}

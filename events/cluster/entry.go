package cluster

import (
	"crypto/sha256"
	"strings"
)

// A Life says how long an entry stays in the journal. It is the last word of its subject.
type Life string

// The lives of entries.
const (
	// Kept is for good.
	Kept Life = "kept"
	// Secret is until [Journal.Destroy].
	Secret Life = "secret"
	// Beat is until there is a later such, and so is barrier, which the journal has for itself.
	Beat    Life = "beat"
	barrier Life = "barrier"
)

// An Entry is one message of the journal.
type Entry struct {
	// Number rises from each to the next. The journal sets it.
	Number uint64
	Life   Life
	// Body is empty in the entries that the journal makes for itself.
	Body []byte
}

func received(number uint64, subject string, body []byte) Entry {
	return Entry{number, Life(subject[strings.LastIndexByte(subject, '.')+1:]), body}
}

// A Mark is how far a node has come. It names an entry, since a number alone means nothing in a stream that has been put back from a copy.
type Mark struct {
	// Reached is the number of the last entry, and LastKept that of the last which is [Kept], or 0.
	Reached, LastKept uint64
	// Digest is of that one's body.
	Digest []byte
}

func (m Mark) after(entries ...Entry) Mark {
	for _, e := range entries {
		if m.Reached = e.Number; e.Life == Kept {
			m.LastKept, m.Digest = e.Number, digest(e.Body)
		}
	}
	return m
}

func digest(body []byte) []byte {
	sum := sha256.Sum256(body)
	return sum[:]
}

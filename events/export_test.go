package events

import (
	"maps"
	"slices"

	"github.com/turnpost/turnpost/events/cluster"
)

// KeysMade lets the tests pin the stored form of the one event that is not exported.
type KeysMade = keysMade

// Names returns the name of every event, sorted.
func Names() []string {
	return slices.Sorted(maps.Keys(kindByName))
}

// ApplyEntries stores some entries as if they had come from a cluster.
func (s *Store) ApplyEntries(entries []cluster.Entry) error {
	return member{Store: s}.apply(entries)
}

package events

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/clock"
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
	return s.apply(entries, cluster.Mark{})
}

// ReportOutage does what a node does that has found a gap, and returns the outages that are then known.
func (s *Store) ReportOutage(ctx context.Context, gap clock.Pause, near time.Duration) (clock.Pauses, error) {
	result, err := newOutages(s, near).Run(ctx, outagesID, gap, Origin{})
	return result.State, err
}

// Beat stores a heartbeat.
func (s *Store) Beat(ctx context.Context, at time.Time) error {
	return s.keeper.beat(ctx, at)
}

type slowKeeper struct {
	keeper
	delay time.Duration
}

func (k slowKeeper) catchUp(context.Context) error {
	time.Sleep(k.delay)
	return nil
}

// DelayCatchUp makes the store wait as a node does while its cluster elects a leader.
func (s *Store) DelayCatchUp(delay time.Duration) {
	s.keeper = slowKeeper{s.keeper, delay}
}

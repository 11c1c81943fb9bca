package events

import "sync/atomic"

// An epoch lasts while nothing but games, their margins, tournaments and read marks is written.
type epoch struct {
	begun, ended atomic.Int64
}

// change marks a write as under way, and returns the function that marks its end.
func (e *epoch) change() (done func()) {
	e.begun.Add(1)
	return func() { e.ended.Add(1) }
}

func (r Record) changesEpoch() bool {
	_, game := r.GameID()
	_, margin := r.MarginOf()
	_, mark := r.InboxOf()
	_, tournament := r.TournamentID()
	return !game && !margin && !mark && !tournament
}

// Epoch numbers the state of players, tokens and pauses. What is read of them after
// this call holds for as long as it gives the same number. It is not steady during a change.
func (s *Store) Epoch() (number int64, steady bool) {
	ended := s.epoch.ended.Load()
	return ended, ended == s.epoch.begun.Load()
}

// Package server is the aggregate of what happens to the server itself: its keys are made, it is down, it is restored.
// [Decide] and [Evolve] are pure.
package server

import (
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/clock"
)

// State is what one of the server's streams says. One has the keys and the restores, and the other the outages.
type State struct {
	// Begun is whether the stream has any event.
	Begun   bool
	Keys    KeysMade
	Outages clock.Pauses
	// RestoredAt is the time of the latest restore, if there has been one.
	RestoredAt time.Time
}

// An Event is something that happened to the server. Its JSON form is stored for good.
//
//sumtype:decl
type Event interface {
	apply(s State) State
}

// KeysMade is the first event of every log. With the keys in the log, a backup holds all that a server needs.
type KeysMade struct {
	TokenKey []byte `json:"token_key"`
	HashKey  []byte `json:"hash_key"`
}

// Restored marks where the log was put back from a backup. What came after that backup is lost.
type Restored struct {
	// LastRecordAt is the time of the backup's newest record.
	LastRecordAt time.Time `json:"last_record_at"`
	// TokensRevoked is unset only in logs of format 4 and earlier.
	TokensRevoked bool `json:"tokens_revoked,omitempty"`
}

// An Outage is a time in which the server could take no move, and so no clock runs.
//
// It replaces the outages that began at or after its start. That happens only
// when the machine's clock has been set back, and the outage may then be empty.
type Outage struct {
	clock.Pause
}

// Evolve returns the state after an event.
func Evolve(s State, event Event, at time.Time) State {
	s.Begun = true
	if _, restored := event.(Restored); restored {
		s.RestoredAt = at
	}
	return event.apply(s)
}

func (e KeysMade) apply(s State) State {
	s.Keys = e
	return s
}

func (Restored) apply(s State) State {
	return s
}

func (e Outage) apply(s State) State {
	s.Outages = slices.DeleteFunc(slices.Clone(s.Outages), func(p clock.Pause) bool { return !p.From.Before(e.From) })
	if e.Until.After(e.From) {
		s.Outages = append(s.Outages, e.Pause)
	}
	return s
}

// A Command reports something about the server. None is refused.
type Command interface {
	decide(s State) []Event
}

// Decide returns the events that a command causes.
func Decide(s State, command Command) []Event {
	return command.decide(s)
}

// MakeKeys gives a new server these keys. It never replaces any, not even ones that are damaged.
type MakeKeys KeysMade

func (c MakeKeys) decide(s State) []Event {
	if s.Begun {
		return nil
	}
	return []Event{KeysMade(c)}
}

// RecordRestore notes that the log comes from a backup.
type RecordRestore struct {
	LastRecordAt time.Time
}

func (c RecordRestore) decide(State) []Event {
	return []Event{Restored{LastRecordAt: c.LastRecordAt, TokensRevoked: true}}
}

// ReportOutage records a gap in service. An empty gap only says where the present is, and so ends outages that lie beyond it.
type ReportOutage struct {
	Gap clock.Pause
	// Tolerance is how far apart two reports of one outage may put its end. Every node of a cluster reports it.
	Tolerance time.Duration
}

func (c ReportOutage) decide(s State) []Event {
	gap := c.Gap
	if known, found := s.Outages.At(gap.From); found {
		if gap.Until.After(gap.From) && known.Until.Sub(gap.Until).Abs() <= c.Tolerance {
			return nil
		}
		gap.From = known.From
	}
	endsLaterOne := len(s.Outages) > 0 && s.Outages[len(s.Outages)-1].Until.After(gap.Until)
	if !endsLaterOne && !gap.Until.After(gap.From) {
		return nil
	}
	return []Event{Outage{gap}}
}

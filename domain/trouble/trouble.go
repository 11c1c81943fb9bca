// Package trouble is the aggregate of the faults on the server's machines that the directors have been told of.
// It sees to it that they are told once of each spell of trouble, however often that is found. [Decide] and [Evolve] are pure.
package trouble

import (
	"slices"
	"time"
)

// RemindAfter is how long a spell goes on before the directors are told of it again.
const RemindAfter = 7 * 24 * time.Hour

// A Kind is what is wrong. It is stored, and is the type of the notification too.
type Kind string

// The kinds.
const (
	BackupFailing       Kind = "backup_failing"
	DiskLow             Kind = "disk_low"
	CertificateExpiring Kind = "certificate_expiring"
)

// A Trouble is one kind of fault on one machine.
type Trouble struct {
	Kind Kind `json:"kind"`
	// Node is empty outside a cluster.
	Node string `json:"node,omitempty"`
}

// A Spell is a trouble that has been reported, and has not ended.
type Spell struct {
	Trouble
	// ReportedAt is when the directors were last told.
	ReportedAt time.Time
}

// State has the spells, the one that was last reported at the end.
type State struct {
	spells []Spell
}

// Has reports whether a trouble has been reported, and has not ended.
func (s State) Has(t Trouble) bool {
	return slices.ContainsFunc(s.spells, func(spell Spell) bool { return spell.Trouble == t })
}

// Recent returns the spells that no reminder is due for. An older one is of a node that is gone, or is about to be reported again.
// One that is dated far ahead comes from a clock that was wrong, and must not silence the reminders.
func (s State) Recent(now time.Time) []Spell {
	return slices.DeleteFunc(slices.Clone(s.spells), func(spell Spell) bool { return now.Sub(spell.ReportedAt).Abs() >= RemindAfter })
}

func (s State) without(t Trouble) []Spell {
	return slices.DeleteFunc(slices.Clone(s.spells), func(spell Spell) bool { return spell.Trouble == t })
}

// An Event is the beginning, a reminder or the end of a spell. Its JSON form is stored for good.
//
//sumtype:decl
type Event interface {
	apply(s State, at time.Time) State
}

// Reported tells the directors of a trouble, or reminds them.
type Reported Trouble

// Ended records that a trouble is over, so that they are told at once if it comes back.
type Ended Trouble

// Evolve returns the state after an event that happened at the given time.
func Evolve(s State, event Event, at time.Time) State {
	return event.apply(s, at)
}

func (e Reported) apply(s State, at time.Time) State {
	return State{append(s.without(Trouble(e)), Spell{Trouble(e), at})}
}

func (e Ended) apply(s State, _ time.Time) State {
	return State{s.without(Trouble(e))}
}

// A Command says what the server has found. None is refused.
type Command interface {
	decide(s State, now time.Time) []Event
}

// Decide returns the events that a command causes.
func Decide(s State, command Command, now time.Time) []Event {
	return command.decide(s, now)
}

// Report says that a trouble is there. It does nothing if the directors have been told lately.
type Report Trouble

func (c Report) decide(s State, now time.Time) []Event {
	if (State{s.Recent(now)}).Has(Trouble(c)) {
		return nil
	}
	return []Event{Reported(c)}
}

// End says that a trouble is gone.
type End Trouble

func (c End) decide(s State, _ time.Time) []Event {
	if !s.Has(Trouble(c)) {
		return nil
	}
	return []Event{Ended(c)}
}

// Package vacation is the aggregate of one player's vacations. [Decide] and [Evolve] are pure functions.
// The package is not part of the public Go API.
//
// Vacations are kept apart from the account, which can be erased, because the clocks of opponents' games depend on them.
package vacation

import (
	"cmp"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/clock"
)

// State is a player's vacations. The zero value has none.
type State struct {
	// All holds the past, current and booked vacations.
	All clock.Pauses
	// Automatic holds the starts of those that began in place of a fallen flag.
	Automatic []time.Time
	// Leaves holds the past and current leaves, in order of time.
	Leaves []Leave
	// soleStart is the start of the vacation that was booked last, if no other was planned at that time.
	soleStart time.Time
	// bookings counts how often a vacation was booked or changed in bookingYear.
	bookings, bookingYear int
}

// Planned returns the vacations that are under way or booked, the earliest first.
func (s State) Planned(now time.Time) clock.Pauses {
	return slices.DeleteFunc(slices.Clone(s.All), func(p clock.Pause) bool { return !p.Until.After(now) })
}

// Left returns how much of a year's allowance has been neither taken nor booked. Time on leave is not charged.
func (s State) Left(allowance time.Duration, year int) time.Duration {
	for _, pause := range s.All {
		allowance -= lengthInYear(pause, year) - s.lengthOnLeave(pause, year)
	}
	return max(0, allowance)
}

// An Event is something that happened to a player's vacations. Its JSON form is stored permanently,
// so a field may be added, but never renamed, removed or given a new meaning.
//
//sumtype:decl
type Event interface {
	apply(s State, at time.Time) State
}

// Scheduled adds a vacation, or gives the one with the same start a new end.
type Scheduled struct {
	clock.Pause
	// Automatic is set if it begins in place of a fallen flag, and Resumed if another such vacation ended at that moment.
	Automatic bool `json:"automatic,omitempty"`
	Resumed   bool `json:"resumed,omitempty"`
}

// Cancelled drops the remaining part of the vacation that starts at From. If From is zero, it changes nothing.
type Cancelled struct {
	From time.Time `json:"from,omitzero"`
	// MovedAt is set if a move has ended an automatic vacation, which then ends at that time and not at the event's.
	MovedAt time.Time `json:"moved_at,omitzero"`
}

// Booked replaces all of a player's remaining vacation. It occurs only in logs of format 4 and earlier.
type Booked struct {
	clock.Pause
}

// Ended drops all of a player's remaining vacation. It occurs only in logs of format 4 and earlier.
type Ended struct{}

// Evolve returns the state after an event that happened at the given time.
func Evolve(s State, event Event, at time.Time) State {
	return event.apply(s, at)
}

func (e Scheduled) apply(s State, at time.Time) State {
	s = s.cut(e.From, e.From)
	s.All = append(s.All, e.Pause)
	slices.SortFunc(s.All, func(a, b clock.Pause) int { return a.From.Compare(b.From) })
	if e.Automatic {
		s.Automatic = append(slices.Clip(s.Automatic), e.From)
		return s
	}
	s.soleStart = time.Time{}
	if len(s.Planned(at)) == 1 {
		s.soleStart = e.From
	}
	return s.withBooking(at)
}

func (s State) withBooking(at time.Time) State {
	if at.Year() != s.bookingYear {
		s.bookings, s.bookingYear = 0, at.Year()
	}
	s.bookings++
	return s
}

func (e Cancelled) apply(s State, at time.Time) State {
	if e.MovedAt.IsZero() && s.IsAutomatic(clock.Pause{From: e.From}) {
		s = s.withBooking(at) // it may begin again at once, so nothing else would limit how often it is ended
	}
	return s.cut(e.From, cmp.Or(e.MovedAt, at))
}

func (e Booked) apply(s State, at time.Time) State {
	return Scheduled{Pause: e.Pause}.apply(Ended{}.apply(s, at), at)
}

func (Ended) apply(s State, at time.Time) State {
	for _, pause := range s.Planned(at) {
		s = s.cut(pause.From, at)
	}
	return s
}

// cut shortens the vacation that starts at from, so that it ends no later than end. If nothing is left of it, it is dropped.
func (s State) cut(from, end time.Time) State {
	var kept clock.Pauses
	for _, pause := range s.All {
		if pause.From.Equal(from) && pause.Until.After(end) {
			pause.Until = end
		}
		if pause.Until.After(pause.From) {
			kept = append(kept, pause)
		} else {
			s.Automatic = slices.DeleteFunc(slices.Clone(s.Automatic), pause.From.Equal)
		}
	}
	s.All = kept
	return s
}

// lengthInYear returns how much of a pause lies in a year.
func lengthInYear(pause clock.Pause, year int) time.Duration {
	if start := newYear(year); pause.From.Before(start) {
		pause.From = start
	}
	if end := newYear(year + 1); pause.Until.After(end) {
		pause.Until = end
	}
	return max(0, pause.Until.Sub(pause.From))
}

func newYear(year int) time.Time {
	return time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC)
}

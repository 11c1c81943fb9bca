package vacation

import (
	"time"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/internal/refuse"
	"github.com/turnpost/turnpost/domain/refusal"
)

const (
	// yearsAhead is how far from now a vacation may end.
	yearsAhead = 2
	// maxBookings is how often in a year a player may book or change a vacation. Each time moves all of their deadlines.
	maxBookings = 200
)

// A Command asks for a change to a player's vacations.
type Command interface {
	decide(s State, facts Facts) ([]Event, error)
}

// Facts are everything that a decision needs from outside.
type Facts struct {
	Now time.Time
	// Allowance is what a player may take in each calendar year, in UTC.
	Allowance time.Duration
}

// Decide returns the events that a command causes, or a refusal.
func Decide(s State, command Command, facts Facts) ([]Event, error) {
	return command.decide(s, facts)
}

// Preview returns the state that a command would leave, or its refusal.
func Preview(s State, command Command, facts Facts) (State, error) {
	decided, err := Decide(s, command, facts)
	for _, event := range decided {
		s = Evolve(s, event, facts.Now)
	}
	return s, err
}

// Book adds a vacation, and shortens it if the allowance runs out. If it starts now during a vacation,
// or at the same time as a booked one, it gives that vacation a new end instead. An automatic one then counts as booked.
// It never changes any other.
type Book struct {
	// If From is zero or in the past, the vacation starts now.
	From, Until time.Time
}

func (c Book) decide(s State, facts Facts) ([]Event, error) {
	// The log keeps milliseconds, and the allowance is by the year in UTC.
	from, until := c.From.UTC().Truncate(time.Millisecond), c.Until.UTC().Truncate(time.Millisecond)
	if from.Before(facts.Now) {
		from = facts.Now
	}
	latest := facts.Now.AddDate(yearsAhead, 0, 0)

	switch {
	case !until.After(facts.Now) && !c.From.IsZero() && c.From.Before(until):
		return nil, refuse.TooEarly("from", facts.Now, "{field} must be after now, since a vacation that is over cannot be booked")
	case !until.After(from):
		return nil, refuse.TooEarly("until", from, "{field} must be after {after}, when the vacation would begin")
	case until.After(latest):
		return nil, refuse.TooLate("until", latest, yearsAhead)
	case s.outOfBookings(facts.Now):
		return nil, errTooManyBookings
	}
	start := from
	switch current, onVacation := s.All.At(facts.Now); {
	case onVacation && from.Equal(facts.Now):
		start = current.From
	case onVacation && s.IsAutomatic(current): // it holds the allowance, and giving some of that away could let a flag fall
		return nil, refusal.New(refusal.NotPossible, "on_vacation",
			"you are on an automatic vacation; make your move before you book ahead, or leave from out to give it an end").
			With("until", current.Until)
	}
	s = s.cut(start, from)
	if err := s.checkOverlap(clock.Pause{From: from, Until: until}, facts.Now); err != nil {
		return nil, err
	}
	until = s.endWithinAllowance(clock.Pause{From: from, Until: until}, facts.Allowance)
	if !until.After(from) {
		return nil, refuse.NotPossible("no_allowance", "you have no vacation left in {year}", from.Year())
	}
	return []Event{Scheduled{Pause: clock.Pause{From: start, Until: until}}}, nil
}

var errTooManyBookings = refuse.NotPossible("too_many_bookings",
	"you have booked or changed a vacation {limit} times this year", maxBookings)

func (s State) outOfBookings(now time.Time) bool {
	return s.bookingYear == now.Year() && s.bookings >= maxBookings
}

func (s State) checkOverlap(wanted clock.Pause, now time.Time) error {
	for _, other := range s.Planned(now) {
		switch {
		case !other.From.Before(wanted.Until) || !wanted.From.Before(other.Until):
		case other.Holds(now):
			return refusal.Of(refusal.NotPossible, "on_vacation",
				"you are on vacation until {until}; leave from out to change that end", other.Until)
		default:
			return refusal.Of(refusal.NotPossible, "overlaps_vacation",
				"this overlaps your vacation from {since} until {until}; drop that one first, or give its start as from to change its end",
				other.From, other.Until)
		}
	}
	return nil
}

// endWithinAllowance returns the wanted end of a vacation, or the earlier time at which a year's allowance runs out.
func (s State) endWithinAllowance(wanted clock.Pause, allowance time.Duration) time.Time {
	until := wanted.From
	for year := wanted.From.Year(); year <= wanted.Until.Year(); year++ {
		needed, left := lengthInYear(wanted, year), s.Left(allowance, year)
		until = until.Add(min(needed, left))
		if left < needed {
			break
		}
	}
	return until
}

// End ends a vacation that is under way, or drops one that is booked.
type End struct {
	// From is the vacation's start. Zero means the current vacation, or a booked one if it was the only one when it was booked.
	From time.Time
}

func (c End) decide(s State, facts Facts) ([]Event, error) {
	planned := s.Planned(facts.Now)
	for _, pause := range planned {
		obvious := pause.Holds(facts.Now) || pause.From.Equal(s.soleStart)
		if c.From.IsZero() && obvious || pause.From.Equal(c.From.Truncate(time.Millisecond)) {
			if s.IsAutomatic(pause) && s.outOfBookings(facts.Now) {
				return nil, errTooManyBookings
			}
			return []Event{Cancelled{From: pause.From}}, nil
		}
	}
	if !c.From.IsZero() {
		return nil, refusal.New(refusal.NotFound, "vacation", "none of your vacations that are under way or booked begins then").In("from")
	}
	if len(planned) > 0 { // the player may mean one that has just ended
		return nil, refuse.NotPossible("not_on_vacation",
			"no vacation is under way; to drop a booked one, name its start, such as {example}", planned[0].From.Format(time.RFC3339Nano))
	}
	return []Event{Cancelled{}}, nil // an event is recorded anyway, so that a retry cannot end a later vacation
}

package clock

import (
	"slices"
	"time"
)

// A Pause is a period in which a clock does not run: a vacation, a weekend or an outage.
// It includes From and excludes Until.
type Pause struct {
	From  time.Time `json:"from"`
	Until time.Time `json:"until"`
}

// Holds reports whether a time lies within the pause.
func (p Pause) Holds(t time.Time) bool {
	return !t.Before(p.From) && t.Before(p.Until)
}

// Pauses is a list of pauses in order of time, of which no two overlap.
type Pauses []Pause

// With merges two lists of pauses. Pauses that overlap or touch become one.
func (p Pauses) With(others Pauses) Pauses {
	all := slices.Concat(p, others)
	slices.SortFunc(all, func(a, b Pause) int { return a.From.Compare(b.From) })
	var merged Pauses
	for _, pause := range all {
		if n := len(merged); n > 0 && !pause.From.After(merged[n-1].Until) {
			merged[n-1].Until = later(merged[n-1].Until, pause.Until)
		} else {
			merged = append(merged, pause)
		}
	}
	return merged
}

// At returns the pause that contains a time, if there is one.
func (p Pauses) At(t time.Time) (Pause, bool) {
	for _, pause := range p {
		if pause.Holds(t) {
			return pause, true
		}
	}
	return Pause{}, false
}

// A Calendar holds the pauses that may affect some games.
type Calendar struct {
	// Outages stop every clock.
	Outages Pauses
	// Vacations maps a player to their vacations.
	Vacations map[string]Pauses
	// Leaves maps a player to the leaves that directors have granted them. These also stop games that allow no vacation.
	Leaves map[string]Pauses
}

// A Countdown is a length of time that has been running down since a given moment. The zero value is no countdown.
type Countdown struct {
	Left  Millis
	Since time.Time
}

// Through returns the countdown adjusted for the pauses up to now. Its Since becomes the end of the last pause,
// or now if that pause is still going on. A pause that begins after the time has run out changes nothing.
func (c Countdown) Through(pauses Pauses, now time.Time) Countdown {
	for _, pause := range pauses {
		stopped := later(pause.From, c.Since)
		if stopped.After(now) || !stopped.Before(c.End(nil)) {
			break
		}
		if pause.Until.After(stopped) {
			c = Countdown{Left: c.At(stopped), Since: earlier(pause.Until, now)}
		}
	}
	return c
}

// At returns the time that is left at a moment, if nothing pauses the countdown before it.
func (c Countdown) At(now time.Time) Millis {
	return max(0, c.Left-Millis(max(0, now.Sub(c.Since).Milliseconds())))
}

// End returns when the time runs out, given the pauses. It returns the zero time if there is no countdown.
func (c Countdown) End(pauses Pauses) time.Time {
	if c.Since.IsZero() {
		return time.Time{}
	}
	if len(pauses) > 0 {
		c = c.Through(pauses, pauses[len(pauses)-1].Until)
	}
	return c.Since.Add(c.Left.Duration())
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

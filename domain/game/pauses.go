package game

import (
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/rules"
)

// recordedPauses returns the outages, leaves and vacations that stop a side's clock.
// With an empty side, it returns those that stop a challenge.
func (g Game) recordedPauses(side rules.Side, calendar clock.Calendar) clock.Pauses {
	if side == "" {
		return calendar.Outages
	}
	pauses := calendar.Outages
	if leaves := calendar.Leaves[g.Players.Of(side)]; len(leaves) > 0 {
		pauses = pauses.With(leaves)
	}
	if g.Terms.NoVacation {
		return pauses
	}
	return pauses.With(calendar.Vacations[g.Players.Of(side)])
}

func (g Game) pausesOnWeekends() bool {
	return g.Terms.PauseOnWeekends && g.Clock.Running != ""
}

// countdownPauses returns all the pauses that can stop the running countdown.
func (g Game) countdownPauses(calendar clock.Calendar) clock.Pauses {
	pauses := g.recordedPauses(g.Turn, calendar)
	if g.pausesOnWeekends() {
		return pauses.WithWeekends(g.Countdown())
	}
	return pauses
}

// PauseAt returns the pause that stops a side's clock at a time, if there is one. Pauses that overlap or touch count as one.
func (g Game) PauseAt(side rules.Side, calendar clock.Calendar, now time.Time) (clock.Pause, bool) {
	pauses := g.recordedPauses(side, calendar)
	if g.pausesOnWeekends() {
		pauses = pauses.WithWeekends(clock.Countdown{Since: now})
	}
	return pauses.At(now)
}

// OnVacation reports whether a vacation or a leave stops a side's clock at a time.
func (g Game) OnVacation(side rules.Side, calendar clock.Calendar, now time.Time) bool {
	_, away := calendar.Vacations[g.Players.Of(side)].At(now)
	_, onLeave := calendar.Leaves[g.Players.Of(side)].At(now)
	return away && !g.Terms.NoVacation || onLeave
}

// NextPauseChange returns when a pause of either side's clock next begins or ends. It returns the zero time if none will.
func (g Game) NextPauseChange(calendar clock.Calendar, now time.Time) time.Time {
	pauses := slices.Concat(g.recordedPauses(rules.White, calendar), g.recordedPauses(rules.Black, calendar))
	if g.pausesOnWeekends() {
		pauses = append(pauses, clock.Weekend(now))
	}
	var next time.Time
	for _, pause := range pauses {
		for _, at := range []time.Time{pause.From, pause.Until} {
			if at.After(now) && (next.IsZero() || at.Before(next)) {
				next = at
			}
		}
	}
	return next
}

// UnrecordedFlag returns when the flag of the side to move fell, if it has fallen by now,
// no event says so yet, and a vacation that began just before would have kept it up.
func (g Game) UnrecordedFlag(calendar clock.Calendar, now time.Time) (time.Time, bool) {
	if g.Terms.NoVacation || g.FlagDown || g.Clock.Turn.Left == 0 {
		return time.Time{}, false
	}
	due := g.Due(calendar)
	return due, !due.After(now)
}

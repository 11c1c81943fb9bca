package catalog

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/vacation"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/runner"
)

// Vacations has a stream for each player's vacations, by the player's id. They outlast an erasure, since clocks have depended on them.
var Vacations = define("vacation", OfPlayer, vacation.Evolve,
	event[vacation.Booked]("vacation.booked.v1", public),
	event[vacation.Ended]("vacation.ended.v1", public),
	event[vacation.Scheduled]("vacation.scheduled.v1", public),
	event[vacation.Cancelled]("vacation.cancelled.v1", public),
	event[vacation.LeaveGranted]("vacation.leave_granted.v1", public),
	event[vacation.LeaveEnded]("vacation.leave_ended.v1", public),
)

// A VacationRunner runs the commands of vacations.
type VacationRunner = runner.Runner[vacation.State, vacation.Command, vacation.Event]

func newVacationRunner(log events.Log, allowance time.Duration) *VacationRunner {
	decide := func(_ context.Context, s vacation.State, c vacation.Command, _ string, now time.Time) ([]vacation.Event, error) {
		return vacation.Decide(s, c, vacation.Facts{Now: now, Allowance: allowance})
	}
	return runner.New(log, Vacations, decide)
}

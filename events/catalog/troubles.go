package catalog

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/trouble"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/runner"
)

// TroublesID is the id of the one stream of troubles.
const TroublesID = ""

// Troubles has one stream, with the faults of the server's machines that the directors have been told of.
var Troubles = define("trouble", Common, trouble.Evolve,
	event[trouble.Reported]("trouble.reported.v1", public),
	event[trouble.Ended]("trouble.ended.v1", public),
)

// A TroubleRunner runs the commands about troubles.
type TroubleRunner = runner.Runner[trouble.State, trouble.Command, trouble.Event]

func newTroubleRunner(log events.Log) *TroubleRunner {
	decide := func(_ context.Context, s trouble.State, c trouble.Command, _ string, now time.Time) ([]trouble.Event, error) {
		return trouble.Decide(s, c, now), nil
	}
	return runner.New(log, Troubles, decide)
}

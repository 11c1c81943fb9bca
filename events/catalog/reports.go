package catalog

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/report"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/runner"
)

// Reports has a stream for what each player has reported, by their id. The operator may be whom a report is about, and so sees none.
var Reports = define("report", Personal, report.Evolve,
	event[report.Filed]("report.filed.v1", secret),
)

// A ReportRunner files reports.
type ReportRunner = runner.Runner[report.State, report.File, report.Filed]

func newReportRunner(log events.Log) *ReportRunner {
	decide := func(_ context.Context, s report.State, c report.File, _ string, now time.Time) ([]report.Filed, error) {
		return report.Decide(s, c, now)
	}
	return runner.New(log, Reports, decide)
}

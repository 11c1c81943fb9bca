package club

import (
	"time"

	"github.com/turnpost/turnpost/domain/refusal"
)

// ErrNoReport means that no report has an id, or that it is about the director who asks.
var ErrNoReport = refusal.New(refusal.NotFound, "report", "there is no report with this id")

// ReportClosed records that a director has dealt with a report.
type ReportClosed struct {
	Act
	Report string `json:"report"`
	// Player is whom the report is about.
	Player string `json:"player"`
}

func (ReportClosed) apply(s State, _ time.Time) State { return s }

// CloseReport closes a report. The club does not hold the reports, so the caller must have found it.
type CloseReport struct {
	ReportClosed
	// Closed is whether it is closed already. Nothing is recorded then.
	Closed bool
}

func (c CloseReport) decide(State, time.Time) ([]Event, error) {
	switch {
	case c.Player == c.Director:
		return nil, ErrNoReport
	case c.Closed:
		return nil, nil
	}
	return []Event{c.ReportClosed}, nil
}

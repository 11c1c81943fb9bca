package catalog

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/announcement"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/runner"
)

// Announcements has a stream for what each player has announced, by the player's id.
var Announcements = define("announcements", Personal, announcement.Evolve,
	event[announcement.Announced]("announcement.announced.v1", partly(func(e announcement.Announced) any { return e.Envelope })),
)

// EnvelopeOf returns that of a record which is an announcement, or was one until an erasure. For any other it returns nil.
func EnvelopeOf(record events.Record) *announcement.Envelope {
	return TombstoneOf(record).Envelope
}

// An AnnouncementRunner runs the command that makes an announcement.
type AnnouncementRunner = runner.Runner[announcement.State, announcement.Announce, announcement.Announced]

func newAnnouncementRunner(log events.Log) *AnnouncementRunner {
	decide := func(_ context.Context, s announcement.State, c announcement.Announce, _ string, now time.Time) (
		[]announcement.Announced, error,
	) {
		return announcement.Decide(s, c, now)
	}
	return runner.New(log, Announcements, decide)
}

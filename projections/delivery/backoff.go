package delivery

import (
	"math/rand/v2"
	"time"

	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/events/outbox"
)

// The pauses after the first failures. Each later one is the longest, so an endpoint that is back is found within about an hour.
var pauses = []time.Duration{
	3 * time.Second, 15 * time.Second, time.Minute, 5 * time.Minute, 15 * time.Minute, 30 * time.Minute, LongestPause,
}

const (
	// LongestPause is the most that lies between two attempts, but for the jitter.
	LongestPause = time.Hour
	// MaxAttempts take more than a day, however short the jitter makes the pauses.
	// They are counted and not timed, so that an outage of the server's own is held against no one.
	MaxAttempts = 38
	// jitter is the part by which a pause may be longer or shorter, so that those who failed together do not come back together.
	jitter = 0.2
)

// Failed returns the progress after one more failure, with a pause of at least what the recipient has asked for.
func Failed(p outbox.Progress, asked time.Duration) outbox.Progress {
	pause := float64(pauses[min(p.Failures, len(pauses)-1)]) * (1 + jitter*(2*rand.Float64()-1))
	if p.FailingSince.IsZero() {
		p.FailingSince = time.Now()
	}
	p.Failures++
	p.RetryAt = time.Now().Add(max(time.Duration(pause), min(asked, LongestPause)))
	return p
}

// Advanced returns the progress after all up to a cursor is dealt with.
func Advanced(p outbox.Progress, to notification.Cursor) outbox.Progress {
	return outbox.Progress{Done: to, DoneAt: time.Now(), Revision: p.Revision}
}

// UntilRetry returns what is left of a pause. One that is longer than any can be shows that the clock was set back, and is over.
func UntilRetry(p outbox.Progress) time.Duration {
	if wait := time.Until(p.RetryAt); wait > 0 && wait < 2*LongestPause {
		return wait
	}
	return 0
}

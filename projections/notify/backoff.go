package notify

import (
	"math/rand/v2"
	"time"

	"github.com/turnpost/turnpost/projections"
)

// The pauses after the first failures. Each later one is the longest, so an endpoint that is back is found within about an hour.
var pauses = []time.Duration{3 * time.Second, 15 * time.Second, time.Minute, 5 * time.Minute, 15 * time.Minute, 30 * time.Minute, longestPause}

const (
	longestPause = time.Hour
	// jitter is the part by which a pause may be longer or shorter, so that those who failed together do not come back together.
	jitter = 0.2
	// patience is the failures that take more than a day, however short the jitter makes the pauses.
	// They are counted and not timed, so that an outage of the server's own is held against no one.
	patience = 38
)

// failed returns the progress after one more failure, with a pause of at least what the recipient has asked for.
func failed(p projections.Progress, asked time.Duration) projections.Progress {
	pause := float64(pauses[min(p.Failures, len(pauses)-1)]) * (1 + jitter*(2*rand.Float64()-1))
	p.Failures, p.RetryAt = p.Failures+1, time.Now().Add(max(time.Duration(pause), min(asked, longestPause)))
	return p
}

// advanced returns the progress after all up to a place is dealt with.
func advanced(p projections.Progress, to projections.Place) projections.Progress {
	return projections.Progress{Done: to, DoneAt: time.Now(), Revision: p.Revision}
}

// untilRetry returns what is left of a pause. One that is longer than any can be shows that the clock was set back.
func untilRetry(p projections.Progress) time.Duration {
	if wait := time.Until(p.RetryAt); wait > 0 && wait < 2*longestPause {
		return wait
	}
	return 0
}

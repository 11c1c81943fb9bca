package clock

import (
	"time"

	"github.com/turnpost/turnpost/domain/rules"
)

// Resume returns a clock that was stopped by a side's flag, running again with a turn of the given length.
// The time counts as a gift, so that a takeback keeps it.
func (c Clock) Resume(side rules.Side, turn Millis, now time.Time) Clock {
	c.Running, c.Since, c.Turn = side, now, Turn{}
	return c.Give(side, min(turn, c.Room(side)), now)
}

// Shortfall returns how much a side lacks of having some time for its next move.
func (c Clock) Shortfall(side rules.Side, wanted Millis, now time.Time) Millis {
	has := c.Left.Of(side)
	if side == c.Running {
		has = c.Countdown().At(now)
	}
	return min(max(0, wanted-has), c.Room(side))
}

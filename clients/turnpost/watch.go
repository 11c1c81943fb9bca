package turnpost

import (
	"context"
	"errors"
	"iter"
	"math"
	"time"
)

// Now has [Client.Watch] begin with what comes after its first request.
const Now = "now"

const (
	// pollSeconds is the wait of a long poll, which is under the timeouts of usual proxies.
	pollSeconds = 25
	// lookEvery is how late a notification can be if NATS loses it.
	lookEvery = time.Minute
)

// Watch yields each of the player's notifications that follows the one with an id, once and in order. With
// an empty id it begins at their first, and with [Now] at the next.
//
// It reads the inbox, and then reads it again whenever NATS says that there is more, or has reconnected. So nothing
// falls between the two. While NATS cannot be reached it uses a long poll, and it outlasts any absence of the server.
// A server that does not know the id, as after a restore from a backup, makes it begin again at the first.
//
// It ends when the context does, or after it has yielded an error that waiting cannot mend, such as [ErrUnauthorized].
func (c *Client) Watch(ctx context.Context, after string) iter.Seq2[Notification, error] {
	return func(yield func(Notification, error) bool) {
		patient := *c
		patient.RetryFor = math.MaxInt64
		if err := patient.watch(ctx, after, yield); err != nil && ctx.Err() == nil {
			yield(Notification{}, err)
		}
	}
}

func (c *Client) watch(ctx context.Context, after string, yield func(Notification, error) bool) error {
	if after == Now {
		mark, err := c.GetReadMark(ctx)
		if err != nil {
			return err
		}
		after = mark.Latest
	}
	bell, err := c.hangBell(ctx)
	if err != nil {
		return err
	}
	defer bell.close()
	for ctx.Err() == nil {
		params, began, before := &ListNotificationsParams{After: after}, time.Now(), after
		live := bell.live()
		if !live {
			params.Wait = new(pollSeconds)
		}
		var failure error
		for notification, err := range c.ListNotifications(ctx, params) {
			if failure = err; err != nil {
				break
			}
			if after = notification.ID; ctx.Err() != nil || !yield(notification, nil) {
				return nil
			}
		}
		rest := lookEvery
		switch {
		case errors.Is(failure, ErrInternal):
			rest = longestPause
		case failure != nil:
			return failure
		case !live && after != before:
			continue
		case !live:
			rest = time.Second - time.Since(began) // a server that is stopping answers a long poll at once
		}
		select {
		case <-bell.rung:
		case <-time.After(rest):
		case <-ctx.Done():
		}
	}
	return nil
}

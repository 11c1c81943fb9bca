package notify

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/turnpost/turnpost/events/retry"
	"github.com/turnpost/turnpost/projections"
)

const (
	// faultPause is how long a courier rests after a fault of the server's own.
	faultPause = 5 * time.Second
	// longestRest bounds how late a courier can be after the machine's clock has jumped.
	longestRest = time.Hour
)

// An errand does the next thing that a recipient is owed. Like a [projections.Step], it returns how soon it wants to run again.
type errand func(ctx context.Context, to projections.Recipient) (time.Duration, error)

// A route is what every channel with a cursor for each recipient works with.
type route struct {
	reads      *projections.Reads
	deliveries projections.Deliveries
	log        *slog.Logger
}

// serve gives each recipient on a channel a courier of their own, until the context ends. A courier runs
// one errand at a time, which keeps the order, and costs no more than a timer while it has none.
func (r route) serve(ctx context.Context, channel projections.Channel, atOnce int64, do errand) {
	c := &couriers{
		ctx: ctx, do: do, log: r.log.With("follower", string(channel)), places: semaphore.NewWeighted(atOnce),
		busy: map[projections.Recipient]bool{}, resting: map[projections.Recipient]*time.Timer{},
	}
	defer c.wait()
	r.reads.FollowChanges(ctx, c.log, func(ctx context.Context, changes projections.Changes) error {
		recipients, err := r.deliveries.Recipients(ctx, channel, changes)
		for _, to := range recipients {
			c.wake(to)
		}
		return err
	})
}

// save keeps trying, since the errand would otherwise deliver the same thing again for as long as the disk is full.
func (r route) save(ctx context.Context, to projections.Recipient, progress projections.Progress, attempts ...projections.Attempt) error {
	for {
		err := r.deliveries.Save(to, progress, attempts...)
		if err == nil || !retry.Wait(ctx, faultPause) {
			return err
		}
	}
}

type couriers struct {
	ctx    context.Context
	do     errand
	log    *slog.Logger
	places *semaphore.Weighted

	running sync.WaitGroup
	mu      sync.Mutex
	// busy has those who are on an errand, and whether they have been woken since it began.
	busy    map[projections.Recipient]bool
	resting map[projections.Recipient]*time.Timer
}

func (c *couriers) wake(to projections.Recipient) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if timer := c.resting[to]; timer != nil {
		timer.Stop()
		delete(c.resting, to)
	}
	_, busy := c.busy[to]
	if c.busy[to] = busy; !busy && c.ctx.Err() == nil {
		c.running.Go(func() { c.rest(to, c.run(to)) })
	}
}

func (c *couriers) run(to projections.Recipient) time.Duration {
	if c.places.Acquire(c.ctx, 1) != nil {
		return projections.Idle
	}
	defer c.places.Release(1)
	wait, err := c.do(c.ctx, to)
	if err != nil && c.ctx.Err() == nil {
		c.log.Error("a delivery failed within the server, and will be tried again", "player", to.Player, "error", err)
		return faultPause
	}
	return wait
}

func (c *couriers) rest(to projections.Recipient, wait time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.busy[to] {
		wait = 0
	}
	if delete(c.busy, to); wait != projections.Idle && c.ctx.Err() == nil {
		c.resting[to] = time.AfterFunc(min(wait, longestRest), func() { c.wake(to) })
	}
}

// wait returns when the last errand has ended. The context must have ended before.
func (c *couriers) wait() {
	c.mu.Lock()
	for _, timer := range c.resting {
		timer.Stop()
	}
	c.mu.Unlock()
	c.running.Wait()
}

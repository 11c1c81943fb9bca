package delivery

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/turnpost/turnpost/events/outbox"
	"github.com/turnpost/turnpost/projections/subscription"
)

const (
	// errorPause is how long a worker waits after an error of the server's own.
	errorPause = 5 * time.Second
	// longestWait bounds how late a worker can be after the machine's clock has jumped.
	longestWait = time.Hour
)

// workers gives each recipient of a channel a worker of their own. It delivers one thing
// at a time, which keeps the order, and costs no more than a timer while it has nothing to do.
type workers struct {
	ctx     context.Context
	channel Channel
	logger  *slog.Logger
	running sync.WaitGroup
	// A bulk delivery needs one of each. So only a few of them are ever ahead of another delivery in the wait for a slot.
	slots, bulkSlots *semaphore.Weighted

	mu sync.Mutex
	// busy has the recipients whose worker is running, and how to tell it that they have been woken again.
	busy    map[outbox.Recipient]context.CancelFunc
	waiting map[outbox.Recipient]*time.Timer
}

func newWorkers(ctx context.Context, channel Channel, logger *slog.Logger) *workers {
	return &workers{
		ctx: ctx, channel: channel, logger: logger,
		slots: semaphore.NewWeighted(channel.AtOnce), bulkSlots: semaphore.NewWeighted(channel.AtOnce),
		busy: map[outbox.Recipient]context.CancelFunc{}, waiting: map[outbox.Recipient]*time.Timer{},
	}
}

func (w *workers) wake(to outbox.Recipient) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if timer, ok := w.waiting[to]; ok {
		timer.Stop()
		delete(w.waiting, to)
	}
	if markWoken, isBusy := w.busy[to]; isBusy {
		markWoken()
	} else if w.ctx.Err() == nil {
		untilWoken, markWoken := context.WithCancel(w.ctx)
		w.busy[to] = markWoken
		w.running.Go(func() {
			defer markWoken()
			w.wakeAfter(untilWoken, to, w.work(untilWoken, to))
		})
	}
}

func (w *workers) work(untilWoken context.Context, to outbox.Recipient) time.Duration {
	wait, err := w.deliver(untilWoken, to)
	if err != nil && w.ctx.Err() == nil {
		w.logger.Error("a delivery failed within the server, and will be tried again", "player", to.Player, "error", err)
		return errorPause
	}
	return wait
}

func (w *workers) deliver(untilWoken context.Context, to outbox.Recipient) (time.Duration, error) {
	var bulk bool
	wait, err := w.inSlot(func() (wait time.Duration, err error) {
		if w.channel.IsBulk != nil {
			if bulk, err = w.channel.IsBulk(w.ctx, to); bulk || err != nil {
				return 0, err
			}
		}
		return w.channel.Deliver(w.ctx, to)
	})
	// A wake ends the wait for a bulk slot, since the recipient may then be owed something of their own.
	if err != nil || !bulk || w.bulkSlots.Acquire(untilWoken, 1) != nil {
		return wait, err
	}
	defer w.bulkSlots.Release(1)
	return w.inSlot(func() (time.Duration, error) { return w.channel.Deliver(w.ctx, to) })
}

func (w *workers) inSlot(step func() (time.Duration, error)) (time.Duration, error) {
	if err := w.slots.Acquire(w.ctx, 1); err != nil {
		return 0, err
	}
	defer w.slots.Release(1)
	return step()
}

func (w *workers) wakeAfter(untilWoken context.Context, to outbox.Recipient, wait time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if untilWoken.Err() != nil {
		wait = 0
	}
	delete(w.busy, to)
	if wait != subscription.Idle && w.ctx.Err() == nil {
		w.waiting[to] = time.AfterFunc(min(wait, longestWait), func() { w.wake(to) })
	}
}

// wait returns when the last worker has ended. The context must have ended before.
func (w *workers) wait() {
	w.mu.Lock()
	for _, timer := range w.waiting {
		timer.Stop()
	}
	w.mu.Unlock()
	w.running.Wait()
}

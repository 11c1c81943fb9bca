package notify

import (
	"context"
	"log/slog"
	"sync"

	"github.com/turnpost/turnpost/projections"
)

// Bells wake those who wait for a change to a player or a game. A bell carries nothing: whoever
// it wakes reads what is new at their own pace, so a slow one needs no buffer and holds up no one.
type Bells struct {
	reads   *projections.Reads
	stopped chan struct{}

	mu sync.Mutex
	// listeners are by id. Those of players and of games have different lengths.
	listeners map[string]map[chan struct{}]bool
}

// NewBells returns bells that ring once [Bells.Run] does.
func NewBells(reads *projections.Reads) *Bells {
	return &Bells{reads: reads, stopped: make(chan struct{}), listeners: map[string]map[chan struct{}]bool{}}
}

// Run rings until the context ends.
func (b *Bells) Run(ctx context.Context, log *slog.Logger) {
	defer close(b.stopped)
	b.reads.FollowChanges(ctx, log.With("follower", "streams"), func(_ context.Context, changes projections.Changes) error {
		b.mu.Lock()
		defer b.mu.Unlock()
		if changes.Everything {
			for id := range b.listeners {
				b.ring(id)
			}
		}
		b.ring(changes.Players...)
		b.ring(changes.Games...)
		return nil
	})
}

func (b *Bells) ring(ids ...string) {
	for _, id := range ids {
		for bell := range b.listeners[id] {
			select {
			case bell <- struct{}{}:
			default:
			}
		}
	}
}

// Stopped is closed when no bell will ring again.
func (b *Bells) Stopped() <-chan struct{} {
	return b.stopped
}

// Listen returns a bell for the players and games with some ids. Take it before reading, and no change can be missed.
func (b *Bells) Listen(ids ...string) (rung <-chan struct{}, stop func()) {
	bell := make(chan struct{}, 1)
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, id := range ids {
		if b.listeners[id] == nil {
			b.listeners[id] = map[chan struct{}]bool{}
		}
		b.listeners[id][bell] = true
	}
	return bell, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, id := range ids {
			if delete(b.listeners[id], bell); len(b.listeners[id]) == 0 {
				delete(b.listeners, id)
			}
		}
	}
}

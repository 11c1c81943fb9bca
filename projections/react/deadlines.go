// Package react gives the commands that follow from the log and the time alone.
// Each is safe to give twice. It serves the server alone.
package react

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/projections"
)

const (
	// batch is how many due games are settled at once.
	batch = 256
	// longestSleep bounds how late a jump of the machine's clock, or a suspend, can make a deadline.
	longestSleep = time.Minute
)

// Deadlines sends reminders, and lets flags fall and challenges expire, until the context ends.
// It sleeps until the earliest indexed deadline, and scans nothing.
func Deadlines(ctx context.Context, reads *projections.Reads, games *events.Games, log *slog.Logger) {
	t := &timer{reads: reads, games: games, log: log.With("follower", "deadlines"), failed: map[string]time.Time{}}
	reads.Follow(ctx, t.log, t.step)
}

type timer struct {
	reads *projections.Reads
	games *events.Games
	log   *slog.Logger
	// failed holds the games that could not be settled, and when. Setting
	// them aside for a while keeps one damaged game from holding up the others.
	failed map[string]time.Time
}

func (t *timer) step(ctx context.Context) (time.Duration, error) {
	maps.DeleteFunc(t.failed, func(_ string, at time.Time) bool { return time.Since(at) >= longestSleep })
	aside := slices.Collect(maps.Keys(t.failed))
	next, err := t.reads.Deadlines(ctx, aside, 1)
	if err != nil || len(next) == 0 {
		return longestSleep, err
	}
	if wait := time.Until(next[0].At); wait > 0 {
		return min(wait, longestSleep), nil
	}
	due, err := t.reads.Deadlines(ctx, aside, batch)
	if err != nil {
		return 0, err
	}
	now := time.Now()
	return 0, t.settle(ctx, slices.DeleteFunc(due, func(d projections.Deadline) bool { return d.At.After(now) }))
}

// settle fails only if the log does, which is no fault of any one game.
func (t *timer) settle(ctx context.Context, due []projections.Deadline) (err error) {
	for i, fault := range together(due, batch, func(deadline projections.Deadline) error { return t.tick(ctx, deadline) }) {
		if passing(fault) {
			err = fmt.Errorf("game %s: %w", due[i].Game, fault)
		} else if fault != nil {
			t.failed[due[i].Game] = time.Now()
			t.log.Error("a game's deadline cannot be settled; run turnpost verify", "game", due[i].Game, "error", fault)
		}
	}
	return err
}

func (t *timer) tick(ctx context.Context, deadline projections.Deadline) error {
	_, err := t.games.Run(ctx, deadline.Game, game.Tick{}, events.Origin{})
	if err == nil {
		lateSeconds.Observe(time.Since(deadline.At).Seconds())
	}
	return err
}

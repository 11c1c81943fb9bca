// Package heartbeat finds the times in which the server was down, so that nobody loses on time because of them.
//
// The server notes the time at short intervals. A long gap between two heartbeats means that it could take no move.
// Before any command to a game is decided, such a gap is recorded as an outage, during which no clock runs.
package heartbeat

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/lock"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/events/store"
)

const (
	// beatsPerGap is how many heartbeats in a row must be missed for a gap.
	beatsPerGap = 5
	// saveEvery is how often a single machine stores its heartbeat. A crash gives back at most this much beyond its own length.
	saveEvery = 10 * time.Second
)

// Limits say which gaps are outages.
type Limits struct {
	// Stall is the longest time between two heartbeats that is no gap. Any stop and any failed write is one.
	Stall time.Duration
	// Outage is the longest gap that clocks run through, and only if it takes less than half of what each has left.
	Outage time.Duration
}

// Config is what a [Monitor] is made from.
type Config struct {
	Log    store.Log
	DB     *sqlite.DB
	Server *catalog.ServerRunner
	Limits Limits
	// DueBy reports whether any game has its flag or its expiry by a time.
	DueBy func(ctx context.Context, t time.Time) (bool, error)
	// Reachable reports why players cannot connect, if they cannot. There is no heartbeat then. It may be nil.
	Reachable func() error
	Logger    *slog.Logger
}

// A Monitor keeps the heartbeat of one process, and records outages.
type Monitor struct {
	config  Config
	beating lock.Keyed
	// alive is the latest heartbeat of this process and saved the latest that is on disk, in Unix milliseconds.
	alive, saved atomic.Int64
	// failedCommits is the database's count of them at the latest saved heartbeat.
	failedCommits atomic.Int64
	// failing is whether the latest attempt to save one failed.
	failing atomic.Bool
}

// NewMonitor returns a monitor that has seen no heartbeat of this process.
func NewMonitor(config Config) *Monitor {
	return &Monitor{config: config}
}

// Guard returns facts that are gathered only after any outage is recorded.
func (m *Monitor) Guard(gather catalog.GameFacts) catalog.GameFacts {
	return func(ctx context.Context, g game.Game, actor string, now time.Time) (game.Facts, error) {
		if actor == "" { // a player's request has caught up already
			if err := m.config.Log.CatchUp(ctx); err != nil {
				return game.Facts{}, err
			}
		}
		if err := m.beatAfterGap(ctx, now); err != nil {
			return game.Facts{}, err
		}
		return gather(ctx, g, actor, now)
	}
}

// GuardClosing is [Monitor.Guard] for tournaments, so that no closing date takes effect before the outage that moves it is recorded.
func (m *Monitor) GuardClosing(gather catalog.TournamentFacts) catalog.TournamentFacts {
	return func(ctx context.Context, s tournament.State, actor string) (tournament.Facts, error) {
		if s.Plan.ClosesAt.IsZero() || s.Closed {
			return gather(ctx, s, actor)
		}
		if err := m.config.Log.CatchUp(ctx); err != nil {
			return tournament.Facts{}, err
		}
		if err := m.beatAfterGap(ctx, events.Now()); err != nil {
			return tournament.Facts{}, err
		}
		return gather(ctx, s, actor)
	}
}

// beatAfterGap records any outage before a time.
// One heartbeat serves all the commands that came before it, so even a very slow disk lets them through.
func (m *Monitor) beatAfterGap(ctx context.Context, before time.Time) error {
	if !m.mayHaveGap(before) {
		return nil
	}
	if err := m.beatIf(ctx, func() bool { return m.mayHaveGap(before) }); err != nil {
		return fmt.Errorf("%w: %w", events.ErrUnavailable, err)
	}
	return nil
}

// mayHaveGap reports whether there may be an outage before some time that the log does not have.
func (m *Monitor) mayHaveGap(before time.Time) bool {
	return m.wasDown() || before.Sub(time.UnixMilli(m.alive.Load())) > m.config.Limits.Stall
}

// wasDown reports whether the process has only just started, or has failed to write.
func (m *Monitor) wasDown() bool {
	return m.alive.Load() == 0 || m.failing.Load() || m.config.DB.FailedCommits() != m.failedCommits.Load()
}

// Unrecorded returns the outage that is under way or has just ended, if the log does not have it yet.
// A read counts it in, and so never has to wait for a write.
func (m *Monitor) Unrecorded() clock.Pauses {
	alive, now := m.alive.Load(), events.Now()
	if alive == 0 || now.Sub(time.UnixMilli(alive)) <= m.config.Limits.Outage {
		return nil
	}
	return clock.Pauses{{From: time.UnixMilli(alive).UTC(), Until: now}}
}

// Run beats until the context ends, and then once more, so that a stop is measured from when it began.
func (m *Monitor) Run(ctx context.Context) {
	ticker := time.NewTicker(m.config.Limits.Stall / beatsPerGap)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
		at := events.Now()
		saveIsDue := at.Sub(time.UnixMilli(m.saved.Load())).Abs() >= saveEvery
		// The nodes of a cluster save every heartbeat, since only a time in which none of them has one is an outage.
		if saveIsDue || m.config.Log.Shared() || m.mayHaveGap(at) || m.reachable() != nil || ctx.Err() != nil {
			m.Beat(context.WithoutCancel(ctx))
		} else {
			m.alive.Store(at.UnixMilli())
		}
	}
}

// Beat saves one heartbeat. A failure is only logged, since it becomes an outage.
func (m *Monitor) Beat(ctx context.Context) {
	_ = m.beatIf(ctx, func() bool { return true })
}

func (m *Monitor) beatIf(ctx context.Context, stillNeeded func() bool) error {
	unlock, err := m.beating.Lock(ctx, "")
	if err != nil {
		return err
	}
	defer unlock()
	if !stillNeeded() {
		return nil
	}
	err = m.beat(ctx)
	if err != nil && ctx.Err() != nil {
		return err
	}
	wasFailing := m.failing.Swap(err != nil)
	switch {
	case err != nil && !wasFailing:
		m.config.Logger.Error("the heartbeat cannot be stored", "error", err)
	case err == nil && wasFailing:
		m.config.Logger.Info("the heartbeat is stored again")
	}
	return err
}

func (m *Monitor) reachable() error {
	if m.config.Reachable == nil {
		return nil
	}
	return m.config.Reachable()
}

func (m *Monitor) beat(ctx context.Context) error {
	if err := m.reachable(); err != nil {
		return err
	}
	if err := m.config.Log.CatchUp(ctx); err != nil { // a heartbeat of any node shows that moves could be made
		return err
	}
	failedCommits := m.config.DB.FailedCommits()
	at := events.Now() // only now, since that wait may be the end of an outage
	if err := m.recordGap(ctx, at); err != nil {
		return err
	}
	if err := m.config.Log.SaveHeartbeat(ctx, at); err != nil {
		return err
	}
	m.saved.Store(at.UnixMilli())
	m.failedCommits.Store(failedCommits)
	m.alive.Store(at.UnixMilli()) // and not the present, since a write that has hung is an outage too
	return nil
}

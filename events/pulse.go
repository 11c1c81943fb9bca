package events

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/events/sqlite"
)

// beatsPerOutage is how many heartbeats in a row must be missed for an outage.
const beatsPerOutage = 5

// roomForAMove is more bytes than the pages that a move writes.
const roomForAMove = 96 << 10

// A Pulse commits a heartbeat, and records a long gap between two as an [Outage]. It asks nothing of
// the cause: a stop, a full disk, a jump of the machine's clock and a restored backup all look alike.
//
// It is also a [World], around another, that lets no game be judged while there is a gap to record.
type Pulse struct {
	world   World
	store   *Store
	outages *outages
	after   time.Duration
	log     *slog.Logger

	beating turns
	// failing keeps a fault that lasts from being logged at every beat.
	failing atomic.Bool
	// last is the latest heartbeat of this process, in Unix milliseconds.
	last atomic.Int64
}

// NewPulse returns a pulse for which a gap is an outage after some time. A store must have only one.
func NewPulse(store *Store, world World, after time.Duration, log *slog.Logger) *Pulse {
	return &Pulse{world: world, store: store, outages: newOutages(store, after), after: after, log: log}
}

// Facts implements [World].
func (p *Pulse) Facts(ctx context.Context, g game.Game, actor string, now time.Time) (game.Facts, error) {
	if actor == "" { // a player's request has caught up already
		if err := p.store.CatchUp(ctx); err != nil {
			return game.Facts{}, err
		}
	}
	if p.lapsed() {
		if err := p.beatIf(ctx, p.lapsed); err != nil {
			return game.Facts{}, fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
	}
	return p.world.Facts(ctx, g, actor, now)
}

func (p *Pulse) lapsed() bool {
	return now().Sub(time.UnixMilli(p.last.Load())) > p.after
}

// Unrecorded returns the outage that is under way or has just ended, if the log does not have it yet.
// A read counts it in, and so never has to wait for a write.
func (p *Pulse) Unrecorded() clock.Pauses {
	if last := p.last.Load(); last != 0 && p.lapsed() {
		return clock.Pauses{{From: time.UnixMilli(last).UTC(), Until: now()}}
	}
	return nil
}

// Run beats until the context ends, and then once more, so that a stop is measured from when it began.
func (p *Pulse) Run(ctx context.Context) {
	ticker := time.NewTicker(p.after / beatsPerOutage)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
		p.Beat(context.WithoutCancel(ctx))
	}
}

// Beat commits one heartbeat. A failure is only logged: if it lasts, it is an outage.
func (p *Pulse) Beat(ctx context.Context) {
	err := p.beatIf(ctx, func() bool { return true })
	if failed := p.failing.Swap(err != nil); err != nil && !failed {
		p.log.Error("the heartbeat cannot be stored", "error", err)
	} else if err == nil && failed {
		p.log.Info("the heartbeat is stored again")
	}
}

func (p *Pulse) beatIf(ctx context.Context, stillNeeded func() bool) error {
	done, err := p.beating.take(ctx, "")
	if err != nil {
		return err
	}
	defer done()
	if !stillNeeded() {
		return nil
	}
	if err := p.store.CatchUp(ctx); err != nil { // a beat of any node shows that moves could be made
		return err
	}
	at := now() // only now, since that wait may be the end of an outage
	if err := p.recordGap(ctx, at); err != nil {
		return err
	}
	if err := p.store.keeper.beat(ctx, at); err != nil {
		return err
	}
	p.last.Store(at.UnixMilli())
	return nil
}

func (s *Store) storeBeat(ctx context.Context, tx *sqlite.Conn, at time.Time) error {
	// On a disk that is all but full, a bare heartbeat still fits where a move does not.
	var padding []byte
	if failed := tx.Rollbacks(); failed != s.rollbacks {
		s.rollbacks, padding = failed, bytes.Repeat([]byte{1}, roomForAMove)
	}
	// A beat that was held up on its way replaces no later one, unless that lies ahead because the clock has been set back.
	_, err := tx.Exec(ctx, `REPLACE INTO heartbeat VALUES (1, max(?1, coalesce((SELECT at FROM heartbeat WHERE at <= ?2), ?1)), ?3)`,
		at.UnixMilli(), now().UnixMilli(), padding)
	return err
}

func (p *Pulse) recordGap(ctx context.Context, at time.Time) error {
	// A record soon after the heartbeat shows that the server was still alive. A later one may have come after the gap.
	alive, err := sqlite.One(ctx, p.store.db.Readers, sqlite.Column[int64], `SELECT coalesce(max(at), ?1) FROM (SELECT at FROM heartbeat
		UNION ALL SELECT max(at) FROM records WHERE at <= min(?1, coalesce((SELECT at + ?2 FROM heartbeat), ?1)))`,
		at.UnixMilli(), p.after.Milliseconds())
	if err != nil {
		return err
	}
	switch gap := (clock.Pause{From: time.UnixMilli(alive).UTC(), Until: at}); {
	case gap.Until.Sub(gap.From) > p.after:
		if _, err = p.outages.Run(ctx, outagesID, gap, Origin{}); err == nil {
			p.log.Warn("an outage is given back to every clock", "from", gap.From, "until", gap.Until)
		}
	case gap.From.Sub(now()) > p.after:
		// If a jump ahead is being mended, its outage has to end here, or no clock would run until that day.
		if _, err = p.outages.Run(ctx, outagesID, clock.Pause{From: at, Until: at}, Origin{}); err == nil {
			p.log.Warn("the machine's clock has been set back", "from", gap.From, "to", gap.Until)
		}
	}
	return err
}

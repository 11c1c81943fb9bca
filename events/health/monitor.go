package health

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/trouble"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/retry"
)

const (
	lookEvery = time.Minute
	// catchUpWithin is how long a server that has been stopped gets to make its backup and renew its certificate.
	catchUpWithin = time.Hour
	// endAfter is how long all must be well for a spell to be over, so that a fault that comes and goes is one spell.
	endAfter = 12 * time.Hour
)

// A Monitor reports a machine's troubles to the log, which has the directors notified. Every node of a cluster runs its own.
type Monitor struct {
	Machine Machine
	Runner  *catalog.TroubleRunner
	// Directors returns their ids. Nothing is reported while there are none, since the first would then never hear of it.
	Directors func(context.Context) ([]string, error)
	Log       *slog.Logger
}

// A finding is how one kind of trouble stands. Between bad and well lies what neither begins a spell nor ends one.
type finding struct {
	kind      trouble.Kind
	bad, well bool
}

// Run looks at the machine until the context ends.
func (m Monitor) Run(ctx context.Context) {
	started, wellSince := time.Now(), map[trouble.Kind]time.Time{}
	for retry.Wait(ctx, lookEvery) {
		var err error
		for _, found := range m.findings(time.Since(started) >= catchUpWithin) {
			if !found.well || wellSince[found.kind].IsZero() {
				wellSince[found.kind] = time.Now()
			}
			t := trouble.Trouble{Kind: found.kind, Node: m.Machine.Node}
			if found.bad {
				err = errors.Join(err, m.give(ctx, trouble.Report(t)))
			} else if time.Since(wellSince[found.kind]) >= endAfter {
				err = errors.Join(err, m.give(ctx, trouble.End(t)))
			}
		}
		if err != nil && ctx.Err() == nil {
			m.Log.Error("the state of the disks, the backups or the certificate cannot be recorded for the directors", "error", err)
		}
	}
}

func (m Monitor) findings(caughtUp bool) []finding {
	backups, disks, certificate := m.Machine.Backups.Status(), m.Machine.Disks(), m.Machine.Certificate()
	failing := backups.Failure != nil && !m.Machine.Backups.Paused
	// An operator's own certificate that has expired either lets nobody in, or is shown only to a proxy that does not mind.
	expiring := certificate.RenewalOverdue() && (certificate.Automatic || time.Now().Before(certificate.ExpiresAt))
	return []finding{
		{trouble.BackupFailing, failing || backups.Overdue && caughtUp, !failing && !backups.Overdue},
		{trouble.DiskLow, slices.ContainsFunc(disks, Disk.Low), !slices.ContainsFunc(disks, func(d Disk) bool { return !d.ample() })},
		{trouble.CertificateExpiring, expiring && caughtUp, !expiring},
	}
}

// give runs a command only if it has something to record, since in a cluster even one that has not is a round trip.
func (m Monitor) give(ctx context.Context, command trouble.Command) error {
	state, err := m.Runner.State(ctx, catalog.TroublesID)
	if err != nil || len(trouble.Decide(state, command, time.Now())) == 0 {
		return err
	}
	if directors, err := m.Directors(ctx); err != nil || len(directors) == 0 {
		return err
	}
	_, err = m.Runner.Run(ctx, catalog.TroublesID, command, events.Metadata{})
	return err
}

package backup

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/turnpost/turnpost/events/retry"
)

// retryAfter is how soon a failed backup is tried again, and how long the schedule sleeps at most.
const retryAfter = 10 * time.Minute

var lastBackup = promauto.NewGauge(prometheus.GaugeOpts{
	Name: "turnpost_last_backup_timestamp_seconds", Help: "When the newest scheduled backup was made.",
})

// A Schedule backs up a data directory at an interval, and keeps a number of the newest backups.
// The files are its only state, so a restart neither skips nor repeats a backup.
type Schedule struct {
	Data      string
	Directory Directory
	Every     time.Duration
	Keep      int
	// Paused makes no backups, and still deletes those that expire.
	Paused bool
	Log    *slog.Logger

	// failure is the error of the latest round, which may be nil.
	failure atomic.Pointer[error]
}

// Run keeps to the schedule until the context ends.
func (s *Schedule) Run(ctx context.Context) {
	for ctx.Err() == nil {
		if err := s.removeOld(); err != nil {
			s.Log.Error("old backups cannot be deleted", "error", err)
		}
		wait, err := s.backUpIfDue(ctx)
		s.failure.Store(&err)
		if err != nil && ctx.Err() == nil {
			s.Log.Error("the scheduled backup failed, and will be tried again", "error", err)
			wait = s.Every
		}
		retry.Wait(ctx, min(wait, retryAfter))
	}
}

// removeOld deletes expired backups that no new backup will replace, so that erased accounts do not stay in them.
// It also deletes the oldest backups if the disk is nearly full.
func (s *Schedule) removeOld() error {
	age := time.Duration(s.Keep) * s.Every
	if s.Paused {
		if err := s.Directory.removeExpired(age); err != nil {
			return err
		}
	} else if !s.Directory.HoldsBackups() {
		return nil // those in the data directory are then all that there are
	}
	_ = s.Directory.makeRoom(0) // a disk that is too full shows when the next is made
	former := Within(s.Data)
	if former.is(s.Directory) {
		return nil
	}

	return former.removeExpired(age)
}

func (s *Schedule) backUpIfDue(ctx context.Context) (wait time.Duration, err error) {
	if s.Paused {
		return retryAfter, nil
	}
	now := time.Now().UTC()
	made, err := s.Directory.scheduled(now)
	if err != nil {
		return 0, err
	}
	if len(made) > 0 {
		newest := made[len(made)-1].at
		lastBackup.Set(float64(newest.Unix()))
		// A new club is set up in its first hours, and its first backup is empty. So the pauses begin at an hour, and double.
		pause := min(s.Every, max(time.Hour, newest.Sub(made[0].at)))
		if len(made) >= s.Keep {
			pause = s.Every
		}
		if wait := newest.Add(pause).Sub(now); wait > 0 {
			return wait, nil
		}
	}
	path, err := s.Directory.backUp(ctx, s.Data, now.Format(timeLayout))
	if err != nil {
		return 0, err
	}
	s.Log.Info("made a backup", "file", path)
	made = append(made, file{at: now.Truncate(time.Second)})
	// A backup from before a migration expires with the scheduled ones of its age, so that erased accounts stay no longer in it.
	expired := made[:max(0, len(made)-s.Keep)]
	return 0, s.Directory.remove(func(old file) bool { return len(expired) > 0 && old.at.Before(made[len(expired)].at) })
}

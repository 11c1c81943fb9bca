package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/retry"
)

const (
	// backupName is the layout of a scheduled backup's name. Files with other names are left alone.
	backupName = "turnpost-20060102T150405Z.backup"
	// backupRetry is how soon a failed backup is tried again, and how long the schedule sleeps at most.
	backupRetry = 10 * time.Minute
)

var lastBackup = promauto.NewGauge(prometheus.GaugeOpts{
	Name: "turnpost_last_backup_timestamp_seconds", Help: "When the newest scheduled backup was made.",
})

type backupFlags struct {
	BackupDir   string        `placeholder:"DIR" help:"Make scheduled backups in this directory, which must be outside the data directory."`
	BackupEvery time.Duration `default:"24h" placeholder:"DURATION" help:"The time between scheduled backups (default: ${default})."`
	BackupKeep  int           `default:"14" placeholder:"N" help:"How many scheduled backups to keep (default: ${default})."`
}

func (f backupFlags) check() error {
	switch {
	case f.BackupEvery < time.Second:
		return fmt.Errorf("--backup-every must be 1s or more, not %s", f.BackupEvery)
	case f.BackupKeep < 1:
		return fmt.Errorf("--backup-keep must be 1 or more, not %d", f.BackupKeep)
	}
	return nil
}

// requireData keeps a server that has lost its data, as to a volume that is not mounted, from replacing good backups with empty ones.
func (f backupFlags) requireData(data string) error {
	if f.BackupDir == "" || events.Holds(data) {
		return nil
	}
	// A directory that is missing holds none, and any other fault shows when the first is made.
	if made, _, _ := f.listBackups(); len(made) > 0 {
		return fmt.Errorf(`%s holds no data, but %s holds backups; run "turnpost restore", or move them away to start anew`, data, f.BackupDir)
	}
	return nil
}

// makeBackupDir refuses a directory that would be lost together with the data, also by way of a link.
func (f backupFlags) makeBackupDir(data string) error {
	if err := os.MkdirAll(f.BackupDir, 0o700); err != nil {
		return fmt.Errorf("make the directory of --backup-dir: %w", err)
	}
	backups, backupsErr := realPath(f.BackupDir)
	data, dataErr := realPath(data)
	if err := errors.Join(backupsErr, dataErr); err != nil {
		return err
	}
	if within, err := filepath.Rel(data, backups); err == nil && filepath.IsLocal(within) {
		return fmt.Errorf("--backup-dir must be outside the data directory %s, and best on another disk", data)
	}
	return nil
}

func realPath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// keepBackups runs the schedule until the context ends. The files are its only state, so a restart neither skips nor repeats one.
func (f backupFlags) keepBackups(ctx context.Context, data string, log *slog.Logger) {
	for ctx.Err() == nil {
		wait, err := f.backUpIfDue(ctx, data, log)
		if err != nil && ctx.Err() == nil {
			log.Error("the scheduled backup failed, and will be tried again", "error", err)
			wait = f.BackupEvery
		}
		retry.Wait(ctx, min(wait, backupRetry))
	}
}

func (f backupFlags) backUpIfDue(ctx context.Context, data string, log *slog.Logger) (wait time.Duration, err error) {
	if err := f.makeBackupDir(data); err != nil { // it may have been removed since the start
		return 0, err
	}
	now := time.Now().UTC()
	made, unfinished, err := f.listBackups()
	for _, name := range unfinished {
		err = errors.Join(err, os.Remove(filepath.Join(f.BackupDir, name)))
	}
	if err != nil {
		return 0, err
	}
	made = slices.DeleteFunc(made, now.Before) // one dated later, by a wrong clock, must not hold up the next
	if n := len(made); n > 0 {
		lastBackup.Set(float64(made[n-1].Unix()))
		if wait := made[n-1].Add(f.BackupEvery).Sub(now); wait > 0 {
			return wait, nil
		}
	}
	file := filepath.Join(f.BackupDir, now.Format(backupName))
	if err := events.Backup(ctx, data, file); err != nil {
		return 0, err
	}
	log.Info("made a backup", "file", file)
	for _, old := range made[:max(0, len(made)+1-f.BackupKeep)] {
		err = errors.Join(err, os.Remove(filepath.Join(f.BackupDir, old.Format(backupName))))
	}
	return 0, err
}

// listBackups returns when the backups were made, oldest first, and the names of what killed ones have left.
func (f backupFlags) listBackups() (made []time.Time, unfinished []string, err error) {
	entries, err := os.ReadDir(f.BackupDir)
	for _, entry := range entries {
		if at, other := time.Parse(backupName, entry.Name()); other == nil {
			made = append(made, at)
		} else if left, _ := filepath.Match(".turnpost-*Z.backup.unfinished-*", entry.Name()); left {
			unfinished = append(unfinished, entry.Name())
		}
	}
	return made, unfinished, err
}

package serve

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/turnpost/turnpost/cmd/turnpost/app"
	"github.com/turnpost/turnpost/cmd/turnpost/internal/flags"
	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/sqlite"
)

type backupFlags struct {
	flags.Backups
	BackupEvery time.Duration `default:"24h" placeholder:"DURATION" help:"The time between scheduled backups (default: ${default})."`
	BackupKeep  int           `default:"14" placeholder:"N" help:"How many scheduled backups to keep (default: ${default})."`
	NoBackups   bool          `help:"Make no scheduled backups, as where something else runs turnpost backup."`

	AllowBackupDownload bool `help:"Let directors download the last backup, which holds every secret of the server."`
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

func (f backupFlags) schedule(data string, log *slog.Logger) *backup.Schedule {
	return &backup.Schedule{
		Data: data, Directory: f.BackupDirectory(data), Every: f.BackupEvery, Keep: f.BackupKeep, Paused: f.NoBackups, Log: log,
	}
}

// backupTasks returns those that keep the backups and the list beside them.
func (f backupFlags) backupTasks(
	ctx context.Context, db *sqlite.DB, list *backup.AccountList, schedule *backup.Schedule,
) ([]app.Task, error) {
	// A full disk must not stop the start. But if the operator has named a directory that cannot be made, the name is likely wrong.
	if err := list.Directory.Make(); err != nil && f.BackupDir != "" {
		return nil, err
	}
	list.Update(ctx)
	if err := noteBackupDirectory(ctx, db, backup.Directory(flags.Absolute(string(list.Directory)))); err != nil {
		list.Log.Error("the directory of backups cannot be noted, so a restore may need --backup-dir", "error", err)
	}
	return []app.Task{list.Run, schedule.Run}, nil
}

// noteBackupDirectory lets a restore find the directory from every backup, be that earlier or later.
func noteBackupDirectory(ctx context.Context, db *sqlite.DB, directory backup.Directory) error {
	former, _, err := backup.NotedDirectory(ctx, db)
	if err != nil || former == directory {
		return err
	}
	return errors.Join(directory.Succeed(former), backup.NoteDirectory(db, directory))
}

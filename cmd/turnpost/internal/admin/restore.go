package admin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/turnpost/turnpost/cmd/turnpost/app"
	"github.com/turnpost/turnpost/cmd/turnpost/internal/flags"
	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/store"
	"github.com/turnpost/turnpost/projections"
)

// Restore is turnpost restore.
type Restore struct {
	flags.DataDir
	flags.Backups
	RevokeTokens bool   `hidden:"" help:"Every restore ends all tokens, so this changes nothing."`
	File         string `arg:"" help:"A backup."`
}

// Run runs the command.
func (c *Restore) Run(ctx context.Context, out io.Writer) error {
	var report strings.Builder
	progress := newMeter()
	defer progress.clear()
	projector := projections.New()
	err := backup.Restore(ctx, c.File, c.Data, meteredProjector{projector, progress}, func(s *store.Store) error {
		return c.prepare(ctx, s, projector, progress, &report)
	})
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	_, err = io.WriteString(out, report.String())
	return err
}

func (c *Restore) prepare(ctx context.Context, s *store.Store, projector *projections.Projector, progress *meter, report io.Writer) error {
	tally, err := progress.audit(ctx, s)
	if err != nil {
		return fmt.Errorf("the log in %s is not whole, so use an earlier backup: %w", c.File, err)
	}
	// This also finds records that the log has lost. Read models that merely differ are mended by it.
	err = projector.RebuildAndCompare(ctx, s)
	if errors.Is(err, projections.ErrOutdated) {
		_, err = s.Rebuild(ctx)
	}
	if err != nil && !errors.Is(err, projections.ErrDiffer) {
		return err
	}
	changes, lists, err := c.readAccessChanges(ctx, s, report)
	if err != nil {
		return err
	}
	if err := backup.NoteDirectory(s.DB(), ""); err != nil { // that one may be in use by the server that made the backup
		return err
	}
	done, err := app.SecureRestore(ctx, s, projector, changes.List())
	if err != nil {
		return err
	}
	fmt.Fprintf(report, "The backup is whole, and is restored to %s. %s\nIts last record is from %s. All that came after is lost.\n",
		c.Data, describe(tally), done.BackupAt.Format(time.RFC3339))
	fmt.Fprintf(report, "Every token, link and invitation code is ended, and every player is told. Games with new dice: %d.\n",
		done.Reseeded)
	fmt.Fprintf(report, "Registration is now: %s.\n", done.Registration)
	if len(lists) == 0 {
		fmt.Fprint(report, "No accounts.jsonl was found, "+
			"so erasures, new passwords, dismissals, suspensions, mutes and cleared texts after the backup are undone.\n"+
			"If you have the server's directory of backups, restore again and name it with --backup-dir.\n")
		return nil
	}
	fmt.Fprintf(report, "Done again, by the list in %s:\n"+
		"  erasures: %d, passwords: %d, roles: %d, changes of address: %d, of webhooks: %d.\n",
		strings.Join(lists, " and "), done.Redone[backup.AccessErased], done.Redone[backup.AccessPassword],
		done.Redone[backup.AccessRole], done.Redone[backup.AccessEmail], done.Redone[backup.AccessWebhooks])
	fmt.Fprintf(report, "  mutes: %d, cleared texts: %d.\n", done.Redone[backup.AccessMute], done.Cleared())
	return nil
}

// readAccessChanges reads the lists wherever the server may have kept one, and returns the directories that had one.
// A player's id follows from the server's own key, so another server's list names no one here.
func (c *Restore) readAccessChanges(ctx context.Context, s *store.Store, report io.Writer) (backup.AccessChanges, []string, error) {
	noted, isNoted, err := backup.NotedDirectory(ctx, s.DB())
	if err != nil {
		return nil, nil, err
	}
	movedAside := filepath.Clean(c.Data) + ".old"
	named := []backup.Directory{backup.Directory(filepath.Dir(c.File)), c.BackupDirectory(c.Data)}
	directories := append(slices.Clone(named), backup.Within(movedAside))
	if isNoted {
		directories = append(directories, noted)
	}
	changes := backup.AccessChanges{}
	var lists []string
	for i := 0; i < len(directories); i++ { // the list grows
		directory := directories[i]
		if next, moved := directory.Successor(); moved && !slices.Contains(directories, next) {
			directories = append(directories, next)
		}
		found, err := directory.ReadAccessChanges(changes)
		if err != nil && slices.Contains(named, directory) {
			return nil, nil, err
		}
		if err != nil { // it may be on the very disk that has failed
			fmt.Fprintf(report, "A list cannot be read whole: %s.\n", err)
		}
		if path := flags.Absolute(string(directory)); found && !slices.Contains(lists, path) {
			lists = append(lists, path)
		}
	}
	return changes, lists, nil
}

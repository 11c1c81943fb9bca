// Package backup makes and restores backups. It makes them on a schedule and before a migration, and deletes old ones.
// Beside the backups it keeps a list of erasures and other changes of access, which a restore applies again.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/turnpost/turnpost/events/backup/disk"
)

const timeLayout = "20060102T150405Z"

// Files with other names than these are left alone.
var (
	backupName     = regexp.MustCompile(`^turnpost-(\d{8}T\d{6}Z)(?:-(format\d+))?\.backup$`)
	unfinishedName = regexp.MustCompile(`^\.turnpost-\d{8}T\d{6}Z(-format\d+)?\.backup\.unfinished-`)
)

// spareRoom is what backups leave free on their disk, which may be the one that the games are on. It is twice what the WAL may take.
const spareRoom = 128 << 20

// ErrNoRoom is the failure of a backup whose disk is full.
var ErrNoRoom = errors.New("too full for a backup")

// A Directory is the path of a directory of backups.
type Directory string

// Within returns the directory that a server uses unless it is given another.
func Within(data string) Directory {
	return Directory(filepath.Join(data, "backups"))
}

// A file is a backup that the server has made.
type file struct {
	path string
	at   time.Time
	// format is set in one that was made before a migration.
	format string
}

// list returns the backups, oldest first, and the paths of the unfinished files that interrupted backups have left.
func (d Directory) list() (made []file, unfinished []string, err error) {
	entries, err := os.ReadDir(string(d))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	for _, entry := range entries {
		path := filepath.Join(string(d), entry.Name())
		if unfinishedName.MatchString(entry.Name()) {
			unfinished = append(unfinished, path)
		}
		if parts := backupName.FindStringSubmatch(entry.Name()); parts != nil {
			if at, err := time.Parse(timeLayout, parts[1]); err == nil {
				made = append(made, file{path: path, at: at, format: parts[2]})
			}
		}
	}
	return made, unfinished, err
}

// HoldsBackups reports whether the directory has any backup that a server has made.
func (d Directory) HoldsBackups() bool {
	made, _, _ := d.list() // a directory that cannot be read shows when the first is made
	return len(made) > 0
}

// Make makes the directory if need be.
func (d Directory) Make() error {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return fmt.Errorf("make the directory for backups, which --backup-dir can move: %w", err)
	}
	return nil
}

// BackUpBeforeMigration backs up a data directory that is about to be migrated, so that the older program can restore it.
// It returns the backup's path, and false if there is nothing to migrate.
func (d Directory) BackUpBeforeMigration(ctx context.Context, data string) (path string, made bool, err error) {
	err = beforeMigration(ctx, data, func(stored int64) error {
		format := fmt.Sprintf("format%d", stored)
		path, err = d.backUp(ctx, data, time.Now().UTC().Format(timeLayout)+"-"+format)
		if err != nil {
			return fmt.Errorf("the data must be migrated, and is left as it is since it cannot be backed up first: %w", err)
		}
		made = true
		// A start that fails again and again must not fill the disk.
		return d.remove(func(old file) bool { return old.format == format && old.path != path })
	})
	return path, made, err
}

func (d Directory) backUp(ctx context.Context, data, name string) (path string, err error) {
	if err := d.Make(); err != nil {
		return "", err
	}
	size, err := storeSize(data)
	if err != nil {
		return "", err
	}
	if err := d.makeRoom(size); err != nil {
		return "", err
	}
	path = filepath.Join(string(d), "turnpost-"+name+".backup")
	return path, Write(ctx, data, path)
}

// makeRoom deletes the oldest backups if that gives room for some bytes beside [spareRoom], but never the newest.
func (d Directory) makeRoom(size int64) error {
	if err := d.remove(func(file) bool { return false }); err != nil {
		return err
	}
	space, err := disk.SpaceAt(string(d))
	if err != nil {
		return err
	}
	made, _, err := d.list()
	if err != nil {
		return err
	}
	lacking := size + spareRoom - space.Free
	var oldest []file
	for _, old := range made[:max(0, len(made)-1)] {
		if info, err := os.Stat(old.path); err == nil && lacking > 0 {
			oldest = append(oldest, old)
			lacking -= info.Size()
		}
	}
	if lacking > 0 {
		return fmt.Errorf("the disk of %s is %w; make %d MiB of room, or name another disk with --backup-dir", d, ErrNoRoom, lacking>>20+1)
	}
	return d.remove(func(old file) bool { return slices.Contains(oldest, old) })
}

// removeExpired deletes the backups that are older than some age.
func (d Directory) removeExpired(age time.Duration) error {
	return d.remove(func(old file) bool { return time.Since(old.at) > age })
}

func (d Directory) is(other Directory) bool {
	one, oneErr := os.Stat(string(d))
	another, otherErr := os.Stat(string(other))
	return oneErr == nil && otherErr == nil && os.SameFile(one, another)
}

// remove deletes the chosen backups, and all unfinished files.
func (d Directory) remove(chosen func(file) bool) error {
	made, paths, err := d.list()
	for _, old := range made {
		if chosen(old) {
			paths = append(paths, old.path)
		}
	}
	for _, path := range paths {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

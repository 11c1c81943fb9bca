package backup

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/turnpost/turnpost/events/retry"
)

// accountsFile has a line of JSON for each change.
const accountsFile = "accounts.jsonl"

// AccessChanges holds the latest change of each kind, for each [AccessChange.Subject].
type AccessChanges map[string]map[AccessKind]AccessChange

// add keeps the later of two changes of a kind. An erasure removes all the player's earlier changes.
func (all AccessChanges) add(change AccessChange) {
	own := all[change.Subject()]
	if own == nil {
		own = map[AccessKind]AccessChange{}
		all[change.Subject()] = own
	}
	if known, found := own[change.Kind]; !found || !change.At.Before(known.At) {
		own[change.Kind] = change
	}
	erasure, erased := own[AccessErased]
	if !erased {
		return
	}
	maps.DeleteFunc(own, func(kind AccessKind, c AccessChange) bool {
		return kind != AccessErased && !c.At.After(erasure.At)
	})
}

// List returns them by subject and kind.
func (all AccessChanges) List() []AccessChange {
	var list []AccessChange
	for _, subject := range slices.Sorted(maps.Keys(all)) {
		for _, kind := range slices.Sorted(maps.Keys(all[subject])) {
			list = append(list, all[subject][kind])
		}
	}
	return list
}

func (d Directory) accountsPath() string {
	return filepath.Join(string(d), accountsFile)
}

// ReadAccessChanges adds the changes in the directory's list to into, and reports whether the directory has a list.
func (d Directory) ReadAccessChanges(into AccessChanges) (found bool, err error) {
	content, err := os.ReadFile(d.accountsPath())
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	number := 0
	for line := range bytes.Lines(bytes.TrimPrefix(content, []byte("\uFEFF"))) {
		number++
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var change AccessChange
		err := json.Unmarshal(line, &change)
		if err != nil || change.Subject() == "" || change.At.IsZero() || change.Kind == "" {
			return true, fmt.Errorf("line %d of %s is damaged; mend or delete that line", number, d.accountsPath())
		}
		into.add(change)
	}
	return true, nil
}

// movedFile is left in a backup directory that is no longer used. It has the path of the new one, where the current list is.
const movedFile = "moved-to.txt"

// Succeed records in the former backup directory that d replaces it, and deletes the former's list, which would go stale.
func (d Directory) Succeed(former Directory) error {
	if _, err := os.Stat(string(former)); errors.Is(err, fs.ErrNotExist) || former.is(d) {
		return nil
	}
	if err := os.WriteFile(filepath.Join(string(former), movedFile), []byte(d+"\n"), 0o600); err != nil {
		return err
	}
	return removeIfThere(former.accountsPath())
}

// Successor returns the directory that has succeeded this one, if one has.
func (d Directory) Successor() (Directory, bool) {
	path, err := os.ReadFile(filepath.Join(string(d), movedFile))
	return Directory(bytes.TrimSpace(path)), err == nil
}

func removeIfThere(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (d Directory) writeAccessChanges(all AccessChanges) error {
	var content bytes.Buffer
	for _, change := range all.List() {
		if err := json.NewEncoder(&content).Encode(change); err != nil {
			return err
		}
	}
	if err := d.Make(); err != nil {
		return err
	}
	draft := filepath.Join(string(d), "."+accountsFile+".unfinished")
	defer os.Remove(draft)
	if err := os.WriteFile(draft, content.Bytes(), 0o600); err != nil {
		return err
	}
	return putInPlace(draft, d.accountsPath())
}

// An AccountList keeps the list in a directory up to date with the log. Its fields are to be set before any method is called.
type AccountList struct {
	Directory Directory
	// ChangesAfter returns each player's latest changes that follow a position in the log, and the position of the last.
	ChangesAfter func(ctx context.Context, position int64) ([]AccessChange, int64, error)
	Log          *slog.Logger

	mu     sync.Mutex
	listed int64
}

// Run updates the list each minute, for changes that came through another node or could not be written at once.
func (l *AccountList) Run(ctx context.Context) {
	for retry.Wait(ctx, time.Minute) {
		l.Update(ctx)
	}
}

// Update lists what has changed. A failure is only logged, since it must not stop an erasure, and is tried again.
func (l *AccountList) Update(ctx context.Context) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.update(ctx); err != nil && ctx.Err() == nil {
		l.Log.Error("the list of erased accounts beside the backups cannot be written, and will be tried again", "error", err)
	}
}

func (l *AccountList) update(ctx context.Context) error {
	// A directory that is in use has no successor, whatever a server on a copy of the data has left there.
	if err := removeIfThere(filepath.Join(string(l.Directory), movedFile)); err != nil {
		return err
	}
	_, statErr := os.Stat(l.Directory.accountsPath())
	if statErr != nil {
		l.listed = 0
	}
	changes, last, err := l.ChangesAfter(ctx, l.listed)
	if err != nil || len(changes) == 0 && statErr == nil {
		return err
	}
	all := AccessChanges{}
	if _, err := l.Directory.ReadAccessChanges(all); err != nil {
		return err
	}
	for _, change := range changes {
		all.add(change)
	}
	if err := l.Directory.writeAccessChanges(all); err != nil {
		return err
	}
	l.listed = last
	return nil
}

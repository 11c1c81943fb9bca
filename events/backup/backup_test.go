package backup_test

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/internal/check"
	"github.com/turnpost/turnpost/events/internal/logtest"
	"github.com/turnpost/turnpost/events/store"
)

func wantFiles(t *testing.T, directory backup.Directory, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(string(directory))
	check.NoError(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, want) {
		t.Errorf("found %q, want %q", names, want)
	}
}

func TestTheScheduleKeepsTheNewestAndOutlastsARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data, directory := t.TempDir(), backup.Directory(t.TempDir())
		s, err := store.Open(t.Context(), data, &logtest.Ledger{})
		check.NoError(t, err)
		defer s.Close()
		const beforeMigration = "turnpost-20000101T000000Z-format4.backup"
		for _, name := range []string{"mine.backup", beforeMigration, ".turnpost-19990101T000000Z.backup.unfinished-1"} {
			check.NoError(t, os.WriteFile(filepath.Join(string(directory), name), nil, 0o600))
		}
		run := func() {
			ctx, stop := context.WithTimeout(t.Context(), 100*time.Minute)
			defer stop()
			schedule := backup.Schedule{Data: data, Directory: directory, Every: time.Hour, Keep: 2, Log: slog.New(slog.DiscardHandler)}
			schedule.Run(ctx)
		}
		run()
		wantFiles(t, directory, "mine.backup", beforeMigration, "turnpost-20000101T000000Z.backup", "turnpost-20000101T010000Z.backup")
		run()
		wantFiles(t, directory, "mine.backup", "turnpost-20000101T020000Z.backup", "turnpost-20000101T030000Z.backup")
	})
}

func TestABackupThatWouldFillTheDiskIsNotMadeAndCostsNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data, directory := t.TempDir(), backup.Directory(t.TempDir())
		old := []string{"turnpost-19990101T000000Z.backup", "turnpost-19990102T000000Z.backup"}
		for _, name := range old {
			check.NoError(t, os.WriteFile(filepath.Join(string(directory), name), []byte("old"), 0o600))
		}
		unfinished := filepath.Join(string(directory), ".turnpost-19990103T000000Z.backup.unfinished-1")
		check.NoError(t, os.WriteFile(unfinished, []byte("killed"), 0o600))
		database := filepath.Join(data, "turnpost.db")
		check.NoError(t, os.WriteFile(database, nil, 0o600))
		if err := os.Truncate(database, 15<<40); err != nil {
			t.Skip("this file system has no sparse files")
		}
		var log strings.Builder
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		logger := slog.New(slog.NewTextHandler(&log, nil))
		schedule := backup.Schedule{Data: data, Directory: directory, Every: time.Hour, Keep: 1, Log: logger}
		schedule.Run(ctx)
		wantFiles(t, directory, old...)
		if !strings.Contains(log.String(), "too full for a backup") {
			t.Errorf("the log has %q", log.String())
		}
	})
}

func TestBackupsThatNoNewOneReplacesExpireToo(t *testing.T) {
	for _, paused := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			data, named := t.TempDir(), backup.Directory(t.TempDir())
			s, err := store.Open(t.Context(), data, &logtest.Ledger{})
			check.NoError(t, err)
			defer s.Close()
			const old = "turnpost-20000101T000000Z-format4.backup"
			for _, directory := range []backup.Directory{backup.Within(data), named} {
				check.NoError(t, directory.Make())
				check.NoError(t, os.WriteFile(filepath.Join(string(directory), old), nil, 0o600))
			}
			run := func() {
				ctx, stop := context.WithTimeout(t.Context(), 100*time.Minute)
				defer stop()
				log := slog.New(slog.DiscardHandler)
				schedule := backup.Schedule{Data: data, Directory: named, Every: time.Hour, Keep: 2, Paused: paused, Log: log}
				schedule.Run(ctx)
			}
			run()
			wantFiles(t, backup.Within(data), old)
			run()
			wantFiles(t, backup.Within(data))
			if paused {
				wantFiles(t, named)
			}
		})
	}
}

func TestTheListKeepsEachPlayersLatestChangeAndIsWrittenAgainIfItIsLost(t *testing.T) {
	at := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	log := []backup.AccessChange{
		{Player: "anna", Kind: backup.AccessPassword, At: at, PasswordHash: "first"},
		{Player: "bob", Kind: backup.AccessPassword, At: at, PasswordHash: "second"},
	}
	list := &backup.AccountList{
		Directory: backup.Directory(filepath.Join(t.TempDir(), "new")), Log: slog.Default(),
		ChangesAfter: func(_ context.Context, position int64) ([]backup.AccessChange, int64, error) {
			return log[position:], int64(len(log)), nil
		},
	}
	list.Update(t.Context())
	log = append(log, backup.AccessChange{Player: "anna", Kind: backup.AccessErased, At: at.Add(time.Hour)})
	const want = `{"player":"anna","kind":"erased","at":"2027-01-01T01:00:00Z"}` + "\n" +
		`{"player":"bob","kind":"password","at":"2027-01-01T00:00:00Z","password_hash":"second"}` + "\n"
	file := filepath.Join(string(list.Directory), "accounts.jsonl")
	for range 2 {
		list.Update(t.Context())
		if got, err := os.ReadFile(file); err != nil || string(got) != want {
			t.Errorf("the list is %q, %v", got, err)
		}
		check.NoError(t, os.Remove(file))
	}

	check.NoError(t, os.WriteFile(file, []byte("\uFEFF"+strings.ReplaceAll(want, "\n", "\r\n\r\n")+`{"player":"carl"}`), 0o600))
	read := backup.AccessChanges{}
	if _, err := list.Directory.ReadAccessChanges(read); len(read) != 2 || err == nil || !strings.Contains(err.Error(), "line 5") {
		t.Errorf("a list that an editor has saved, with a bad last line, gives %v and %v", read, err)
	}
}

func TestANewClubIsBackedUpSoonerThanADayAfterItsEmptyBackup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data, directory := t.TempDir(), backup.Directory(t.TempDir())
		s, err := store.Open(t.Context(), data, &logtest.Ledger{})
		check.NoError(t, err)
		defer s.Close()
		ctx, stop := context.WithTimeout(t.Context(), 81*time.Hour)
		defer stop()
		schedule := backup.Schedule{Data: data, Directory: directory, Every: 24 * time.Hour, Keep: 14, Log: slog.New(slog.DiscardHandler)}
		schedule.Run(ctx)
		var want []string
		for _, at := range []string{"01T00", "01T01", "01T02", "01T04", "01T08", "01T16", "02T08", "03T08", "04T08"} {
			want = append(want, "turnpost-200001"+at+"0000Z.backup")
		}
		wantFiles(t, directory, want...)
	})
}

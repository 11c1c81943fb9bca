package main

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/projections"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func backUp(t *testing.T, s *server) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "club.backup")
	turnpost(t, "backup", "--data", s.data, file).succeeds(t)
	return file
}

func TestABackupOfARunningServerRestoresWithItsLogins(t *testing.T) {
	t.Parallel()
	s := serve(t)
	anna, bob, g := s.openGame(t)
	dice := begin(t, anna, bob, `"variant": "backgammon", "visibility": "private"`)
	before, file := anna.get(t, g.path()), backUp(t, s)
	anna.move(t, g, "Nf3")
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the backup is %v, %v", info, err)
	}
	turnpost(t, "backup", "--data", s.data, file).fails(t, exitFailed, "exists already")
	turnpost(t, "restore", "--data", s.data, file).fails(t, exitFailed, "another turnpost")
	s.signal(t, syscall.SIGKILL)
	turnpost(t, "restore", "--data", s.data, file).fails(t, exitFailed, "empty directory")

	s.data = filepath.Join(t.TempDir(), "new")
	report := turnpost(t, "restore", "--data", s.data, file).succeeds(t)
	if wantWords(t, report, "games: 2", dice.ID+"  anna against bob", "--revoke-tokens"); strings.Contains(report, g.ID) {
		t.Errorf("a game without dice is listed:\n%s", report)
	}
	s.resume(t)
	if got := anna.get(t, g.path()); got != before {
		t.Errorf("the game is\n%s\nand was\n%s", got, before)
	}
	anna.move(t, g, "d4")
	wantWords(t, turnpost(t, "log", "--data", s.data).succeeds(t), "server.restored.v1")
	turnpost(t, "verify", "--data", s.data).succeeds(t)
}

func TestARestoreCanEndEveryToken(t *testing.T) {
	t.Parallel()
	s := serve(t)
	anna := s.register(t, "anna")
	file := backUp(t, s)
	s.stop(t)
	s.data = t.TempDir()
	turnpost(t, "restore", "--data", s.data, "--revoke-tokens", file).succeeds(t)
	s.resume(t)
	if status, _ := anna.send(t, http.MethodGet, "/v1/me", ""); status != http.StatusUnauthorized {
		t.Errorf("the old token gets %d", status)
	}
	anna.logIn(t, "/v1/tokens", "").get(t, "/v1/me")
}

func TestABadBackupRestoresNothing(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.openGame(t)
	whole, err := os.ReadFile(backUp(t, s))
	check(t, err)
	for cause, content := range map[string][]byte{
		"is not a backup":    nil,
		"or is not a backup": []byte(strings.Repeat("1. e4 e5\n", 100)),
		"is damaged":         whole[:len(whole)/8192*4096],
		"e7e4 is not legal":  bytes.ReplaceAll(whole[:len(whole)/4096*4096], []byte("e7e5"), []byte("e7e4")),
		"checksum":           bytes.Replace(whole, []byte("argon2id"), []byte("argon2ie"), 1),
	} {
		file, data := filepath.Join(t.TempDir(), "bad"), t.TempDir()
		check(t, os.WriteFile(file, content, 0o600))
		turnpost(t, "restore", "--data", data, file).fails(t, exitFailed, "nothing was restored", cause)
		turnpost(t, "verify", "--data", data).fails(t, exitFailed, "holds no turnpost data")
	}
}

func TestScheduledBackupsKeepTheNewestAndOutlastARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data, flags := t.TempDir(), backupFlags{BackupDir: t.TempDir(), BackupEvery: time.Hour, BackupKeep: 2}
		store, err := events.Open(t.Context(), data, &projections.Projector{})
		check(t, err)
		defer store.Close()
		for _, name := range []string{"mine.backup", ".turnpost-19990101T000000Z.backup.unfinished-1"} {
			check(t, os.WriteFile(filepath.Join(flags.BackupDir, name), nil, 0o600))
		}
		for range 2 {
			stop := background(func(ctx context.Context) { flags.keepBackups(ctx, data, slog.New(slog.DiscardHandler)) })
			time.Sleep(100 * time.Minute)
			stop()
		}
		entries, err := os.ReadDir(flags.BackupDir)
		check(t, err)
		var names []string
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		if want := []string{"mine.backup", "turnpost-20000101T020000Z.backup", "turnpost-20000101T030000Z.backup"}; !slices.Equal(names, want) {
			t.Errorf("found %q, want %q", names, want)
		}
	})
}

func TestBackupsWithinTheDataDirectoryAreRefused(t *testing.T) {
	data, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	check(t, os.Symlink(data, link))
	for _, directory := range []string{data, filepath.Join(link, "backups")} {
		turnpost(t, "serve", "--data", data, "--backup-dir", directory).fails(t, exitFailed, "outside the data directory")
	}
}

func TestAServerThatHasLostItsDataDoesNotStartOverItsBackups(t *testing.T) {
	data, backups := t.TempDir(), t.TempDir()
	check(t, os.WriteFile(filepath.Join(backups, "turnpost-20270101T000000Z.backup"), nil, 0o600))
	turnpost(t, "serve", "--data", data, "--backup-dir", backups).fails(t, exitFailed, "holds backups", "turnpost restore")
	check(t, os.WriteFile(filepath.Join(data, "turnpost.db"), nil, 0o600))
	turnpost(t, "serve", "--data", data).fails(t, exitFailed, "is empty", "turnpost restore")
}

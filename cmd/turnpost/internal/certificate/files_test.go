package certificate

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/turnpost/turnpost/events/health"
)

func TestACertificateIsReadAgainAndABadOneIsNotTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		file := filepath.Join(t.TempDir(), "both.pem")
		must(t, os.WriteFile(file, selfSigned(t, day), 0o600))
		files, err := ReadFiles(file, file, slog.New(slog.NewTextHandler(&log, nil)))
		must(t, err)
		after := func(content []byte) time.Time {
			must(t, os.WriteFile(file, content, 0o600))
			time.Sleep(rereadEvery)
			shown, err := files.Get(nil)
			must(t, err)
			return shown.Leaf.NotAfter
		}
		renewed := time.Now().Add(2 * day)
		equal(t, "the end of the renewed one", after(selfSigned(t, 2*day)), renewed)
		equal(t, "the state", files.State(), health.Certificate{Domain: domain, ExpiresAt: renewed, Lifetime: 2 * day})
		equal(t, "the end after a bad one", after(nil), renewed)
		equal(t, "the problem", files.State().Problem.Kind, health.Unreadable)
		equal(t, "whether it is logged", strings.Contains(log.String(), "stays in use"), true)
	})
}

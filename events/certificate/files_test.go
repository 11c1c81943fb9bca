package certificate

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/turnpost/turnpost/events/internal/check"
)

func TestACertificateIsReadAgainAndABadOneIsNotTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		file := filepath.Join(t.TempDir(), "both.pem")
		check.NoError(t, os.WriteFile(file, selfSigned(t, day), 0o600))
		files, err := ReadFiles(file, file, slog.New(slog.NewTextHandler(&log, nil)))
		check.NoError(t, err)
		after := func(content []byte) time.Time {
			check.NoError(t, os.WriteFile(file, content, 0o600))
			time.Sleep(rereadEvery)
			shown, err := files.Get(nil)
			check.NoError(t, err)
			return shown.Leaf.NotAfter
		}
		renewed := time.Now().Add(2 * day)
		check.Equal(t, "the end of the renewed one", after(selfSigned(t, 2*day)), renewed)
		check.Equal(t, "the state", files.State(), State{Domain: domain, ExpiresAt: renewed, Lifetime: 2 * day})
		check.Equal(t, "the end after a bad one", after(nil), renewed)
		check.Equal(t, "the problem", files.State().Problem.Kind, Unreadable)
		check.Equal(t, "whether it is logged", strings.Contains(log.String(), "stays in use"), true)
	})
}

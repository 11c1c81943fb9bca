package data

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

func TestADownloadedBackupRestores(t *testing.T) {
	t.Parallel()
	s := rig.Serve(t, "--no-backups")
	dora, password := s.RegisterDirector(t, "dora"), fmt.Sprintf(`{"password": %q}`, rig.Password)
	anna, _, g := s.OpenGameOn(t, rig.UntimedChess)
	before := anna.Get(t, g.Path())
	dora.WantStatus(t, http.StatusForbidden, http.MethodPost, "/v1/club/backup-links", password)
	s.Stop(t)
	s.Resume(t, "--allow-backup-download")
	rig.WaitUntil(t, "a backup", func() bool { return strings.Contains(dora.Get(t, "/v1/club/status"), `"state":"same_disk"`) })

	link := rig.Decode[struct{ Secret string }](t, dora.Must(t, http.MethodPost, "/v1/club/backup-links", password))
	file := filepath.Join(t.TempDir(), "club.backup")
	rig.Check(t, os.WriteFile(file, []byte(rig.Player{Server: s}.Get(t, "/v1/backups/"+link.Secret)), 0o600))
	s.Stop(t)
	rig.Check(t, os.RemoveAll(s.Data))

	s.Data = filepath.Join(t.TempDir(), "new")
	rig.WantWords(t, rig.Turnpost(t, "restore", "--data", s.Data, file).Succeeds(t), "games: 1")
	s.Resume(t)
	rig.WantEqual(t, "the game", anna.LogIn(t, "/v1/tokens", "").Get(t, g.Path()), before)
}

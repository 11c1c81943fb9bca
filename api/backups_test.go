package api_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/turnpost/turnpost/events/backup"
)

const backupLinks = "/v1/club/backup-links"

func allowDownloads(c *config) { c.AllowBackupDownload = true }

func (p player) askForBackup() answer {
	p.server.t.Helper()
	return p.post(backupLinks, fmt.Sprintf(`{"password": %q}`, secret))
}

func (p player) backupLink() string {
	p.server.t.Helper()
	return pathOf(p.askForBackup().is(201).text("url"))
}

func TestABackupCannotBeDownloadedUnlessTheOperatorAllowsIt(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		dora := s.director("dora")
		dora.askForBackup().refused(409, "not_possible").because("no_backup")
		s.backUp()
		link := dora.backupLink()
		s.changes = nil
		s.restart()
		hasWords(t, dora.askForBackup().refused(403, "forbidden").because("download_off").body, "--allow-backup-download")
		s.anyone.get(link).refused(403, "forbidden").because("download_off")
	}, allowDownloads)
}

func TestALinkToABackupWorksOnceAndOnlyWhileItsDirectorMay(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		dora, erik := s.director("dora"), s.director("erik")
		s.backUp()
		dora.post(backupLinks, `{"password": "a guess"}`).because("wrong_login")
		s.appOf(s.exchange(dora.allow(params{"scope": "all"}))).askForBackup().refused(403, "forbidden").because("app_token")
		dora.logIn(`"scope": "play"`).askForBackup().refused(403, "forbidden").because("scope")
		dead := func(link string) {
			t.Helper()
			s.anyone.get(link).refused(404, "not_found").because("backup_link")
		}

		link := dora.backupLink()
		dead(link[:len(link)-1] + "u")
		s.anyone.send(http.MethodHead, link, "").is(200)
		s.anyone.get(link).is(200).carries("Content-Disposition", "attachment; filename=turnpost-20270104T100000Z.backup")
		dead(link)
		s.restart()
		dead(link)

		link = dora.backupLink()
		time.Sleep(time.Minute)
		dead(link)

		phone := dora.logIn(`"name": "phone"`)
		link = phone.backupLink()
		phone.send(http.MethodDelete, "/v1/tokens/current", "").is(204)
		dead(link)

		link = dora.backupLink()
		erik.send(http.MethodDelete, "/v1/club/directors/dora", "").is(204)
		dead(link)
		erik.get("/v1/club/acts").lists("data.*.type", "dismissed", "backup_downloaded", "appointed", "appointed")
	}, allowDownloads)
}

func TestADownloadOutlastsTheWriteTimeoutAndItsFile(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		dora := s.director("dora")
		s.backUp()
		file := filepath.Join(string(backup.Within(s.directory)), "turnpost-20270104T100000Z.backup")
		want, err := os.ReadFile(file)
		s.must(err)
		web := &http.Server{Handler: s.app.Handler, ReadTimeout: time.Minute, WriteTimeout: time.Minute}
		listener := s.network.Listen("club.example:80")
		go func() { _ = web.Serve(listener) }()
		defer web.Close()
		client := http.Client{Transport: &http.Transport{DialContext: s.network.DialContext}}
		response, err := client.Get("http://club.example" + dora.backupLink())
		s.must(err)
		defer response.Body.Close()

		s.must(os.Remove(file))
		var got bytes.Buffer
		began := time.Now()
		for err == nil {
			time.Sleep(20 * time.Second)
			_, err = io.CopyN(&got, response.Body, 16<<10)
		}
		if took := time.Since(began); !bytes.Equal(got.Bytes(), want) || took < 3*time.Minute {
			t.Errorf("%d of %d bytes have come in %s: %v", got.Len(), len(want), took, err)
		}
	}, allowDownloads)
}

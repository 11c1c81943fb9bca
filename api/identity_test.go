package api_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
)

func pngOf(width, height int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))) // a buffer takes any write
	return file.Bytes()
}

func (p player) setClub(field, value string) answer {
	p.server.t.Helper()
	return p.send("PATCH", "/v1/club", asJSON(map[string]string{field: value}))
}

func (p player) setLogo(file []byte) answer {
	p.server.t.Helper()
	return p.setClub("logo", base64.StdEncoding.EncodeToString(file))
}

func TestEachPartOfTheClubsIdentityIsSetAndClearedByItself(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dora := s.director("dora")
	const unset = `{"name": null, "logo_url": null, "about": null, "privacy": null}`
	s.anyone.get("/v1/club").shows(unset)
	dora.setClub("name", "  Skak  Klub ").shows(`{"name": "Skak Klub"}`)
	dora.setClub("name", "Skak Klub").is(200)
	dora.setClub("name", "Skak\r\nBcc: a@example.org").blames("name")
	dora.setClub("about", "One\r\ntwo\n \n\n\x1bThree\u202e\n").is(200)
	dora.setClub("privacy", "<b>None</b>").is(200)
	s.restart()
	s.anyone.get("/v1/club").shows(`{"name": "Skak Klub", "about": "One\ntwo\n\nThree", "privacy": "<b>None</b>"}`)

	dora.setLogo(pngOf(1, 1)).is(200)
	dora.send("PATCH", "/v1/club", `{"name": "", "logo": "", "about": "", "privacy": " "}`).shows(unset)
	s.anyone.get("/v1/club/logo.png").refused(404, "not_found")
	dora.get("/v1/club/acts").lists("data.*.type", "privacy_changed", "about_changed", "logo_changed", "name_changed",
		"logo_changed", "privacy_changed", "about_changed", "name_changed", "appointed")
	s.must(s.app.Jobs.Projector.RebuildAndCompare(t.Context(), s.app.Store))
}

func TestALogoIsServedAsTheServersOwnSmallCopy(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dora := s.director("dora")
	first := dora.setLogo(append(pngOf(600, 300), strings.Repeat("<script>", 100_000)...)).is(200).text("logo_url")
	served := s.anyone.get(first).is(200).carries("Content-Type", "image/png")
	size, err := png.DecodeConfig(strings.NewReader(served.body))
	if err != nil || size.Width != 256 || size.Height != 128 || strings.Contains(served.body, "script") {
		t.Errorf("the logo is %d by %d, in %d bytes: %v", size.Width, size.Height, len(served.body), err)
	}
	s.anyone.with("If-None-Match", served.header.Get("ETag")).get(first).is(304)
	if second := dora.setLogo(pngOf(9, 9)).is(200).text("logo_url"); second == first {
		t.Errorf("another logo has the same address, %s", first)
	}
	dora.setLogo([]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`)).because("bad_image").blames("logo")
	dora.setLogo(pngOf(10_001, 1)).because("image_too_large")
	dora.setClub("logo", strings.Repeat("A", 17<<20)).refused(413, "too_large")
}

func TestTheClubsNameIsTextWhereverItShows(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		const name = `Å "S", <b>\;`
		bob := s.player("bob").mailed("")
		phone := bob.subscribed()
		s.director("dora").setClub("name", name).is(200)

		s.player("anna").challenge(`{"variant": "dam", "opponent": "bob"}`)
		mail := s.oneMail()
		from, err := mail.Header.AddressList("From")
		s.must(err)
		same(t, []string{from[0].Name, from[0].Address}, name, "turnpost@club.example")
		hasWords(t, mail.Text, name+"\n")
		hasWords(t, mail.HTML, `Å &#34;S&#34;, &lt;b&gt;\;`)
		same(t, []string{phone.wants("challenge")[0].Title}, "anna challenges you (Dam) · "+name)

		for _, page := range []string{"/mail/forgot", "/mail/reset?token=wrong"} {
			hasWords(t, s.anyone.get(page).body, `· Å &#34;S&#34;, &lt;b&gt;\;</title>`, `<header>Å &#34;S`)
		}
		calendar := pathOf(bob.post("/v1/me/calendar", "").is(201).text("url"))
		hasWords(t, s.anyone.get(calendar).is(200).body, `X-WR-CALNAME:Å "S"\, <b>\\\; deadlines`)

		for _, variant := range []string{"chess", "russian", "backgammon"} {
			file := bob.get(s.table(fmt.Sprintf(`{"variant": %q}`, variant)).path + "/export").is(200).body
			hasWords(t, file, `[Site "Å \"S\", <b>\\;"]`, `[Software "turnpost"]`)
			if variant != "backgammon" { // which has no move yet
				bob.post("/v1/analysis/file", file).is(200).lists("games.*.tags.Site", name)
			}
		}
	})
}

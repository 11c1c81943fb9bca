package api_test

import (
	"fmt"
	"path"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/turnpost/turnpost/events/export"
)

const openReports, closedReports = "/v1/club/reports", "/v1/club/reports?status=closed"

// says sends a message, and returns the path at which it is reported.
func (p player) says(g table, text string) string {
	p.server.t.Helper()
	return g.path + "/messages/" + p.post(g.path+"/messages", fmt.Sprintf(`{"text": %q}`, text)).is(201).text("id") + "/report"
}

// ownExport returns all the files of a player's export as one text.
func (p player) ownExport() string {
	p.server.t.Helper()
	return fmt.Sprint(unzip(p.server.t, p.get("/v1/me/export")))
}

// operatorsLog returns what "turnpost log" prints.
func (s *server) operatorsLog() string {
	s.t.Helper()
	var all strings.Builder
	s.must(export.ForOperator(s.t.Context(), s.app.Store, 0, func(line export.Line) error {
		_, err := all.WriteString(asJSON(line))
		return err
	}))
	return all.String()
}

func hasNone(t *testing.T, where, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if strings.Contains(text, word) {
			t.Errorf("%s has %q:\n%.2000s", where, word, text)
		}
	}
}

func TestAReportShowsTheDirectorsOneMessageAndTellsThemWithoutQuotingIt(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		g := s.table(`{"variant": "chess"}`)
		anna, bob, dora := g.white, g.black, s.director("dora")
		reached := dora.toldEverywhere("")
		own, rude := anna.says(g, "My secret"), bob.says(g, "Nincompoop")
		bob.says(g, "Afterthought")
		dora.get(openReports).lists("data.*")
		anna.post(own, "").refused(404, "not_found").because("message")

		id := anna.post(rude, `{"comment": " Again! "}`).is(201).shows(`{"waits_for_director": false}`).text("id")
		reached.isTold("A member has reported something")
		listed := dora.get(openReports).shows(`{"data": [{"id": %q, "type": "message", "reporter": {"username": "anna"},
			"author": {"username": "bob"}, "comment": "Again!", "game": %q,
			"content": {"text": "Nincompoop"}, "closed_at": null}]}`, id, g.id)
		hasNone(t, "the list", listed.body, "My secret", "Afterthought")
		hasNone(t, "the inbox", dora.get("/v1/me/notifications").body, "Nincompoop", "Again!")
		dora.get(g.path+"/messages").refused(403, "forbidden")

		for range 2 {
			dora.post(openReports+"/"+id+"/close", "").is(204)
		}
		dora.get(openReports).lists("data.*")
		dora.get(closedReports).shows(`{"data": [{"id": %q, "closed_by": {"username": "dora"}}]}`, id)
		dora.get("/v1/club/acts").lists("data.*.type", "report_closed", "appointed")
		hasWords(t, unzip(t, anna.get("/v1/me/export"))["reports.json"], id, "Again!")
		hasNone(t, "the author's export", bob.ownExport(), id, "Again!", "report_")
		hasNone(t, "the operator's log", s.operatorsLog(), id, "report")
		s.verifies()
	})
}

func TestAReportedProfileIsShownAsItWasAndCanBeReportedAgainOnceItChanges(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		anna, bob, dora := s.player("anna"), s.player("bob"), s.director("dora")
		bob.sets(`{"display_name": "Rude", "bio": "First"}`).is(200)
		anna.post("/v1/players/bob/report", "").is(201)
		anna.post("/v1/players/bob/report", "").refused(409, "not_possible").because("already_reported")
		anna.post("/v1/players/anna/report", "").refused(409, "not_possible").because("yourself")
		time.Sleep(time.Second)
		bob.sets(`{"bio": "Second"}`).is(200)
		anna.post("/v1/players/bob/report", "").is(201)
		bob.sets(`{"display_name": "", "bio": ""}`).is(200)

		first := dora.get(openReports + "?limit=1").shows(`{"data": [{"content": {"name": "Rude", "text": "Second"}}]}`)
		dora.get(openReports + "?cursor=" + first.text("next")).shows(`{"data": [{"content": {"name": "Rude", "text": "First"}}]}`)
		s.verifies()
	})
}

func TestATournamentCanBeReportedAgainOnceItsOrganizerHasMadeAnAnnouncement(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		anna, bob, dora := s.player("anna"), s.player("bob"), s.director("dora")
		cup := "/v1/tournaments/" + bob.post("/v1/tournaments", `{"name": "Cup", "variant": "chess"}`).is(201).text("id")
		anna.post(cup+"/join", "").is(200)
		anna.post(cup+"/report", "").is(201)
		time.Sleep(time.Second)
		dora.post(cup+"/announcements", `{"text": "Be kind"}`).is(201)
		anna.post(cup+"/report", "").refused(409, "not_possible").because("already_reported")
		bob.post(cup+"/announcements", `{"text": "Rude"}`).is(201)
		anna.post(cup+"/report", "").is(201)
		anna.post(cup+"/report", "").refused(409, "not_possible").because("already_reported")
	})
}

func TestADirectorLearnsNothingOfAReportAboutThemselves(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	anna, dora := s.player("anna"), s.director("dora")
	cup := "/v1/tournaments/" + dora.post("/v1/tournaments", `{"name": "Rude", "variant": "chess"}`).is(201).text("id")
	id := anna.post(cup+"/report", "").is(201).shows(`{"waits_for_director": true}`).text("id")
	dora.get(openReports).lists("data.*")
	dora.post(openReports+"/"+id+"/close", "").refused(404, "not_found").because("report")
	dora.post(cup+"/clear", `{"name": true}`).refused(409, "not_possible").because("yourself")
	dora.post("/v1/players/dora/clear", `{"bio": true}`).refused(409, "not_possible").because("yourself")

	erik := s.director("erik")
	erik.get(openReports).shows(`{"data": [{"id": %q, "tournament": %q, "content": {"name": "Rude"}}]}`, id, path.Base(cup))
	erik.post(openReports+"/"+id+"/close", "").is(204)
	erik.get("/v1/club/acts?limit=1").shows(`{"data": [{"type": "report_closed", "player": {"username": "dora"}}]}`)
	dora.post(openReports+"/"+id+"/close", "").refused(404, "not_found")
	dora.get(closedReports).lists("data.*")
	dora.get("/v1/club/acts").lists("data.*.type", "appointed", "appointed")
	dora.get("/v1/me/notifications").lists("data.*")
	hasNone(t, "her export", dora.ownExport(), anna.id, "report_")
}

func TestReportsAreBoundedByTheDayAndNothingElseStopsThem(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		g, dora := s.table(`{"variant": "chess"}`), s.director("dora")
		var rude []string
		for range 21 {
			rude = append(rude, g.black.says(g, "Nincompoop"))
		}
		g.black.put("/v1/me/blocks/anna", "").is(204)
		dora.put("/v1/club/mutes/anna", `{"reason": "Rude"}`).is(204)
		dora.put("/v1/club/suspensions/anna", `{"reason": "Rude"}`).is(204)
		once := g.white.with("Idempotency-Key", "one")
		once.post(rude[0], "").is(201).equals(once.post(rude[0], "").is(201))
		g.white.post(rude[0], "").refused(409, "not_possible").because("already_reported")
		for _, message := range rude[1:20] {
			g.white.post(message, "").is(201)
		}
		time.Sleep(day - time.Second)
		g.white.post(rude[20], "").refused(409, "not_possible").because("too_many_reports")
		time.Sleep(time.Second)
		g.white.post(rude[20], "").is(201)
	})
}

func TestAnErasureTakesTheAuthorsTextAndTheReportersCommentOutOfReports(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		anna, author, dora := s.player("anna"), s.player("quirina"), s.director("dora")
		author.sets(`{"display_name": "Zzyzx", "bio": "Xanadu"}`).is(200)
		anna.post("/v1/players/quirina/report", `{"comment": "Yodelling"}`).is(201)
		id := anna.post(author.says(s.tableOf(anna, author, `{"variant": "chess"}`), "Xylofonvej"), "").is(201).text("id")
		dora.post(openReports+"/"+id+"/close", "").is(204)
		dora.post("/v1/players/quirina/clear", `{"display_name": true}`).is(204)
		dora.put("/v1/club/mutes/quirina", `{"reason": "Rude"}`).is(204)
		told := dora.get("/v1/me/notifications").texts("data.*.id")
		dora.put("/v1/me/notifications/read", "").is(200)

		author.erase()
		s.finishErasing()
		s.hasForgotten("quirina", "Zzyzx", "Xanadu", "Xylofonvej")
		for _, list := range []string{openReports, closedReports} {
			dora.get(list).lists("data.*.author.id", author.id).lists("data.*.content")
		}
		dora.get("/v1/club/mutes").lists("data.*")
		s.verifies()

		if len(s.onDisk("Yodelling")) == 0 {
			t.Fatal("the comment is not on disk to begin with")
		}
		anna.erase()
		s.finishErasing()
		s.hasForgotten("Yodelling")
		dora.get(openReports).lists("data.*")
		dora.get("/v1/me/notifications").lists("data.*.id", told...)
		s.verifies()
	})
}

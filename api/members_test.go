package api_test

import (
	"fmt"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/memberlist"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/projections/delivery/deliverytest"
)

const (
	membersPath = "/v1/club/members"
	memberList  = "Members 2027;;;\r\nUsername;Name;Email;Chess\r\nSoren;S\xf8ren;Soren@Example.org;1.850\r\n;;;\r\nida;Ida;;\r\n"
)

func recipientOf(m deliverytest.Mail) string { return m.To }

func (s *server) lastPosition() int64 {
	s.t.Helper()
	last, err := s.app.Store.Last(s.t.Context())
	s.must(err)
	return last.Position
}

// choosePassword sends the form of the page that a link opens.
func (s *server) choosePassword(link string) answer {
	s.t.Helper()
	return s.anyone.submit(pathOf(link), url.Values{"password": {secret}})
}

// welcome has an imported member choose the usual password, and log in.
func (s *server) welcome(username, link string) player {
	s.t.Helper()
	s.choosePassword(link).is(200)
	s.players[username] = s.holder(s.anyone.post("/v1/tokens", credentials(username, secret)))
	return s.players[username]
}

func TestImportedMembersComeInByTheirLinks(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		dora := s.director("dora")
		dora.send("PATCH", "/v1/me", `{"language": "da", "time_zone": "Europe/Copenhagen"}`).is(200)
		dora.put("/v1/club/registration", `{"registration": "closed"}`).is(204)
		before := s.lastPosition()
		plan := dora.post(membersPath+"?dry_run=true", memberList).is(200)
		if strings.Contains(plan.body, "token=") || s.lastPosition() != before {
			t.Errorf("a dry run has given a link or changed the log: %s", plan)
		}

		done := dora.post(membersPath, memberList).shows(`{"charset": "windows-1252", "members": [
			{"row": 3, "username": "soren", "name": "Søren", "ratings": {"chess": 1850}, "status": "added", "link": "mail"},
			{"row": 5, "username": "ida", "status": "added", "link": "list"}]}`)
		handed, mailed := done.text("members.1.url"), s.oneMail()
		same(t, []string{mailed.To, mailed.Subject}, "soren@example.org", "Velkommen i klubben, Søren")
		same(t, []string{done.text("links_csv")}, "\uFEFFusername;name;link;expires\r\nida;Ida;"+handed+";2027-03-05\r\n")
		s.anyone.post("/v1/tokens", credentials("soren", secret)).refused(401, "unauthorized")

		s.pass(account.WelcomeLifetime - day)
		hasWords(t, s.anyone.get(pathOf(mailed.Link())).is(200).body, "Velkommen i klubben", "Dit brugernavn er soren")
		s.welcome("soren", mailed.Link()).get("/v1/me").
			shows(`{"email": "soren@example.org", "email_confirmed": true, "language": "da", "time_zone": "Europe/Copenhagen"}`)
		hasWords(t, s.anyone.get(pathOf(mailed.Link())).is(200).body, `href="../login?username=soren"`)
		s.choosePassword(mailed.Link()).is(422)

		_, token, _ := strings.Cut(handed, "token=")
		s.anyone.post("/v1/mail/reset", fmt.Sprintf(`{"token": %q, "password": %q}`, token, secret)).is(204)
		s.anyone.post("/v1/tokens", credentials("ida", secret)).is(201)
	})
}

func TestALinkThatIsHandedOverConfirmsNoAddress(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		link := s.director("dora").post(membersPath+"?mail=false", memberList).text("members.0.url")
		s.welcome("soren", link).get("/v1/me").shows(`{"email": "soren@example.org", "email_confirmed": false}`)
		s.anyone.post("/v1/mail/forgot", `{"username_or_email": "soren@example.org"}`).is(202)
		same(t, each(s.mail(), recipientOf))
	})
}

func TestAListWithFaultsImportsNobodyAndNamesThemAll(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dora := s.director("dora").with("Accept-Language", "da")
	before := s.lastPosition()
	for _, query := range []string{"", "?dry_run=true"} {
		dora.post(membersPath+query, "username,chess\nida,1850\nbob,1.85\n\nIDA,").refused(422, "invalid_file").because("bad_rows").
			shows(`{"faults": [
			{"row": 3, "column": "chess", "reason": "bad_rating", "params": {"text": "1.85", "min": 100, "max": 3999}},
			{"row": 5, "column": "username", "reason": "repeated_username", "detail": "brugernavnet ida står også i række 2"}]}`)
	}
	crowd := []byte("username,email")
	for i := range memberlist.MaxSharing + 1 {
		crowd = fmt.Appendf(crowd, "\nholm%d,holm@example.org", i)
	}
	dora.post(membersPath, string(crowd)).shows(`{"faults": [{"row": 12, "column": "email", "reason": "too_many_sharing"}]}`)
	dora.post(membersPath, strings.Repeat("x", memberlist.MaxBytes+1)).refused(413, "too_large")
	if s.lastPosition() != before {
		t.Error("a list that was refused has changed the log")
	}
}

func TestASlovenianDirectorsListIsReadInTheirSpreadsheetsCharset(t *testing.T) {
	t.Parallel()
	dora := newServer(t).director("dora")
	const list = "username;name\nmojca;Kova\xe8i\xe8"
	dora.with("Accept-Language", "sl").post(membersPath+"?dry_run=true", list).lists("members.*.name", "Kovačič")
	dora.with("Content-Type", "text/csv; charset=windows-1250").post(membersPath, list).lists("members.*.name", "Kovačič")
}

func TestTheSameListAgainChangesNothing(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		dora, erik := s.director("dora"), s.director("erik")
		link := dora.post(membersPath, memberList).text("members.1.url")
		s.oneMail()
		before := s.lastPosition()
		dora.post(membersPath, memberList).
			shows(`{"members": [{"status": "waiting", "link": "mail"}, {"status": "waiting", "link": "list", "url": %q}]}`, link)
		others := erik.post(membersPath, memberList).lists("members.*.link", "mail", "other_director")
		if s.lastPosition() != before || len(s.mail()) > 0 || strings.Contains(others.body, "token=") {
			t.Errorf("a repeat has changed the log, sent mail or given away a link: %s", others)
		}

		dora.post(membersPath, memberList+"liv;Liv;holm@example.org;\nulf;Ulf;HOLM@example.org;").
			lists("members.*.status", "waiting", "waiting", "added", "added").shows(`{"members": [{}, {}, {}, {"shares_email_with": 6}]}`)
		same(t, each(s.mail(), recipientOf), "holm@example.org", "holm@example.org")
		dora.get("/v1/club/acts?limit=2").shows(`{"data": [{"type": "members_imported", "members": 2}, {"type": "members_imported"}]}`)
	})
}

func TestRenewingMendsAMemberWhoHasNoPasswordYet(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		dora := s.director("dora")
		dora.post(membersPath, "username,name,email,chess\nsoren,Soren,stranger@example.org,1580").is(200)
		astray := s.oneMail().Link()

		const mended = "username,name,email,chess\nsoren,Søren,soren@example.org,1850"
		keyed := dora.with("Idempotency-Key", "once")
		keyed.post(membersPath+"?renew=true", mended).lists("members.*.status", "renewed")
		keyed.post(membersPath+"?renew=true", mended).is(200).carries("Idempotent-Replayed", "true")
		keyed.post(membersPath, memberList).refused(422, "idempotency_key_reused")
		mailed := s.oneMail()
		same(t, []string{mailed.To}, "soren@example.org")
		s.choosePassword(astray).is(422)
		s.welcome("soren", mailed.Link())
		s.anyone.get("/v1/players/soren").shows(`{"display_name": "Søren", "ratings": [{"rating": 1850}]}`)
	})
}

func TestRenewingDoesNotBringBackAClearedName(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dora := s.director("dora")
	renew := func(name, want string) {
		t.Helper()
		dora.post(membersPath+"?renew=true", "username,name\nsoren,"+name).is(200)
		s.anyone.get("/v1/players/soren").lists("display_name", want)
	}
	for _, name := range []string{"Rude", "Ruder"} {
		renew(name, name)
		dora.post("/v1/players/soren/clear", `{"display_name": true}`).is(204)
		renew(name, "soren")
	}
	hasNone(t, "the log", s.operatorsLog(), "Rude")
}

func TestAMemberWhoseLinkHasRunOutGetsAnother(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		dora := s.director("dora")
		handed, mailed := dora.post(membersPath, memberList).text("members.1.url"), s.oneMail().Link()
		s.pass(account.WelcomeLifetime)
		s.choosePassword(mailed).is(422)
		hasWords(t, s.anyone.get(pathOf(mailed)).body, "works no more", `href="../mail/forgot?username=soren"`)
		s.anyone.post("/v1/mail/forgot", `{"username_or_email": "SOREN@example.org"}`).is(202)
		s.welcome("soren", s.oneMail().Link()).get("/v1/me").shows(`{"email_confirmed": true}`)

		hasWords(t, s.anyone.get(pathOf(handed)).body, "A director of the club can give you a new one")
		dora = dora.logIn(`"name": "later"`)
		dora.post(membersPath, memberList).shows(`{"members": [{"status": "exists"}, {"status": "waiting", "link": "expired"}]}`)
		s.welcome("ida", dora.post(membersPath+"?renew=true", memberList).text("members.1.url"))
	})
}

func TestAHandedLinkEndsWithItsDirectorsOffice(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	link := s.director("dora").post(membersPath, memberList).text("members.1.url")
	erik := s.director("erik")
	erik.send("DELETE", "/v1/club/directors/dora", "").is(204)
	s.choosePassword(link).is(422)
	erik.post(membersPath, memberList).lists("members.*.link", "expired", "expired")
}

func TestAnImportLeavesAloneWhoeverHasAPasswordOrIsErased(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dora, anna := s.director("dora"), s.player("anna")
	s.welcome("ida", dora.post(membersPath, memberList).text("members.1.url"))
	s.player("carl").post("/v1/me/erase", fmt.Sprintf(`{"password": %q}`, secret)).is(204)
	before := s.lastPosition()
	const list = "username,name,email,chess\nanna,A,a@example.org,900\nida,I,i@example.org,900\ncarl,C,,900"
	done := dora.post(membersPath+"?renew=true", list).
		shows(`{"members": [{"status": "exists", "account_name": "anna"}, {"status": "exists"}, {"status": "erased"}]}`)
	if s.lastPosition() != before || strings.Contains(done.body, "token=") {
		t.Errorf("the import has changed the log or given a link: %s", done)
	}
	anna.get("/v1/me").shows(`{"display_name": "anna"}`)
}

func TestAnImportRacesWithRegistrationsAndWithItself(t *testing.T) {
	t.Parallel()
	s := newServer(t, noRateLimit)
	dora := s.director("dora")
	for round := range 10 {
		name := fmt.Sprint("racer", round)
		list := fmt.Sprintf("username,chess\nfirst%d,1800\n%s,1900\nlast%[1]d,2000", round, name)
		var first, second, registered answer
		var racing sync.WaitGroup
		racing.Go(func() { first = dora.post(membersPath, list) })
		racing.Go(func() { second = dora.post(membersPath, list) })
		racing.Go(func() { registered = s.anyone.post("/v1/players", credentials(name, secret)) })
		racing.Wait()

		added, ratings := 3, `[{"rating": 1900}]`
		if registered.status == 201 {
			added, ratings = 2, `[]`
		} else {
			registered.refused(409, "username_taken")
		}
		if got := strings.Count(first.is(200).body+second.is(200).body, `"added"`); got != added {
			t.Errorf("%d were added, want %d", got, added)
		}
		s.anyone.get("/v1/players/"+name).shows(`{"ratings": %s}`, ratings)
	}
}

func TestAnImportThatFailsMidwayLeavesNothing(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dora := s.director("dora")
	s.sql(`CREATE TRIGGER full BEFORE INSERT ON records WHEN new.stream = 'club' BEGIN SELECT raise(ABORT, 'the disk is full'); END`)
	dora.post(membersPath, memberList).refused(503, "unavailable")
	s.anyone.get("/v1/players/soren").is(404)
	s.sql(`DROP TRIGGER full`)
	dora.post(membersPath, memberList).lists("members.*.status", "added", "added")
}

func TestAStartingRatingCountsAndOutlastsAnErasureAndARebuild(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dora, anna := s.director("dora"), s.player("anna")
	soren := s.welcome("soren", dora.post(membersPath, memberList).text("members.0.url"))
	s.anyone.get("/v1/players/soren").
		shows(`{"ratings": [{"variant": "chess", "rating": 1850, "starting_rating": 1850, "deviation": 150, "rated_games": 0}]}`)
	s.anyone.get("/v1/players/soren/ratings/chess").shows(`{"data": [{"start": true, "after": 1850, "game": null}]}`)

	ranged := dora.challenge(`{"variant": "chess", "rating_range": {"min": 1800}}`)
	anna.post(ranged+"/accept", "").because("rating_range")
	soren.post(ranged+"/accept", "").is(200)

	cup := "/v1/tournaments/" + dora.post("/v1/tournaments", `{"name": "Cup", "variant": "chess", "format": "knockout"}`).text("id")
	for _, entrant := range []player{anna, dora, soren} {
		entrant.post(cup+"/join", "").is(200)
	}
	dora.post(cup+"/start", "").is(200)
	hasAll(t, s.anyone.get(cup+"/standings.html").body, "<bdi>Søren</bdi> <small>Bye in round 1")

	game := s.tableOf(anna, soren, `{"variant": "chess", "rated": true}`)
	game.play("e4", "e5")
	soren.post(game.path+"/resign", "").shows(`{"rating_changes": {"black": {"before": 1850}}}`)
	earned := s.anyone.get("/v1/players/anna/ratings/chess").is(200)
	soren.post("/v1/me/erase", fmt.Sprintf(`{"password": %q}`, secret)).is(204)
	_, err := s.app.Store.Rebuild(t.Context())
	s.must(err)
	s.restart()
	s.anyone.get("/v1/players/anna/ratings/chess").equals(earned)
	s.must(events.Scan(t.Context(), s.app.Store, 0, func(record events.Record) error {
		if text := fmt.Sprint(record.Events); strings.Contains(text, "soren") || strings.Contains(text, "Søren") {
			t.Errorf("the log still has %s", text)
		}
		return nil
	}))
}

func TestARestoreEndsTheLinksAndRenewingGivesNewOnes(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	link := s.director("dora").post(membersPath, memberList).text("members.1.url")
	_, err := s.app.Jobs.SecureRestore(t.Context(), events.Now(), nil)
	s.must(err)
	s.choosePassword(link).is(422)
	s.welcome("ida", s.player("dora").logIn(`"name": "again"`).post(membersPath+"?renew=true", memberList).text("members.1.url"))
}

func TestTheExportMovesAClubToAnotherServer(t *testing.T) {
	t.Parallel()
	dora := newServer(t).director("dora")
	dora.post(membersPath, memberList+"007;=1+1;;").is(200)
	exported := dora.with("Accept-Language", "da").get(membersPath).is(200).body
	same(t, strings.Split(exported, "\r\n"),
		"\uFEFFusername;name;email;chess;dam;backgammon;english;russian;brazilian;international;chess960;status",
		"'007;'=1+1;;;;;;;;;;waiting", "dora;dora;;;;;;;;;;joined", "ida;Ida;;;;;;;;;;waiting",
		"soren;Søren;soren@example.org;1850;;;;;;;;waiting", "")
	dora.get("/v1/club/acts?limit=1").shows(`{"data": [{"type": "members_exported", "members": 4, "director": {"username": "dora"}}]}`)

	elsewhere := newServer(t).director("dora")
	elsewhere.post(membersPath, exported).lists("members.*.status", "added", "exists", "added", "added")
	same(t, []string{elsewhere.get(membersPath + "?separator=semicolon").body}, exported)
}

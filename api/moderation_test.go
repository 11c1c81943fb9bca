package api_test

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAMutedPlayerPlaysOnAndPutsNoTextBeforeOthers(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		g, dora := s.table(`{"variant": "chess"}`), s.director("dora")
		anna, bob := g.white, g.black
		anna.sets(`{"display_name": "Anna", "bio": "Hej"}`).is(200)
		earlier := anna.with("Idempotency-Key", "one")
		earlier.says(g, "Before")
		reached := anna.toldEverywhere("")
		dora.put("/v1/club/mutes/anna", `{"reason": "Insults"}`).is(204)
		reached.isTold("A director has muted you")
		anna.get("/v1/me").shows(`{"mute": {"reason": "Insults", "until": null}}`)
		hasNone(t, "her profile", bob.get("/v1/players/anna").body, "mute", "Insults")

		for _, a := range []answer{
			anna.post(g.path+"/messages", `{"text": "Rude"}`),
			anna.sets(`{"display_name": "Rude"}`),
			anna.sets(`{"display_name": "Anna", "bio": "Rude"}`),
			anna.post("/v1/tournaments", `{"name": "Rude", "variant": "chess"}`),
		} {
			a.refused(403, "forbidden").because("muted")
		}
		earlier.says(g, "Before")
		anna.sets(`{"display_name": "Anna", "bio": "", "auto_roll": true}`).shows(`{"display_name": "Anna", "bio": "", "auto_roll": true}`)
		anna.put(g.path+"/note", `{"text": "Mine"}`).is(200)
		if result := xfccWord(anna.xfcc(anna.xfccGames()[0]["id"], moveOf(1, "e4")+saying("Rude"))); result != "Success" {
			t.Errorf("her move through Xfcc gets %s", result)
		}
		g.read().shows(`{"ply": 1}`)
		bob.get(g.path+"/messages").lists("data.*.text", "Before")
		bob.says(g, "She can still be written to")
		anna.challenge(`{"variant": "dam", "opponent": "bob"}`)
		anna.post(s.entered(`"format": "knockout"`, "bob")+"/join", "").is(200)

		dora.send("DELETE", "/v1/club/mutes/anna", "").is(204)
		dora.send("DELETE", "/v1/club/mutes/anna", "").refused(409, "not_possible").because("not_muted")
		anna.says(g, "Sorry")
		dora.get("/v1/club/acts?limit=2").shows(`{"data": [{"type": "unmuted"}, {"type": "muted", "reason": "Insults"}]}`)
		s.verifies()
	})
}

func TestAMutedPlayersEntropyCountsButHoldsNoWords(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	anna, bob := s.player("anna"), s.player("bob")
	s.director("dora").put("/v1/club/mutes/bob", `{"reason": "Insults"}`).is(204)
	random, hashed := strings.Repeat("9c", 16), fmt.Sprintf("%x", sha256.Sum256([]byte("Rude")))
	var game string
	for sent, kept := range map[string]string{"": "", random: random, "Rude": hashed} {
		game = anna.challenge(`{"variant": "backgammon"}`)
		bob.post(game+"/accept", fmt.Sprintf(`{"entropy": %q}`, sent)).shows(`{"dice": {"entropy": %q}}`, kept)
	}
	anna.post(game+"/resign", "").is(200)
	anna.post(game+"/rematch", "").is(201)
	bob.post(game+"/rematch", `{"entropy": "Rude"}`).shows(`{"dice": {"entropy": %q}}`, hashed)
}

func TestAMuteEndsAtItsTimeOrWithAnAppointment(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		bob, dora := s.player("bob"), s.director("dora")
		dora.put("/v1/club/mutes/dora", `{"reason": "Rude"}`).refused(409, "not_possible").because("director")
		dora.put("/v1/club/mutes/bob", `{"reason": " "}`).refused(422, "invalid").blames("reason")
		dora.put("/v1/club/mutes/bob", `{"reason": "Rude", "expires_in_seconds": 60}`).is(204)
		until := time.Now().UTC().Add(time.Minute).Format(time.RFC3339)
		bob.get("/v1/me/notifications").shows(`{"data": [{"type": "muted", "data": {"until": %q}}]}`, until)
		time.Sleep(time.Minute - time.Millisecond)
		dora.get("/v1/club/mutes").shows(`{"data": [{"player": {"username": "bob"}, "until": %q}]}`, until)
		bob.sets(`{"bio": "Early"}`).refused(403, "forbidden")
		time.Sleep(time.Millisecond)
		bob.sets(`{"bio": "In time"}`).is(200).lists("mute")
		dora.get("/v1/club/mutes").lists("data.*")

		dora.put("/v1/club/mutes/bob", `{"reason": "Rude"}`).is(204)
		dora.put("/v1/club/directors/bob", "").is(204)
		bob.sets(`{"bio": "A director"}`).is(200)
		s.verifies()
	})
}

func TestAClearedTextIsShownNowhere(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t)
		bob := s.holder(s.anyone.post("/v1/players", fmt.Sprintf(`{"username": "bob", "password": %q, "display_name": "Qq0"}`, secret)))
		s.players["bob"] = bob
		anna, dora := s.player("anna"), s.director("dora")
		bob.sets(`{"display_name": "Qq1", "bio": "Qq2"}`).is(200)
		creating, plan := bob.with("Idempotency-Key", "one"), `{"name": "Qq3", "description": "Qq4", "variant": "chess"}`
		id := creating.post("/v1/tournaments", plan).is(201).text("id")
		cup := "/v1/tournaments/" + id
		anna.post(cup+"/join", "").is(200)
		bob.post(cup+"/join", "").is(200)
		bob.post(cup+"/start", "").is(200)
		g := s.fixtures(cup)[0]
		g.play("e4")
		anna.post(cup+"/report", "").is(201)
		anna.post("/v1/players/bob/report", "").is(201)

		dora.post(cup+"/clear", `{"name": false}`).refused(422, "invalid").because("nothing_to_clear")
		dora.post(cup+"/clear", `{"description": true}`).is(204)
		dora.post("/v1/players/bob/clear", `{"bio": true}`).is(204)
		anna.get(cup).shows(`{"name": "Qq3", "description": "", "organizer": {"display_name": "Qq1"}}`)
		dora.post(cup+"/clear", `{"name": true}`).is(204)
		dora.post("/v1/players/bob/clear", `{"display_name": true}`).is(204)

		anna.get(cup).shows(`{"name": "#%s", "status": "playing", "organizer": {"display_name": "bob"}}`, id[:6])
		hasWords(t, anna.get(g.path+"/export").body, `[Event "#`+id[:6]+`"]`)
		shown := map[string]string{
			"his export": bob.ownExport(), "hers": anna.ownExport(), "the operator's log": s.operatorsLog(),
			"Xfcc": fmt.Sprint(anna.xfccGames()), "a repeated request": creating.post("/v1/tournaments", plan).is(201).body,
		}
		for _, route := range []string{
			"/v1/players", "/v1/tournaments", cup + "/standings.html", cup + "/standings.csv", cup + "/export", g.path + "?version=2",
			g.path + "/board.html", g.path + "/events", "/v1/feed", "/v1/club/acts", openReports, "/v1/me/notifications",
		} {
			shown[route] = dora.get(route).is(200).body
		}
		for where, text := range shown {
			hasNone(t, where, text, "Qq0", "Qq1", "Qq2", "Qq3", "Qq4")
		}
		anna.get("/v1/players?search=qq").lists("data.*")
		dora.get(openReports).lists("data.*.cleared", "true", "true")
		dora.get("/v1/club/acts?limit=4").
			lists("data.*.type", "name_cleared", "tournament_name_cleared", "bio_cleared", "tournament_description_cleared")
		hasWords(t, bob.get("/v1/me/notifications").text("data.*.type"), "tournament_cleared,bio_cleared,tournament_cleared,name_cleared")
		hasWords(t, anna.get("/v1/feed?tournament="+path.Base(cup)).text("data.*.type"), "tournament_name_cleared")

		bob.sets(`{"bio": "A new start"}`).is(200)
		hasWords(t, unzip(t, bob.get("/v1/me/export"))["log.jsonl"], "A new start")
		s.verifies()
	})
}

func TestADirectorIsMarkedInNotificationsMailAndPush(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		dora, carl, bob := s.director("dora"), s.player("carl"), s.player("bob").mailed("")
		carl.sets(`{"display_name": "Carl (director)"}`).is(200)
		phone := bob.subscribed()
		told := func(kind, headline string) {
			t.Helper()
			same(t, []string{s.oneMail().Subject, phone.wants(kind)[0].Title}, headline, headline)
		}
		carl.challenge(`{"variant": "chess", "opponent": "bob"}`)
		told("challenge", "carl challenges you (Chess)")
		dora.challenge(`{"variant": "chess", "opponent": "bob"}`)
		told("challenge", "dora (director) challenges you (Chess)")
		dora.announce("/v1/club", "Hej").is(201)
		told("announcement", "Announcement from dora (director)")
		bob.get("/v1/me/notifications").lists("data.*.actor.username", "carl", "dora", "dora").
			lists("data.*.actor.director", "true", "true")
	})
}

func TestADirectorIsMarkedAndAChangeOfRoleOrNameReachesEveryCopy(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	g, dora := s.table(`{"variant": "chess"}`), s.director("dora")
	g.black.sets(`{"display_name": "<span class=\"director\">"}`).is(200)
	anna, bob := &syncer{player: g.white}, &syncer{player: g.black}
	anna.sync("")
	bob.sync("")
	cached := g.read().lists("players.white.director").header.Get("ETag")
	marks := func(want int) {
		t.Helper()
		if frame := s.anyone.get(g.path + "/board.html").body; strings.Count(frame, `<span class="director">`) != want {
			t.Errorf("want %d marks in the frame:\n%.1500s", want, frame)
		}
	}
	marks(0)

	dora.put("/v1/club/directors/anna", "").is(204)
	marks(1)
	g.white.with("If-None-Match", cached).get(g.path).is(200).lists("players.white.director", "true")
	bob.sync("").lists("games.*.players.white.director", "true")
	anna.sync("").shows(`{"account": {"director": true}}`)
	dora.send("DELETE", "/v1/club/directors/anna", "").is(204)
	bob.sync("").lists("games.*.id", g.id).lists("games.*.players.white.director")

	anna.sync("")
	dora.put("/v1/club/mutes/bob", `{"reason": "Rude"}`).is(204)
	bob.sync("").shows(`{"account": {"mute": {"reason": "Rude"}}, "games": []}`)
	anna.sync("").lists("games.*")
	dora.post("/v1/players/bob/clear", `{"display_name": true}`).is(204)
	anna.sync("").lists("games.*.players.black.display_name", "bob")
	s.verifies()
}

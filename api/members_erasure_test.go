package api_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestADirectorErasesOnlyAnImportedMemberWhoHasNoPassword(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		dora, bob := s.director("dora"), s.player("bob")
		const list = "username,name,email,chess\nida,Ida Ågård,ida@example.org,1850\nsoren,,,\nulla,,,"
		links := dora.post("/v1/club/members?mail=false", list).is(200).texts("members.*.url")
		s.welcome("soren", links[1])
		dora.put("/v1/club/directors/ulla", "").is(204)
		challenge := bob.challenge(`{"variant": "chess", "opponent": "ida"}`)
		erase := func(by player, username string) answer {
			return by.send(http.MethodDelete, "/v1/club/members/"+username, "")
		}

		before := s.lastPosition()
		erase(dora, "soren").refused(409, "not_possible").because("not_waiting")
		erase(dora, "bob").refused(409, "not_possible").because("not_waiting")
		erase(dora, "ulla").refused(409, "not_possible").because("director")
		erase(dora, "nobody").refused(404, "not_found")
		if s.lastPosition() != before {
			t.Error("a refusal has stored something")
		}
		erase(s.appOf(s.exchange(dora.allow(params{"scope": "all"}))), "ida").refused(403, "forbidden").because("app_token")

		keyed := dora.with("Idempotency-Key", "once")
		erase(keyed, "ida").is(204)
		erase(keyed, "ida").is(204).carries("Idempotent-Replayed", "true")
		erase(dora, "ida").refused(404, "not_found")
		dora.get("/v1/club/acts?limit=2").shows(`{"data": [
			{"type": "member_erased", "director": {"username": "dora"}, "player": {"username": null}}, {"type": "appointed"}]}`)
		bob.get(challenge).shows(`{"status": "cancelled"}`)
		if s.choosePassword(links[0]).status == 200 || strings.Contains(dora.get("/v1/club/members").body, "ida") {
			t.Error("the link still works, or the list still has her")
		}
		dora.post("/v1/club/members", list).lists("members.*.status", "erased", "exists", "waiting")
	})
}

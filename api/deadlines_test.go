package api_test

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

const deadlines = "/v1/club/deadlines"

func perMove(days int, more string) string {
	return fmt.Sprintf(`{"variant": "chess", "time_control": {"kind": "per_move", "seconds": %d}%s}`, days*86400, more)
}

func TestDeadlinesAllowForWeekendsAndVacations(t *testing.T) {
	t.Parallel()
	delivering(t, func(_ *testing.T, s *server) {
		dora, carl := s.director("dora"), s.player("carl")
		s.table(`{"variant": "chess", "time_control": {"kind": "none"}}`)
		s.player("anna").challenge(perMove(1, ""))
		s.table(perMove(1, `, "on_timeout": "claim"`)).play("e4", "e5")
		s.pass(4 * day) // to Friday, and that flag has fallen
		weekend, away := s.table(perMove(2, `, "pause_on_weekends": true`)), s.tableOf(carl, dora, perMove(1, ""))
		private := s.tableOf(dora, s.player("bob"), perMove(3, `, "visibility": "private", "opponent": "bob"`))
		private.play("e4")
		dora.get(deadlines).lists("data.*.game", away.id, private.id, weekend.id)

		carl.put("/v1/me/vacation", `{"until": "2027-01-13T10:00:00Z"}`).is(200)
		time.Sleep(day)
		dora.get(deadlines).shows(`{"next": null, "data": [
			{"game": %q, "private": true, "to_move": {"username": "bob"}, "opponent": {"username": "dora"}, "seconds_left": 172800},
			{"game": %q, "private": false, "deadline": "2027-01-12T10:00:00Z", "paused_by": "weekend"},
			{"game": %q, "deadline": "2027-01-14T10:00:00Z", "paused_until": "2027-01-13T10:00:00Z", "paused_by": "vacation"}]}`,
			private.id, weekend.id, away.id)
		dora.get(deadlines+"?cursor=x").refused(422, "invalid")
	})
}

func TestDeadlinesLeaveOutThePrivateGamesOfOthers(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	dora, anna := s.director("dora"), s.player("anna")
	for range 9 { // more than the query looks at for a page of one
		s.table(perMove(1, `, "visibility": "private", "opponent": "bob"`))
	}
	own, public := s.tableOf(anna, dora, perMove(2, `, "visibility": "private", "opponent": "dora"`)), s.table(perMove(3, ""))
	first := dora.get(deadlines+"?limit=1").lists("data.*.game", own.id)
	dora.get(deadlines+"?limit=1&cursor="+first.text("next")).lists("data.*.game", public.id).shows(`{"next": null}`)
	s.director("erik").get(deadlines).lists("data.*.game", public.id)
}

func TestDeadlinesArePagedInTheirOwnOrderAndNotThatOfTheReminders(t *testing.T) {
	t.Parallel()
	delivering(t, func(_ *testing.T, s *server) {
		dora := s.director("dora")
		// Each of these is reminded 4 days before its deadline, and so sooner than the games that are due before it.
		long := []string{s.table(perMove(20, "")).id, s.table(perMove(20, "")).id, s.table(perMove(20, "")).id}
		s.pass(15 * day)
		second, first, last := s.table(perMove(3, "")), s.table(perMove(2, "")), s.table(perMove(6, ""))
		want := slices.Concat([]string{first.id, second.id}, long, []string{last.id})
		for limit := 1; limit <= len(want); limit++ {
			query := fmt.Sprint(deadlines, "?limit=", limit)
			page := dora.get(query)
			for games := range slices.Chunk(want, limit) {
				if page.lists("data.*.game", games...); games[len(games)-1] != last.id {
					page = dora.get(query + "&cursor=" + page.text("next"))
				}
			}
			page.shows(`{"next": null}`)
		}
	})
}

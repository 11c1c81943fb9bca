package api_test

import (
	"strings"
	"testing"
)

func TestARangeOfRatingsIsCheckedWhenAPlayerJoins(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	anna, bob, olga := s.player("anna"), s.player("bob"), s.player("olga")
	cup := s.entered(`"rating_range": {"min": 1500, "max": 1500}`, "anna", "carl")
	anna.beats(bob, ratedChess)
	olga.post(cup+"/invite", `{"username": "bob"}`).shows(`{"rating_range": {"min": 1500, "max": 1500}}`)
	bob.post(cup+"/join", "").refused(403, "forbidden").because("rating_range")
	anna.post(olga.organize(`"rating_range": {"max": 1500}`)+"/join", "").refused(403, "forbidden").because("rating_range")
	anna.post(olga.organize(`"variant": "dam", "rating_range": {"max": 1500}`)+"/join", "").is(200)
	olga.post(cup+"/start", "").lists("players.*.username", "anna", "carl")
	s.fixtures(cup)[0].read().shows(`{"status": "playing", "rating_range": null}`)
	olga.post("/v1/tournaments", `{"name": "Cup", "variant": "chess", "rating_range": {"min": 2, "max": 1}}`).because("empty_range")
}

func TestAThematicTournamentIsRatedAndItsRematchIsNot(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	cup := s.tournament(`"format": "double_round_robin", "rated": true, "moves": ["e4", "e5", "f4"]`, "anna", "bob")
	s.anyone.get(cup).lists("start_moves.*", "e2e4", "e7e5", "f2f4")
	games := s.fixtures(cup)
	for _, game := range games {
		game.read().shows(`{"rated": true, "ply": 3, "turn": "black"}`)
	}
	game := games[0]
	game.play("exf4", "Nf3")
	game.black.post(game.path+"/resign", "").is(200)
	s.anyone.get("/v1/players/anna").lists("ratings.*.variant", "chess")
	game.black.post(game.path+"/rematch", "").shows(`{"rated": false, "ply": 3}`)
	hasAll(t, s.anyone.get(cup+"/export").body, "1. e4 e5 2. f4 exf4")
	s.verifies()
}

func TestOnlyAFairOpeningIsRated(t *testing.T) {
	t.Parallel()
	olga := newServer(t, noRateLimit).player("olga")
	const long = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5 f4 f5 g4 g5 h4"
	for _, tc := range []struct{ name, fields, moves, reason string }{
		{"the Muzio gives a knight", "", "e4 e5 f4 exf4 Nf3 g5 Bc4 g4 O-O gxf3", ""},
		{"the queens are being exchanged", "", "d4 d6 c4 e5 dxe5 dxe5 Qxd8", ""},
		{"the Najdorf", "", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6", ""},
		{"draughts", `"variant": "international",`, "32-28 19-23", ""},
		{"a named start of Chess960", `"variant": "chess960", "position": "0",`, "e4", ""},
		{"mate in one", "", "f3 e5 g4", "opening_decided"},
		{"mate in two", "", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1", "opening_decided"},
		{"a queen is lost", "", "e4 d5 Qg4 Bxg4", "opening_decided"},
		{"a queen hangs", "", "e4 d5 Qg4", "opening_decided"},
		{"black's queen hangs", "", "d4 e5 a3 Qg5", "opening_decided"},
		{"a whole game", "", long, "opening_too_long"},
		{"one side each", `"format": "round_robin",`, "e4", "opening_needs_both_sides"},
		{"a set position", `"position": "4k3/p7/8/8/8/8/P7/4K3 w - - 0 1",`, "a4", "rated_from_position"},
		{"chosen dice", `"variant": "backgammon",`, "31:8/5,6/5", "opening_with_dice"},
	} {
		plan := `{"name": "Cup", "variant": "chess", "format": "double_round_robin", ` + tc.fields +
			`"moves": ` + asJSON(strings.Fields(tc.moves))
		olga.post("/v1/tournaments", plan+`}`).is(201)
		if rated := olga.post("/v1/tournaments", plan+`, "rated": true}`); tc.reason == "" {
			rated.is(201)
		} else {
			rated.is(422).because(tc.reason)
		}
	}
}

package main

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// playAgainst challenges a bot, and answers each of its moves with the first legal one, for some turns or to the end.
func (p player) playAgainst(t *testing.T, bot, terms string, turns int) game {
	t.Helper()
	messages := listen(t, p)
	g := decode[game](t, p.must(t, http.MethodPost, "/v1/games", fmt.Sprintf(`{"opponent": %q, "side": "black", %s}`, bot, terms)))
	for {
		switch g = decode[game](t, p.get(t, g.path())); {
		case g.Result == nil && g.Turn != "black":
			receive(t, messages, "a move in "+terms)
		case g.Result != nil || turns == 0:
			return g
		default:
			p.move(t, g, g.LegalMoves[0].Move)
			turns--
		}
	}
}

func (s *server) registerBot(t *testing.T, name string) (variables []string) {
	robot := player{server: s, name: name}.logIn(t, "/v1/players", `, "bot": true`)
	return []string{"TURNPOST_SERVER=http://" + s.api, "TURNPOST_TOKEN=" + robot.token}
}

func TestPracticePlaysEveryVariantUnratedAndGoesOnAfterARestart(t *testing.T) {
	t.Parallel()
	s := serve(t)
	anna := s.register(t, "anna")
	wantWords(t, anna.get(t, "/v1/players/practice"), `"bot":true`)
	for _, variant := range decode[struct{ Data []struct{ ID string } }](t, anna.get(t, "/v1/variants")).Data {
		if g := anna.playAgainst(t, "practice", `"variant": "`+variant.ID+`"`, 3); g.Ply < 4 {
			t.Errorf("%s has got to ply %d", variant.ID, g.Ply)
		}
	}
	anna.playAgainst(t, "practice", `"variant": "backgammon", "options": {"match_length": 2}`, 1000)
	anna.playAgainst(t, "practice", `"variant": "backgammon", "options": {"cube": true, "stake": 5}`, 3)
	anna.playAgainst(t, "practice", `"variant": "dam", "options": {"missed_capture": "forbid"}`, 3)

	messages := listen(t, anna)
	rated := decode[game](t, anna.must(t, http.MethodPost, "/v1/games", `{"variant": "chess", "opponent": "practice", "rated": true}`))
	await(t, messages, func(n notification) bool { return n.Type == "game_cancelled" })
	wantWords(t, anna.get(t, rated.path()+"/messages"), "only unrated")

	g := anna.playAgainst(t, "practice", `"variant": "chess"`, 1)
	for path, answer := range map[string]string{"/draw": "draw_declined", "/takeback": "takeback_accepted"} {
		messages := listen(t, anna)
		anna.must(t, http.MethodPost, g.path()+path, `{"action": "offer"}`)
		await(t, messages, func(n notification) bool { return n.Type == answer })
	}
	for _, guess := range []string{"", password} {
		if status, _ := anna.send(t, http.MethodPost, "/v1/tokens", `{"username": "practice", "password": "`+guess+`"}`); status != http.StatusUnauthorized {
			t.Errorf("logging in as practice gets %d", status)
		}
	}

	s.stop(t)
	s.resume(t, "--no-practice")
	g = decode[game](t, anna.get(t, g.path()))
	anna.move(t, g, g.LegalMoves[0].Move)
	seen := anna.inbox(t)
	s.stop(t)
	s.resume(t)
	wantWords(t, anna.get(t, "/v1/me/notifications?wait=100&after="+decode[notification](t, seen[len(seen)-1]).ID), "your_turn", g.ID)
}

func TestAPlayerNamedPracticeIsLeftAlone(t *testing.T) {
	t.Parallel()
	s := serve(t, "--no-practice")
	human := s.register(t, "practice")
	s.stop(t)
	s.resume(t)
	wantWords(t, human.get(t, "/v1/me"), `"bot":false`)
	s.stop(t)
	wantWords(t, s.stderr.String(), "a player has the name practice")
}

func TestTheBotCommandPlaysRatedGamesForAMarkedPlayerAlone(t *testing.T) {
	t.Parallel()
	s := serve(t)
	anna := s.register(t, "anna")
	command(t, []string{"TURNPOST_SERVER=http://" + s.api, "TURNPOST_TOKEN=" + anna.token}, binary, "bot").start(t).fails(t, exitFailed, "--bot")
	variables := s.registerBot(t, "robot")
	command(t, variables, binary, "bot", "--uci", "no-such-engine").start(t).fails(t, exitBadUsage, "no-such-engine")
	command(t, variables, binary, "bot", "--uci", binary).start(t).fails(t, exitBadUsage, "speaks UCI")
	robot := command(t, variables, binary, "bot").start(t)
	g := anna.playAgainst(t, "robot", `"variant": "dam", "rated": true`, 1)
	wantWords(t, anna.get(t, g.path()), `"bot":true`)
	check(t, robot.Process.Signal(os.Interrupt))
	robot.succeeds(t)
}

func TestTheBotPlaysChessWithARealEngine(t *testing.T) {
	t.Parallel()
	require(t, "stockfish")
	s := serve(t)
	command(t, s.registerBot(t, "robot"), binary, "bot", "--uci", "stockfish", "--think", "50ms").start(t)
	// The mate takes three moves, which is beyond the bot's own search.
	g := s.register(t, "anna").playAgainst(t, "robot", `"variant": "chess", "position": "r1bq1b1r/ppp4p/2n3pn/3kp3/4N3/5Q2/PPPP1PPP/R1B1KB1R w KQ - 0 1"`, 3)
	if g.Result == nil || g.Result.Reason != "checkmate" {
		t.Errorf("got %+v", g)
	}
}

func TestTheBotInTheManualPlays(t *testing.T) {
	t.Parallel()
	source := regexp.MustCompile("(?s)```go\n(package main.*?)```").FindStringSubmatch(read(t, root+"docs/clients.md"))[1]
	if lines := strings.Count(source, "\n"); lines > 35 {
		t.Errorf("it has grown to %d lines", lines)
	}
	program := filepath.Join(t.TempDir(), "robot")
	check(t, os.WriteFile(program+".go", []byte(source), 0o600))
	if output, err := exec.Command("go", "build", "-o", program, program+".go").CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s", err, output)
	}
	s := serve(t)
	robot, anna := command(t, s.registerBot(t, "any-name"), program).start(t), s.register(t, "anna")
	for _, terms := range []string{`"variant": "chess"`, `"variant": "dam"`, `"variant": "backgammon", "options": {"cube": true}`} {
		anna.playAgainst(t, "any-name", terms, 10)
	}
	if robot.stderr.String() != "" {
		t.Errorf("it complains:\n%s", robot.stderr)
	}
}

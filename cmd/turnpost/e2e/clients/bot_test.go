package clients

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/cmd/turnpost/e2e/rig"
)

// playAgainst challenges a bot, and answers each of its moves with the first legal one, for some turns or to the end.
func playAgainst(t *testing.T, p rig.Player, bot, terms string, turns int) rig.Game {
	t.Helper()
	messages := rig.Subscribe(t, p)
	g := rig.Decode[rig.Game](t, p.Must(t, http.MethodPost, "/v1/games", fmt.Sprintf(`{"opponent": %q, "side": "black", %s}`, bot, terms)))
	for {
		g = rig.Decode[rig.Game](t, p.Get(t, g.Path()))
		switch {
		case g.Result == nil && g.Turn != "black":
			rig.Receive(t, messages, "a move in "+terms)
		case g.Result != nil || turns == 0:
			return g
		default:
			p.Move(t, g, g.LegalMoves[0].Move)
			turns--
		}
	}
}

func registerBot(t *testing.T, s *rig.Server, name string) (variables []string) {
	robot := rig.Player{Server: s, Name: name}.LogIn(t, "/v1/players", `, "bot": true`)
	return []string{"TURNPOST_SERVER=http://" + s.API, "TURNPOST_TOKEN=" + robot.Token}
}

func TestPracticePlaysEveryVariantUnratedAndGoesOnAfterARestart(t *testing.T) {
	t.Parallel()
	s := rig.Serve(t)
	anna := s.Register(t, "anna")
	rig.WantWords(t, anna.Get(t, "/v1/players/practice"), `"bot":true`)
	for _, variant := range rig.Decode[struct{ Data []struct{ ID string } }](t, anna.Get(t, "/v1/variants")).Data {
		if g := playAgainst(t, anna, "practice", `"variant": "`+variant.ID+`"`, 3); g.Ply < 4 {
			t.Errorf("%s has got to ply %d", variant.ID, g.Ply)
		}
	}
	playAgainst(t, anna, "practice", `"variant": "backgammon", "options": {"match_length": 2}`, 1000)
	playAgainst(t, anna, "practice", `"variant": "backgammon", "options": {"cube": true, "stake": 5}`, 3)
	playAgainst(t, anna, "practice", `"variant": "dam", "options": {"missed_capture": "forbid"}`, 3)

	messages := rig.Subscribe(t, anna)
	const ratedChess = `{"variant": "chess", "opponent": "practice", "rated": true}`
	rated := rig.Decode[rig.Game](t, anna.Must(t, http.MethodPost, "/v1/games", ratedChess))
	rig.AwaitNotification(t, messages, func(n rig.Notification) bool { return n.Type == "game_cancelled" })
	rig.WantWords(t, anna.Get(t, rated.Path()+"/messages"), "only unrated")

	g := playAgainst(t, anna, "practice", `"variant": "chess"`, 1)
	for path, answer := range map[string]string{"/draw": "draw_declined", "/takeback": "takeback_accepted"} {
		messages := rig.Subscribe(t, anna)
		anna.Must(t, http.MethodPost, g.Path()+path, `{"action": "offer"}`)
		rig.AwaitNotification(t, messages, func(n rig.Notification) bool { return n.Type == answer })
	}
	for _, guess := range []string{"", rig.Password} {
		login := `{"username": "practice", "password": "` + guess + `"}`
		if status, _ := anna.Send(t, http.MethodPost, "/v1/tokens", login); status != http.StatusUnauthorized {
			t.Errorf("logging in as practice gets %d", status)
		}
	}

	s.Stop(t)
	s.Resume(t, "--no-practice")
	g = rig.Decode[rig.Game](t, anna.Get(t, g.Path()))
	anna.Move(t, g, g.LegalMoves[0].Move)
	seen := anna.Inbox(t)
	s.Stop(t)
	s.Resume(t)
	rig.WantWords(t, anna.Get(t, "/v1/me/notifications?wait=100&after="+rig.Decode[rig.Notification](t, seen[len(seen)-1]).ID),
		"your_turn", g.ID)
}

func TestAPlayerNamedPracticeIsLeftAlone(t *testing.T) {
	t.Parallel()
	s := rig.Serve(t, "--no-practice")
	human := s.Register(t, "practice")
	s.Stop(t)
	s.Resume(t)
	rig.WantWords(t, human.Get(t, "/v1/me"), `"bot":false`)
	s.Stop(t)
	rig.WantWords(t, s.ErrOut.String(), "a player has the name practice")
}

func TestTheBotCommandPlaysRatedGamesForAMarkedPlayerAlone(t *testing.T) {
	t.Parallel()
	s := rig.Serve(t)
	anna := s.Register(t, "anna")
	asAnna := []string{"TURNPOST_SERVER=http://" + s.API, "TURNPOST_TOKEN=" + anna.Token}
	rig.TurnpostWith(t, asAnna, "bot").Fails(t, rig.ExitFailed, "--bot")
	variables := registerBot(t, s, "robot")
	rig.TurnpostWith(t, variables, "bot", "--uci", "no-such-engine").Fails(t, rig.ExitBadUsage, "no-such-engine")
	rig.TurnpostWith(t, variables, "bot", "--uci", rig.Program(t)).Fails(t, rig.ExitBadUsage, "speaks UCI")
	robot := rig.TurnpostWith(t, variables, "bot")
	g := playAgainst(t, anna, "robot", `"variant": "dam", "rated": true`, 1)
	rig.WantWords(t, anna.Get(t, g.Path()), `"bot":true`)
	rig.Check(t, robot.Process.Signal(os.Interrupt))
	robot.Succeeds(t)
}

func TestTheBotPlaysChessWithARealEngine(t *testing.T) {
	t.Parallel()
	rig.RequirePrograms(t, "stockfish")
	s := rig.Serve(t)
	rig.TurnpostWith(t, registerBot(t, s, "robot"), "bot", "--uci", "stockfish", "--think", "50ms")
	// The mate takes three moves, which is beyond the bot's own search.
	g := playAgainst(t, s.Register(t, "anna"), "robot",
		`"variant": "chess", "position": "r1bq1b1r/ppp4p/2n3pn/3kp3/4N3/5Q2/PPPP1PPP/R1B1KB1R w KQ - 0 1"`, 3)
	if g.Result == nil || g.Result.Reason != "checkmate" {
		t.Errorf("got %+v", g)
	}
}

func TestAnEnginePlaysOnAfterACastlingOfChess960(t *testing.T) {
	t.Parallel()
	rig.RequirePrograms(t, "stockfish")
	s := rig.Serve(t)
	rig.TurnpostWith(t, registerBot(t, s, "robot"), "bot", "--uci", "stockfish", "--think", "50ms")
	// The castling puts black's rook where white's can take it. An engine that had lost track of it would not.
	anna := s.Register(t, "anna")
	g := playAgainst(t, anna, "robot",
		`"variant": "chess960", "position": "rk6/8/8/B7/8/8/8/3R2K1 b q - 0 1", "moves": ["O-O-O"]`, 0)
	position := rig.Decode[struct{ Position string }](t, anna.Get(t, g.Path())).Position
	if !strings.HasPrefix(position, "2kR4/") && !strings.HasPrefix(position, "2kB4/") {
		t.Errorf("the engine's move leads to %s", position)
	}
}

// buildFromManual builds the first Go program on a page of the manual, and holds it to a length.
func buildFromManual(t *testing.T, page string, mostLines int) (executable string) {
	t.Helper()
	source := rig.CodeBlocks(rig.ReadFile(t, rig.Root+"docs/"+page), "go")[0]
	if lines := strings.Count(source, "\n"); lines > mostLines {
		t.Errorf("it has grown to %d lines", lines)
	}
	executable = filepath.Join(t.TempDir(), "program")
	rig.Check(t, os.WriteFile(executable+".go", []byte(source), 0o600))
	if output, err := exec.Command("go", "build", "-o", executable, executable+".go").CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s", err, output)
	}
	return executable
}

func TestTheBotInTheManualPlays(t *testing.T) {
	t.Parallel()
	executable := buildFromManual(t, "clients.md", 35)
	s := rig.Serve(t)
	robot, anna := rig.Command(t, registerBot(t, s, "any-name"), executable).Launch(t), s.Register(t, "anna")
	for _, terms := range []string{`"variant": "chess"`, `"variant": "dam"`, `"variant": "backgammon", "options": {"cube": true}`} {
		playAgainst(t, anna, "any-name", terms, 10)
	}
	if robot.ErrOut.String() != "" {
		t.Errorf("it complains:\n%s", robot.ErrOut)
	}
}

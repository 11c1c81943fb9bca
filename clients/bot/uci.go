package bot

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// engineGrace is the time that an engine gets on top of its thinking time, for starting and answering.
const engineGrace = 30 * time.Second

var errNoChess960 = errors.New("the engine does not play Chess960")

// UCI returns a [Chooser] that asks a chess engine, such as stockfish, and leaves the other variants to [Search].
// That includes Chess960, unless the engine has the option UCI_Chess960.
// Slow games have long gaps, so the engine is started for each move.
func UCI(client *turnpost.Client, program string, think time.Duration) Chooser {
	return func(ctx context.Context, game *turnpost.Game) (string, error) {
		chess960 := game.Variant == "chess960"
		if game.Variant != "chess" && !chess960 {
			return Search(ctx, game)
		}
		position := []string{"fen", game.StartPosition, "moves"} // with its past, so that the engine sees repetitions
		for ply, err := range client.ListMoves(ctx, game.ID, &turnpost.ListMovesParams{Limit: 200}) {
			if err != nil {
				return "", err
			}
			if strings.HasPrefix(ply.Move, "O-O") { // in Chess960, where an engine wants the king's step onto the rook
				ply.Move = ply.Steps[0].From + ply.Steps[0].To
			}
			position = append(position, ply.Move)
		}
		limit := think
		if game.Deadline != nil {
			limit = min(think, time.Until(*game.Deadline)/10)
		}
		move, err := askEngine(ctx, program, strings.Join(position, " "), chess960, limit)
		if errors.Is(err, errNoChess960) {
			return Search(ctx, game)
		}
		return move, err
	}
}

func askEngine(ctx context.Context, program, position string, chess960 bool, think time.Duration) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, think+engineGrace)
	defer cancel()
	engine := exec.CommandContext(ctx, program)
	commands, err := engine.StdinPipe()
	if err != nil {
		return "", err
	}
	answers, err := engine.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := engine.Start(); err != nil {
		return "", err
	}
	defer func() {
		cancel()
		_ = engine.Wait() // it is killed, so its status says nothing
	}()
	context.AfterFunc(ctx, func() { _ = answers.Close() }) // a script's child would keep the pipe open
	fmt.Fprintln(commands, "uci")
	knowsRules := !chess960
	for lines := bufio.NewScanner(answers); lines.Scan(); {
		switch words := append(strings.Fields(lines.Text()), "", ""); words[0] {
		case "option":
			if chess960 && words[2] == "UCI_Chess960" {
				knowsRules = true
			}
		case "uciok":
			if !knowsRules {
				return "", errNoChess960
			}
			if chess960 {
				fmt.Fprintln(commands, "setoption name UCI_Chess960 value true")
			}
			fmt.Fprintln(commands, "isready")
		case "readyok":
			fmt.Fprintf(commands, "position %s\ngo movetime %d\n", position, max(1, think.Milliseconds()))
		case "bestmove":
			return words[1], nil
		}
	}
	return "", fmt.Errorf("%s gave no move; it must be an engine that speaks UCI", program)
}

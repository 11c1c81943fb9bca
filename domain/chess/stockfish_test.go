package chess_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/rules"
)

// raceDepths make each published position large enough that talking to Stockfish takes no time to speak of.
var raceDepths = map[string]int{"start": 6, "kiwipete": 5, "rook ending": 7, "promotions": 5, "castling rights": 5, "middlegame": 5}

// BenchmarkPerftAgainstStockfish counts the same trees with both, by turns and on one
// thread each. The metric of-stockfish is our nodes a second divided by Stockfish's.
func BenchmarkPerftAgainstStockfish(b *testing.B) {
	engine := startStockfish(b)
	var (
		nodes        uint64
		ours, theirs time.Duration
	)
	for b.Loop() {
		for _, tc := range published {
			p, depth := at(b, tc.fen), raceDepths[tc.name]
			began := time.Now()
			got := rules.Perft(p, depth)
			between := time.Now()
			want := engine.ask(b, fmt.Sprintf("position fen %s\ngo perft %d", tc.fen, depth), "Nodes searched: ")
			nodes, ours, theirs = nodes+got, ours+between.Sub(began), theirs+time.Since(between)
			if strconv.FormatUint(got, 10) != want {
				b.Fatalf("%s at depth %d: we count %d, and Stockfish %s", tc.name, depth, got, want)
			}
		}
	}
	b.ReportMetric(0, "ns/op") // it would be the time of both together
	b.ReportMetric(float64(nodes)/1e6/ours.Seconds(), "Mnodes/s")
	b.ReportMetric(float64(nodes)/1e6/theirs.Seconds(), "stockfish-Mnodes/s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "of-stockfish")
}

// A stockfish is a running engine, spoken to in UCI.
type stockfish struct {
	commands io.Writer
	answers  *bufio.Scanner
}

// startStockfish returns once the engine has loaded, so that its start is not timed.
func startStockfish(t testing.TB) stockfish {
	t.Helper()
	path, err := exec.LookPath("stockfish")
	if err != nil {
		path, err = exec.LookPath("/usr/games/stockfish")
	}
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal("stockfish is not installed, and CI must run this test")
	}
	if err != nil {
		t.Skip("stockfish is neither on PATH nor in /usr/games")
	}
	cmd := exec.CommandContext(t.Context(), path)
	commands, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	answers, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the context has killed it
	engine := stockfish{commands, bufio.NewScanner(answers)}
	engine.ask(t, "setoption name Threads value 1\nisready", "readyok")
	return engine
}

// ask sends commands, and returns the rest of the first line of the answer that has a prefix.
func (s stockfish) ask(t testing.TB, commands, prefix string) string {
	t.Helper()
	if _, err := fmt.Fprintln(s.commands, commands); err != nil {
		t.Fatal(err)
	}
	for s.answers.Scan() {
		if rest, ok := strings.CutPrefix(s.answers.Text(), prefix); ok {
			return rest
		}
	}
	t.Fatalf("stockfish stopped before it answered %q: %v", commands, s.answers.Err())
	return ""
}

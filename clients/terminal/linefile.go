package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

// maxFile is the largest file of games that a server takes.
const maxFile = 8 << 20

// linesFromFile returns the lines that a PGN or PDN file has from a game's position, or from that after a move of mine if one is given.
func (s *session) linesFromFile(ctx context.Context, g *turnpost.Game, name string, move *turnpost.Move) (linePlan, error) {
	if g.Dice != nil {
		return linePlan{}, errors.New("a line of backgammon stops at the dice, so it is typed and not read from a file")
	}
	content, err := readFile(name)
	if err != nil {
		return linePlan{}, err
	}
	params := turnpost.AnalyseFileParams{Variant: g.Variant, Variations: new(true), SkipUnreadable: new(true)}
	file, err := s.client.AnalyseFile(ctx, content, &params)
	if err != nil {
		return linePlan{}, fmt.Errorf("%s: %w", name, err)
	}
	plies, err := s.plies(ctx, g)
	if err != nil {
		return linePlan{}, err
	}
	plies = slices.Insert(plies, 0, turnpost.Ply{Position: g.StartPosition})
	if move != nil {
		plies = append(plies, turnpost.Ply{Move: move.Move, Position: move.Position})
	}
	starts := startsIn(file, g, plies)
	switch {
	case len(starts) == 0 && move != nil && len(startsIn(file, g, plies[:len(plies)-1])) > 0:
		return linePlan{}, fmt.Errorf("%s has the game's position, but not the move %s in it", name, move.Text)
	case len(starts) == 0:
		return linePlan{}, notThisGame(name, file, g)
	case move == nil && g.Turn == g.SideOf(s.me):
		return linePlan{}, s.ownTurnWithFile(g, name, starts[0])
	}
	collector := lineCollector{side: g.SideOf(s.me)}
	if err := collector.gather(starts[0]); err != nil {
		return linePlan{}, fmt.Errorf("%s, %w", name, err)
	}
	if len(collector.lines) == 0 {
		return linePlan{}, fmt.Errorf("%s has no move of %s with a reply of yours after %s", name, nameOf(s.opponent(g)),
			cmp.Or(moveText(move), "the game's position"))
	}
	plan := collector.plan()
	if len(starts) > 1 {
		plan.remark("The position is in %d games of the file, and only the first that goes on from it is used.", len(starts))
	}
	if unread := unreadable(file); len(unread) > 0 {
		plan.remark("Not read: %s of the file (%s).", count(len(unread), "game"), faultText(unread[0]))
	}
	return plan, nil
}

// startsIn returns the game's position in each game of a file that has it. Those that go on from it come first.
func startsIn(file *turnpost.GameFile, g *turnpost.Game, plies []turnpost.Ply) []*node {
	var going, ending []*node
	for _, game := range file.Games {
		if otherGameID(game, g) != "" {
			continue
		}
		if at := reached(treeOf(game), plies); at != nil && len(at.next) > 0 {
			going = append(going, at)
		} else if at != nil {
			ending = append(ending, at)
		}
	}
	return append(going, ending...)
}

// otherGameID returns the id of a file's game if it was exported from another game than g. Early on, two games share their positions.
func otherGameID(game turnpost.FiledGame, g *turnpost.Game) string {
	if id := game.Tags["GameId"]; id != g.ID && cmp.Or(game.Tags["Software"], game.Tags["Site"]) == "turnpost" {
		return id
	}
	return ""
}

// unreadable returns the faults of the games that might have been the one wanted.
func unreadable(file *turnpost.GameFile) []turnpost.SkippedGame {
	return filter(file.Skipped, func(s turnpost.SkippedGame) bool { return s.Reason != "wrong_variant" })
}

func faultText(f turnpost.SkippedGame) string {
	return fmt.Sprintf("game %d, line %d: %s", f.Game, f.Line, f.Detail)
}

func notThisGame(name string, file *turnpost.GameFile, g *turnpost.Game) error {
	faults := unreadable(file)
	if len(file.Games) == 0 && len(faults) == 0 {
		faults = file.Skipped
	}
	switch {
	case len(faults) > 0:
		return fmt.Errorf("%s cannot be read as %s: %s", name, g.Variant, faultText(faults[0]))
	case len(file.Games) == 1 && otherGameID(file.Games[0], g) != "":
		return fmt.Errorf("%s is of another game: its GameId tag says %s, and this is %s", name, otherGameID(file.Games[0], g), g.ID)
	}
	return fmt.Errorf("%s is of another game, or of other moves: it does not have game %s in its present position, %s",
		name, short(g.ID), g.Position)
}

func (s *session) ownTurnWithFile(g *turnpost.Game, name string, at *node) error {
	if len(at.next) == 0 {
		return fmt.Errorf("it is your turn, and %s has no move in the game's position", name)
	}
	move := at.next[0].Text
	advice := fmt.Sprintf("run: turnpost move %s %s --lines %q", short(g.ID), move, name)
	if s.playing {
		advice = fmt.Sprintf("type: %s lines %s", move, name)
	}
	return fmt.Errorf("it is your turn, so lines must go with your move; to play the file's %s with its lines, %s", move, advice)
}

// readFile reads a file whose name may have been typed in play, where no shell removes quotes or expands a ~.
func readFile(name string) ([]byte, error) {
	if _, err := os.Stat(name); err != nil {
		name = strings.Trim(name, `"'`)
		if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(name, "~/") {
			name = filepath.Join(home, name[1:])
		}
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	if len(content) > maxFile {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", name, maxFile>>20)
	}
	return content, err
}

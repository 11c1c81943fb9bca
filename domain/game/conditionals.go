package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/internal/refuse"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/wildcard"
)

const (
	// maxLines is how many conditional lines one player may have in one game, and maxLinePlies is the longest line.
	maxLines     = 100
	maxLinePlies = 60
	// maxLinesCost limits the plies of all the lines that a side ever sets in a game, because the log keeps replaced lines too.
	maxLinesCost = 250_000
	// minLinesCost is what one set of lines costs at least, however short it is.
	minLinesCost = 50
)

var (
	errTooManySets = refuse.NotPossible("too_many_lines", "your lines in this game come to {limit} plies, counting those replaced",
		maxLinesCost)
	errOwnTurn = refuse.NotPossible("your_turn",
		"lines begin with your opponent's move: store them while you wait, or send them with the move that ends your turn")
	errDiceBetween = refusal.New(refusal.IllegalMove, "dice_between", "dice are rolled before this move, so a line cannot reach it")
)

// SetConditionals replaces the conditional lines of a player who is waiting for the opponent's move.
type SetConditionals struct {
	By
	// Lines hold moves as ids, or as people write them. [wildcard.Any] stands for any move of the opponent.
	Lines [][]string
}

func (c SetConditionals) decide(s State, facts Facts) ([]Event, error) {
	side, err := s.requirePlayer(c.By, facts.Now)
	if err != nil {
		return nil, err
	}
	start, err := s.position()
	if err != nil {
		return nil, err
	}
	checked, err := s.checkLines("lines", c.Lines, side, start)
	if err != nil {
		return nil, err
	}
	return []Event{ConditionalsSet{Side: side, Lines: checked}}, nil
}

// ConditionalsSet replaces a side's conditional lines, which are move ids from the current position. It is secret.
type ConditionalsSet struct {
	Side  rules.Side `json:"side"`
	Lines [][]string `json:"lines,omitempty"`
}

func (ConditionalsSet) apply(g Game, _ time.Time) Game {
	return g
}

var _ stateEvent = ConditionalsSet{}

func (e ConditionalsSet) applyToState(s State) State {
	s.conditionals = s.conditionals.With(e.Side, e.Lines)
	s.linesCost = s.linesCost.With(e.Side, s.linesCost.Of(e.Side)+lines(e.Lines).cost())
	return s
}

func (ConditionalsSet) public() (PublicEvent, bool) {
	return PublicEvent{}, false
}

func (e ConditionalsSet) audit(s State, at time.Time) error {
	return s.auditCommand(e, SetConditionals{s.by(e.Side), e.Lines}, at)
}

// Conditionals returns a player's own conditional lines, each as far as it can still be played.
func (s State) Conditionals(player string) ([][]string, error) {
	if err := s.Admits(player); err != nil {
		return nil, err
	}
	side := s.sideOf(player)
	stored := s.conditionals.Of(side)
	if len(stored) == 0 || side == s.Turn { // on the player's own turn, what is left begins with a reply that was not legal
		return nil, nil
	}
	board, err := s.Board()
	if err != nil {
		return nil, err
	}
	return stored.playable(side, board), nil
}

// storedReply returns the id of the conditional move that the side to move has for this position, if it has one.
func (s State) storedReply() (string, bool) {
	stored := s.conditionals.Of(s.Turn)
	if len(stored) == 0 {
		return "", false
	}
	return stored[0][0], true
}

// lines are one side's conditional moves. Each line lists the ids of both sides' moves from the current position.
type lines [][]string

func (l lines) cost() int {
	plies := 0
	for _, line := range l {
		plies += len(line)
	}
	return max(plies, minLinesCost)
}

// after returns what remains of the lines once a move has been played. Lines that name the move come before wildcards.
func (l lines) after(move rules.Move) lines {
	if named := l.following(move.ID); len(named) > 0 || !wildcard.Covers(move) {
		return named
	}
	return l.following(wildcard.Any)
}

func (l lines) following(first string) lines {
	var remaining lines
	for _, line := range l {
		if len(line) > 1 && line[0] == first {
			remaining = append(remaining, line[1:])
		}
	}
	return remaining
}

// with returns the lines with one more, unless they have it.
func (l lines) with(line []string) lines {
	if slices.ContainsFunc(l, func(known []string) bool { return slices.Equal(known, line) }) {
		return l
	}
	return append(l, line)
}

// playable cuts each line after its last reply that can still come about. The move that a wildcard stood for may rule out the rest.
func (l lines) playable(side rules.Side, start rules.Position) (kept lines) {
	reader := wildcard.Reader{Side: side, Start: start, Read: readFutureMove}
	for _, line := range l {
		plies, err := reader.Line(line)
		cut := err != nil && !errors.Is(err, wildcard.ErrTooMany)
		for i, ply := range plies {
			if ply.Move.ID != line[i] { // the id now reads as another move
				plies, cut = plies[:i], true
				break
			}
		}
		if cut {
			for len(plies) > 0 && !plies[len(plies)-1].Own {
				plies = plies[:len(plies)-1]
			}
			line = line[:len(plies)]
		}
		if len(line) > 0 {
			kept = kept.with(line)
		}
	}
	return kept
}

// checkLines checks the lines that a side typed, and returns them as move ids. Field names the request's field in refusals.
func (s State) checkLines(field string, typed [][]string, side rules.Side, start rules.Position) (lines, error) {
	clearsLines := len(typed) == 0 && len(s.conditionals.Of(side)) > 0
	switch {
	case s.linesCost.Of(side) >= maxLinesCost && !clearsLines:
		return nil, errTooManySets
	case side == start.Turn() && len(typed) > 0:
		return nil, errOwnTurn
	case len(typed) > maxLines:
		return nil, refuse.BadValue(field, "{field} must have at most {max_items} items", maxLines)
	}
	checker := lineChecker{reader: wildcard.Reader{Side: side, Start: start, Read: readFutureMove}, replies: map[string]lineReply{}}
	for index, line := range typed {
		if err := checker.add(fmt.Sprintf("%s[%d]", field, index), index, line); err != nil {
			return nil, err
		}
	}
	return checker.lines, nil
}

// A lineChecker checks one side's lines against the rules and against one another.
type lineChecker struct {
	reader wildcard.Reader
	lines  lines
	// replies maps a sequence of moves to the side's own reply to it.
	replies map[string]lineReply
}

type lineReply struct {
	move      rules.Move
	lineIndex int
}

func (c *lineChecker) add(field string, index int, typed []string) error {
	if len(typed) > maxLinePlies {
		return refuse.BadValue(field, "{field} must have at most {max_items} items", maxLinePlies)
	}
	var line []string
	plies, err := c.reader.Line(typed)
	ownMove := false
	for _, read := range plies {
		if ownMove = read.Own; ownMove {
			if conflict := c.addReply(line, lineReply{read.Move, index}); conflict != nil {
				err = conflict
				break
			}
		}
		line = append(line, read.Move.ID)
	}
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		ply, text := len(line), typed[len(line)]
		return refused.In(fmt.Sprintf("%s[%d]", field, ply)).
			Within("line {line}, move {ply}, {listed}", index+1, ply+1, refusal.Typed(text))
	}
	if err != nil {
		return err
	}
	if !ownMove {
		const detail = "line {line} must begin with your opponent's move, and end with one of yours"
		return refusal.Of(refusal.Invalid, "no_reply", detail, index+1).In(field)
	}
	c.lines = c.lines.with(line)
	return nil
}

// addReply refuses a reply if an earlier line answers the same moves differently.
func (c *lineChecker) addReply(before []string, reply lineReply) error {
	key := strings.Join(before, "\n")
	first, known := c.replies[key]
	if !known {
		c.replies[key] = reply
		return nil
	}
	if first.move.ID != reply.move.ID {
		return refusal.Of(refusal.Invalid, "two_replies", "line {other_line} answers the same moves with {reply}",
			first.lineIndex+1, refusal.Move(first.move.Text))
	}
	return nil
}

// readFutureMove reads a move in a position that the game has not reached yet.
func readFutureMove(position rules.Position, typed string) (rules.Move, error) {
	if outcome, over := position.Outcome(); over {
		return rules.Move{}, refusal.Of(refusal.IllegalMove, "game_over", "the game is over before this move ({ending})", outcome.Reason)
	}
	if withDice, ok := position.(rules.DicePosition); ok && withDice.DiceDue() {
		return rules.Move{}, errDiceBetween
	}
	move, err := readMove(position, typed)
	if errors.Is(err, errOwnDice) {
		return rules.Move{}, errDiceBetween
	}
	return move, err
}

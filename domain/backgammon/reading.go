package backgammon

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/domain/rules"
)

// Read implements [rules.Position]. It plays the typed hops on the board and looks for the legal turn
// that leaves the same board, so it has to write out only the move that it returns.
func (p position) Read(typed string) (rules.Move, error) {
	if p.over() {
		return rules.Move{}, gameOver()
	}
	if len(typed) > longestTyped {
		return rules.Move{}, illegal("unreadable", "the text is far too long to be a move")
	}
	text := tidy(typed)
	if call, ok := p.parseCubeCall(text); ok {
		return p.readCubeCall(call)
	}
	if p.phase == doubled {
		return rules.Move{}, doubleWaits()
	}
	move, err := parseTyped(typed, text)
	if err != nil {
		return rules.Move{}, err
	}
	p.roll, err = p.rollFor(move.roll)
	if err != nil {
		return rules.Move{}, err
	}
	walks, err := p.openWalks(move.legs)
	if err != nil {
		if t, ok := p.inOtherSidesNumbers(move.legs); ok && suggestsMiscounting(err) {
			return rules.Move{}, otherSidesNumbers(t)
		}
		if runsBackwards(move.legs) {
			return rules.Move{}, allBackwards(recount(move.legs))
		}
		return rules.Move{}, err
	}
	t, err := p.choose(walks, move.starred)
	if err != nil {
		return rules.Move{}, err
	}
	return p.move(t), nil
}

// rollFor returns the roll that a move is played with, given the roll that was typed with it, if any.
func (p position) rollFor(brought rules.Roll) (rules.Roll, error) {
	switch {
	case brought == rules.Roll{} && p.rolled():
		return p.roll, nil
	case brought == rules.Roll{} && p.cubeChoices() != nil:
		return rules.Roll{}, cubeDecisionDue()
	case brought == rules.Roll{}:
		return rules.Roll{}, diceDue()
	case p.rolled() && brought != p.roll:
		return rules.Roll{}, illegal("wrong_roll", "the roll is {roll}, not {named_roll}", rollName(p.roll), rollName(brought))
	case p.opening && isDouble(brought):
		return rules.Roll{}, illegal("opening_double", "a game cannot open with {roll}, because equal dice are thrown again",
			rollName(brought))
	}
	return brought, nil
}

// openWalks returns the ways in which the legs can be played with the roll. If
// there is none, it says why.
func (p position) openWalks(legs []leg) ([]walk, error) {
	if i := slices.IndexFunc(legs, func(l leg) bool { return l.to >= l.from }); i >= 0 {
		return nil, backwards(legs[i])
	}
	// Rearmost first, so that the order of the parts does not change the order of candidates.
	sorted := slices.SortedFunc(slices.Values(legs), func(a, b leg) int { return cmp.Or(b.from-a.from, b.to-a.to) })

	var open []walk
	for _, r := range routes(sorted, diceOf(p.roll)) {
		if w := p.board.walk(r); w.obstacle == noObstacle {
			open = append(open, w)
		}
	}
	if len(open) == 0 {
		return nil, p.explainLegs(legs)
	}
	return open, nil
}

// explainLegs says why no route can play the legs. It explains the route that gets farthest,
// and among equals the one that follows the written order.
func (p position) explainLegs(legs []leg) error {
	var stopped []walk
	for _, r := range routes(legs, diceOf(p.roll)) {
		stopped = append(stopped, p.board.walk(r))
	}
	rearmost := p.board.rearmostAfter(legs)
	if len(stopped) == 0 {
		if rearmost > homeTop && slices.ContainsFunc(legs, func(l leg) bool { return l.to == off }) {
			return notHome(rearmost)
		}
		return wrongDistances(legs, p.roll)
	}
	progress := func(w walk) int {
		if w.waitsFor(legs) {
			return 2 * len(w.made)
		}
		return 2*len(w.made) + 1
	}
	w := slices.MaxFunc(stopped, func(a, b walk) int { return progress(a) - progress(b) })
	if rearmost > homeTop && legs[0].to == off && w.obstacle == pointBlocked && w.stoppedAt.onTheWay {
		return notHome(rearmost) // no other route would help
	}
	return obstructed(w, p.roll)
}

// rearmostAfter returns the mover's rearmost point if every leg were played, whatever the dice.
func (b board) rearmostAfter(legs []leg) int {
	for _, l := range legs {
		b.mover[l.from]--
		b.mover[l.to]++
	}
	point := bar
	for point > off && b.mover[point] <= 0 {
		point--
	}
	return point
}

// waitsFor reports whether a walk has stopped only because another leg has to be made first.
func (w walk) waitsFor(legs []leg) bool {
	return slices.ContainsFunc(legs, func(l leg) bool {
		if w.obstacle == noChecker {
			return l.to == w.stoppedAt.from
		}
		return w.obstacle != pointBlocked && l.from > w.stoppedAt.from && l.from == w.board.mover.rearmost()
	})
}

// choose returns the legal turn that a typed move means, given all the ways to walk it.
//
// Players write out any hit on the way, so a move means its route with the fewest hits.
// If the move has a star and that route hits nothing, the other routes are considered too.
func (p position) choose(walks []walk, starred bool) (turn, error) {
	quietest := slices.MinFunc(walks, func(a, b walk) int { return a.hits - b.hits })
	strayStar := starred && quietest.hits == 0

	legal := p.board.turns(diceOf(p.roll))
	var meant []turn
	for _, w := range walks {
		if w.hits > quietest.hits && !strayStar {
			continue
		}
		t, ok := legal.leaving(w.board)
		if ok && !slices.ContainsFunc(meant, func(known turn) bool { return slices.Equal(known, t) }) {
			meant = append(meant, t)
		}
	}
	switch len(meant) {
	case 0:
		d := diceOf(p.roll)
		begun, whole, found := legal.completion(slices.DeleteFunc(walks, func(w walk) bool { return w.hits > quietest.hits }), d)
		if !found {
			begun = quietest.made
		}
		return nil, fallsShort(d.without(begun), whole, legal, p.roll)
	case 1:
		return meant[0], nil
	}
	return nil, ambiguous(meant)
}

// inOtherSidesNumbers returns the legal turn, if there is one, that the legs
// describe with the points counted from the opponent's side.
func (p position) inOtherSidesNumbers(legs []leg) (turn, bool) {
	walks, err := p.openWalks(recount(legs))
	if err != nil {
		return nil, false
	}
	t, err := p.choose(walks, false)
	return t, err == nil
}

// runsBackwards reports whether every leg that shows a direction goes the opponent's
// way. One from the bar or to off looks the same from both sides.
func runsBackwards(legs []leg) bool {
	directed := slices.DeleteFunc(slices.Clone(legs), func(l leg) bool { return l.from == bar || l.to == off })
	return len(directed) > 0 && !slices.ContainsFunc(directed, func(l leg) bool { return l.to <= l.from })
}

// recount counts the points of legs from the other side. A player who counts from
// the opponent's may write 0 for the bar and 25 for off.
func recount(legs []leg) []leg {
	recounted := slices.Clone(legs)
	for i, l := range legs {
		if l.from != bar {
			recounted[i].from = opposite(l.from)
		}
		if l.to != off {
			recounted[i].to = opposite(l.to)
		}
	}
	return recounted
}

package swisspairing

import "github.com/turnpost/turnpost/domain/rules"

// maxSurplus is how many more games a player may have on one side than on the other.
const maxSurplus = 2

// surplus returns how many more games the player has had on a side than on the other.
func (p Player) surplus(side rules.Side) int {
	surplus := 0
	for _, had := range p.Sides {
		if had == side {
			surplus++
		} else {
			surplus--
		}
	}
	return surplus
}

func (p Player) mayHave(side rules.Side) bool {
	n := len(p.Sides)
	twiceRunning := n >= 2 && p.Sides[n-1] == side && p.Sides[n-2] == side
	return !twiceRunning && p.surplus(side) < maxSurplus
}

func maySit(white, black Player) bool {
	return white.mayHave(rules.White) && black.mayHave(rules.Black)
}

// due returns the side that the player has had less, or else the one that they did not have last. Before their first game it is empty.
func (p Player) due() rules.Side {
	switch surplus := p.surplus(rules.White); {
	case len(p.Sides) == 0:
		return ""
	case surplus > 0:
		return rules.Black
	case surplus < 0:
		return rules.White
	}
	return p.Sides[len(p.Sides)-1].Other()
}

// clashes returns 1 if two players are due the same side, and otherwise 0.
func clashes(a, b Player) int {
	if due := a.due(); due != "" && due == b.due() {
		return 1
	}
	return 0
}

// seat gives the sides to two players who may meet on a board, which counts from 0.
func seat(higher, lower Player, board int) rules.BySide[string] {
	if sideOfHigher(higher, lower, board) == rules.White {
		return rules.BySide[string]{White: higher.ID, Black: lower.ID}
	}
	return rules.BySide[string]{White: lower.ID, Black: higher.ID}
}

func sideOfHigher(higher, lower Player, board int) rules.Side {
	switch lead := higher.surplus(rules.White) - lower.surplus(rules.White); {
	case !maySit(higher, lower):
		return rules.Black
	case !maySit(lower, higher), lead < 0:
		return rules.White
	case lead > 0:
		return rules.Black
	case higher.due() != "":
		return higher.due()
	case lower.due() != "":
		return lower.due().Other()
	case board%2 == 0:
		return rules.White
	}
	return rules.Black
}

package bot

import "github.com/turnpost/turnpost/domain/rules"

// worth is in hundredths of a pawn or a man. In chess both sides always have their king, so there its worth cancels out.
var worth = map[string]int{"pawn": 100, "knight": 300, "bishop": 320, "rook": 500, "queen": 900, "man": 100, "king": 280}

// A judge says how good a position of chess or draughts looks.
type judge struct {
	places map[string]rules.Place
	last   int
}

func newJudge(variant rules.Variant) judge {
	j := judge{places: map[string]rules.Place{}}
	for _, place := range variant.Places {
		j.places[place.ID], j.last = place, max(j.last, place.Y)
	}
	return j
}

// value counts material, and a little for what wins once that is ahead: men that advance, and pieces that close in on a king.
func (j judge) value(position rules.Position, me rules.Side) (total int) {
	pieces := position.Pieces()
	kings := map[rules.Side]rules.Place{}
	for _, piece := range pieces {
		if piece.Kind == "king" {
			kings[piece.Side] = j.places[piece.Place]
		}
	}
	for _, piece := range pieces {
		at, value := j.places[piece.Place], worth[piece.Kind]
		value -= distance(2*at.X, j.last) + distance(2*at.Y, j.last) // from the centre
		if king, ok := kings[piece.Side.Other()]; piece.Kind == "pawn" || piece.Kind == "man" {
			value += 4 * distance(at.Y, map[rules.Side]int{rules.Black: j.last}[piece.Side])
		} else if ok && piece.Side == me && len(pieces) < 12 {
			value -= 3 * (distance(at.X, king.X) + distance(at.Y, king.Y))
		}
		if piece.Side != me {
			value = -value
		}
		total += value
	}
	return total
}

func distance(a, b int) int {
	return max(a-b, b-a)
}

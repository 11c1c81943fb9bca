package chess

import "iter"

// pastMatters reports whether earlier positions are needed to detect a repetition. They are not right after a capture or
// a pawn move, nor once the quiet moves alone draw the game. That also bounds the memory for a game in a file that plays on.
func (p *position) pastMatters() bool {
	return 0 < p.quietPlies && p.quietPlies < finalLimits.quietPlies
}

// loadEarlier links a new position to its earlier positions, which are given as texts, the latest first.
// It reads no further back than the last capture or pawn move.
func (p *position) loadEarlier(earlier iter.Seq[string]) error {
	oldest, wanted := p, p.quietPlies
	for text := range earlier {
		before, err := oldest.ruleset.parseFEN(text)
		if err != nil {
			return err
		}
		oldest.earlier, oldest = before, before
		wanted--
		if wanted == 0 {
			break
		}
	}
	return nil
}

// occurrences counts how often p has occurred, including now, and returns its first occurrence.
func (p *position) occurrences() (count int, first *position) {
	for past := p; past != nil; past = past.earlier {
		if past.board == p.board {
			count, first = count+1, past
		}
	}
	return count, first
}

// checkedEveryMoveSince reports whether one side has given check with each of its
// moves since an earlier position.
func (p *position) checkedEveryMoveSince(first *position) bool {
	var spared [2]bool
	for past := p; past != first; past = past.earlier {
		if !past.board.inCheck() {
			spared[past.board.turn] = true
		}
	}
	return !spared[white] || !spared[black]
}

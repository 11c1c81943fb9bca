package chess

import (
	"slices"
	"strings"

	"github.com/turnpost/turnpost/domain/rules"
)

// Chess960 describes the game in which the pieces begin in one of 960 orders. Where no start is named, its rules give that of chess.
func Chess960() rules.Variant {
	variant := Variant()
	variant.ID, variant.Name = "chess960", "Chess960"
	variant.Starts = make([]string, 960)
	for number := range variant.Starts {
		rank := firstRank(number)
		variant.Starts[number] = strings.ToLower(rank) + "/pppppppp/8/8/8/8/PPPPPPPP/" + rank + " w KQkq - 0 1"
	}
	variant.New = func(settled rules.Options) rules.Rules {
		return ruleset{drawsByClaim: settled[optionDraws] == drawsClaim, chess960: true}
	}
	return variant
}

// firstRank returns white's pieces in the start that has a number in Scharnagl's scheme.
// The number's digits, in the bases 4, 4, 6 and 10, place the light bishop, the dark one, the queen and the rest.
func firstRank(number int) string {
	rest := [...]string{"NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"}
	light, dark, queenAt := number%4*2+1, number/4%4*2, number/16%6
	rank := slices.Insert([]byte(rest[number/96]), queenAt, 'Q')
	rank = slices.Insert(rank, min(light, dark), 'B')
	return string(slices.Insert(rank, max(light, dark), 'B'))
}

package game_test

import (
	"slices"
	"testing"

	"github.com/turnpost/turnpost/domain/game"
)

// those returns the players for whom something holds. The empty id is a visitor with no token.
func those(holds func(player string) bool) []string {
	return slices.DeleteFunc([]string{"anna", "bo", "cy", ""}, func(player string) bool { return !holds(player) })
}

func TestWhoMaySeeAGame(t *testing.T) {
	everyone := []string{"anna", "bo", "cy", ""}
	invitation := given(t, challenge("chess", private, open))
	tests := []struct {
		name  string
		scene scene
		want  []string
	}{
		{"that does not exist", given(t), []string{}},
		{"that is public", playing(t, "chess"), everyone},
		{"that is a private challenge", given(t, challenge("chess", private)), []string{"anna", "bo"}},
		{"that is an invitation", invitation, everyone},
		{"whose invitation was taken", invitation.and(game.Accept{By: cy}), []string{"anna", "cy"}},
		{"whose invitation was withdrawn", invitation.and(game.Cancel{By: anna}), []string{"anna"}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			equal(t, "visible to", those(tt.scene.VisibleTo), tt.want)
		})
	}
}

func TestWhomAGameWaitsFor(t *testing.T) {
	offered := playing(t, "chess").and(game.OfferDraw{By: anna})
	tests := []struct {
		name   string
		scene  scene
		toMove string
		asks   []string
	}{
		{"a direct challenge", given(t, challenge("chess")), "", []string{"bo"}},
		{"an open challenge", given(t, challenge("chess", open)), "", []string{}},
		{"a game in play", playing(t, "chess", asBlack), "bo", []string{}},
		{"an offer of a draw", offered, "anna", []string{"bo"}},
		{"a game that ended with an offer standing", offered.and(game.Resign{By: anna}), "", []string{}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			equal(t, "to move", tt.scene.ToMove(), tt.toMove)
			equal(t, "asks", those(tt.scene.Asks), tt.asks)
		})
	}
}

func TestAGameCountsIfItIsRatedAndHasAResultAndBothSidesHaveMoved(t *testing.T) {
	begun, resign := playing(t, "chess", rated).andMoves("e4"), game.Resign{By: bo}
	answered := begun.andMoves("e5")
	for name, tt := range map[string]struct {
		scene scene
		want  bool
	}{
		"resigned":                {answered.and(resign), true},
		"lost on time":            {answered.later(day).and(game.Tick{}), true},
		"drawn by a director":     {answered.and(game.Adjudicate{Ruling: ruling}), true},
		"in play":                 {answered, false},
		"annulled":                {answered.and(resign, annul), false},
		"resigned after one move": {begun.and(resign), false},
		"casual":                  {playing(t, "chess").andMoves(foolsMate...), false},
	} {
		equal(t, name, tt.scene.Counts(), tt.want)
	}
}

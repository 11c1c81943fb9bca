package game_test

import (
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/rules"
)

func TestWhatWhiteLosesByGivingUp(t *testing.T) {
	// White has borne off all but one checker.
	const nearlyHome = "-A----------------------o-"
	tests := []struct {
		name   string
		scene  scene
		points int
	}{
		{"a game of chess", playing(t, "chess"), 0},
		{"a game of dam", playing(t, "dam"), 0},
		{"a backgammon while one is possible", playing(t, "backgammon"), 3},
		{"a backgammon at the game's stake", playing(t, "backgammon", option("stake", 5)), 15},
		{"a single game once a checker is off", playing(t, "backgammon", from(xgid(nearlyHome, "1", "00"))), 1},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			s := tt.scene.in(t)
			s.later(time.Hour).when(game.Resign{By: anna}).then(game.Finished{
				Outcome: rules.Outcome{Winner: rules.Black, Reason: rules.Resignation, Points: tt.points},
				Left:    millis(23 * time.Hour),
			})
			s.later(day).when(game.Tick{}).then(game.Finished{
				Outcome: rules.Outcome{Winner: rules.Black, Reason: rules.Timeout, Points: tt.points},
			})
		})
	}
}

func TestAPlayerMayResignOutOfTurn(t *testing.T) {
	s := playing(t, "chess").later(time.Hour).and(game.Resign{By: bo})
	equal(t, "result", s.Result, &rules.Outcome{Winner: rules.White, Reason: rules.Resignation})
	equal(t, "white's time", s.Clock.Left.White, millis(23*time.Hour))
	equal(t, "black's time", s.Clock.Left.Black, fullDay)
}

func TestABareKingWinsByResignationButNotOnTime(t *testing.T) {
	s := playing(t, "chess", from(queenAndKings))
	equal(t, "resigned", s.and(game.Resign{By: anna}).Result, &rules.Outcome{Winner: rules.Black, Reason: rules.Resignation})
	equal(t, "timed out", s.later(day).and(game.Tick{}).Result, &rules.Outcome{Reason: rules.Timeout})
}

func TestTheFlagThatFallsIsThatOfTheSideToMove(t *testing.T) {
	playing(t, "chess").andMoves("e4").later(30 * day).
		when(game.Tick{}).then(game.Finished{Outcome: rules.Outcome{Winner: rules.White, Reason: rules.Timeout}})
}

func TestATickDoesNothing(t *testing.T) {
	for name, s := range map[string]scene{
		"before the deadline":    playing(t, "chess").later(day - time.Hour).and(game.Tick{}).later(time.Hour - time.Millisecond),
		"with no time control":   playing(t, "chess", untimed).later(1000 * day),
		"once the flag is down":  playing(t, "chess").later(day).and(game.Tick{}).later(day),
		"to a declined game":     given(t, challenge("chess"), game.Decline{By: bo}).later(1000 * day),
		"where there is no game": given(t),
	} {
		t.Run(name, func(t *testing.T) {
			s.in(t).when(game.Tick{}).then()
		})
	}
}

func TestLeavingEndsAGameHoweverItStandsAndOnlyOnce(t *testing.T) {
	waiting, chess := given(t, challenge("chess")), playing(t, "chess")
	won := func(winner rules.Side, reason rules.Reason) game.Finished {
		return game.Finished{Outcome: rules.Outcome{Winner: winner, Reason: reason}}
	}
	for name, tt := range map[string]struct {
		scene  scene
		player string
		want   game.Event
	}{
		"one's own challenge":         {waiting, "anna", game.Cancelled{Reason: game.Withdrawn}},
		"another's challenge":         {waiting, "bo", game.Cancelled{Reason: game.Declined}},
		"a challenge that is too old": {waiting.later(game.ChallengeLifetime), "bo", game.Cancelled{Reason: game.Expired}},
		"a game in play":              {playing(t, "chess", untimed), "bo", won(rules.White, rules.Resignation)},
		"a referred game":             {chess.and(game.Refer{}), "anna", won(rules.Black, rules.Resignation)},
		"a game already won on time":  {chess.later(day), "bo", won(rules.Black, rules.Timeout)},
		"a win that was not claimed":  {playing(t, "chess", byClaim).later(day), "bo", won(rules.White, rules.Resignation)},
	} {
		t.Run(name, func(t *testing.T) {
			leave := game.Leave{Player: tt.player}
			passesAudit(t, tt.scene.in(t).when(leave).then(tt.want).when(leave).then())
		})
	}
}

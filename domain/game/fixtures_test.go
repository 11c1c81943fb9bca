package game_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/variants"
)

var fixture = game.Fixture{Tournament: "t1", Round: 2}

// pair gives anna white against bo, on terms as they come back from the log.
func pair(t *testing.T, variant string, terms ...term) game.Pair {
	t.Helper()
	settled, err := challenge(variant, append(terms, byLot)...).Settle()
	if err != nil {
		t.Fatal(err)
	}
	c := game.Pair{ID: "g1", Fixture: fixture, Players: rules.BySide[string]{White: "anna", Black: "bo"}}
	if err := json.Unmarshal([]byte(toJSON(t, settled)), &c.Terms); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestSettlingGivesTheTermsOrTheRefusalOfAChallenge(t *testing.T) {
	for _, c := range []game.Challenge{
		challenge("backgammon", rated, option("match_length", "5")), challenge("chess", from(queenAndKings)),
		challenge("chess", rated, from(queenAndKings)), challenge("halma"),
	} {
		terms, err := c.Settle()
		if d := given(t).when(c); d.err != nil {
			equal(t, "refusal", err, d.err)
		} else {
			equal(t, "terms", terms, d.succeeds().Terms)
		}
	}
}

func TestAPairingStartsAGameOnceOnTheTermsOfItsTournament(t *testing.T) {
	pairs := []game.Pair{
		pair(t, "backgammon", rated, option("match_length", 5)), pair(t, "backgammon", option("stake", 5)),
		pair(t, "backgammon", lastChecker(1, 2)), pair(t, "chess", from(chessAfterE4)),
	}
	for _, variant := range variants.All() {
		pairs = append(pairs, pair(t, variant.ID, rated))
	}
	for _, c := range pairs {
		t.Run(c.Terms.Variant, func(t *testing.T) {
			s, want := given(t, c), c.Terms
			want.Side = rules.White
			if want.StartByLot {
				want.Start = s.Variant().Starts[0x08090a0b0c0d0e0f%960] // by the bytes of chance
			}
			equal(t, "status", s.Status, game.StatusPlaying)
			equal(t, "players", s.Players, c.Players)
			equal(t, "fixture", s.Fixture, fixture)
			equal(t, "terms", toJSON(t, s.Terms), toJSON(t, want))
			passesAudit(t, s.deadlineIn(day).when(c).then().and(game.Resign{By: bo}).when(c).then())
		})
	}
}

func TestNoLimitBlockOrSuspensionStopsAPairing(t *testing.T) {
	s, full := given(t), game.Load{Challenges: game.MaxChallenges, Games: game.MaxGames}
	s.facts.Loads = map[string]game.Load{"anna": full, "bo": full}
	s.facts.Unavailable = map[string]bool{"anna": true, "bo": true}
	s.facts.Blocked = true
	s.when(pair(t, "chess")).thenTypes(game.Challenged{}, game.Accepted{})
}

func TestATournamentGameCannotBeAbortedOrTakenBack(t *testing.T) {
	s := given(t, pair(t, "chess")).andMoves("e4")
	s.when(game.Cancel{By: bo}).thenRefused(refusal.NotPossible, "tournament")
	s.when(game.OfferTakeback{By: anna}).thenRefused(refusal.NotPossible, "tournament")
	actionsAgreeWithDecide(t, s)
	failAudit(t, map[string]logged{
		"an abort":   forged(s, game.Cancelled{Reason: game.Aborted, Left: fullDay}),
		"a takeback": forged(s, game.TakebackOffered{Side: rules.White}),
	})
}

func TestARematchOfATournamentGameIsInNoTournament(t *testing.T) {
	over := given(t, pair(t, "chess"), game.Resign{By: bo})
	equal(t, "fixture", given(t, game.Rematch{ID: "g2", Of: over.Game, Player: "bo"}).Fixture, game.Fixture{})
}

func TestAReferralStopsPlayAndTheClocksAndLeavesOnlyResigning(t *testing.T) {
	s := given(t, pair(t, "chess"), game.OfferDraw{By: anna}).later(time.Hour).
		when(game.Refer{}).then(game.Referred{Left: millis(23 * time.Hour)}).later(100 * day).when(game.Tick{}).then()
	equal(t, "alarm", s.Alarm(calm), time.Time{})
	equal(t, "the offer waits for an answer", s.Asks("bo"), false)
	s.when(game.Move{By: anna, Typed: "e4"}).thenRefused(refusal.WrongStatus, "referred")
	s.when(game.SetConditionals{By: bo}).thenRefused(refusal.WrongStatus, "referred")
	actionsAgreeWithDecide(t, s)

	over := s.and(game.Resign{By: bo})
	equal(t, "referred", over.Referred, false)
	equal(t, "white's time", over.Clock.Left.White, millis(23*time.Hour))
	passesAudit(t, over)
}

func TestAReferredMatchKeepsItsScore(t *testing.T) {
	given(t, pair(t, "backgammon", lastChecker(1, 2)), game.Refer{}).wantScore(1, 2)
	given(t, pair(t, "backgammon", lastChecker(1, 2))).andMoves("1/off").and(game.Refer{}).wantScore(2, 2)
}

func TestAReferralDoesNothingTwiceOrToAGameThatIsOver(t *testing.T) {
	s := given(t, pair(t, "chess"))
	for _, s := range []scene{s.and(game.Refer{}), s.and(game.Resign{By: bo}), given(t)} {
		s.when(game.Refer{}).then()
	}
}

func TestAReferralSavesNoOneWhoseTimeIsUp(t *testing.T) {
	lostOnTime := game.Finished{Outcome: rules.Outcome{Winner: rules.Black, Reason: rules.Timeout}}
	given(t, pair(t, "chess")).later(day).when(game.Refer{}).then(lostOnTime)
}

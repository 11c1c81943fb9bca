package game

import (
	"time"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/internal/refuse"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

var (
	errCannotDecline = refusal.New(refusal.Forbidden, "not_yours",
		"only the player to whom a challenge is addressed can decline it")
	errCannotWithdraw = refusal.New(refusal.Forbidden, "not_yours",
		"only the challenger can withdraw a challenge; its opponent can decline it")
)

// Decline turns down a challenge that is addressed to the player.
type Decline struct{ By }

func (c Decline) decide(s State, facts Facts) ([]Event, error) {
	if err := s.checkCommand(c.By, c.Player == s.Opponent, errCannotDecline, StatusWaiting, facts.Now); err != nil {
		return nil, err
	}
	return []Event{Cancelled{Reason: Declined}}, nil
}

// Cancel withdraws the player's challenge, or aborts a game in which one side has not moved yet.
type Cancel struct{ By }

func (c Cancel) decide(s State, facts Facts) ([]Event, error) {
	if s.Status == StatusWaiting {
		if err := s.checkCommand(c.By, c.Player == s.Challenger, errCannotWithdraw, StatusWaiting, facts.Now); err != nil {
			return nil, err
		}
		return []Event{Cancelled{Reason: Withdrawn}}, nil
	}
	side, err := s.requirePlayer(c.By, facts.Now)
	if err != nil {
		return nil, err
	}
	outOfTime := side == s.Turn && s.Clock.Flagged(facts.Now)
	if err := s.checkAbort(outOfTime); err != nil {
		return nil, err
	}
	return []Event{Cancelled{Reason: Aborted, Left: s.Clock.Remaining(facts.Now), Ending: s.endingCausedBy(side, facts.Now)}}, nil
}

var (
	errTooLateToAbort  = refuse.NotPossible("too_late", "both sides have moved, so the game can no longer be aborted")
	errMatchUnderWay   = refuse.NotPossible("too_late", "a game of the match has been scored, so it can no longer be aborted")
	errOutOfTime       = refuse.NotPossible("flag_fell", "you are out of time, so only your opponent can abort the game")
	errTournamentAbort = refuse.NotPossible("tournament", "a tournament game cannot be aborted")
	errDiceSeen        = refuse.NotPossible("dice_seen", "a rated game cannot be aborted once its dice have been seen")
	errStartSeen       = refuse.NotPossible("start_seen", "a rated game cannot be aborted once its start has been drawn")
)

func (g Game) checkAbort(outOfTime bool) error {
	switch {
	case g.Fixture != Fixture{}:
		return errTournamentAbort
	case outOfTime:
		return errOutOfTime
	case g.bothHaveMoved():
		return errTooLateToAbort
	case len(g.Scored) > 0:
		return errMatchUnderWay
	case g.luckSeen() && g.Terms.StartByLot:
		return errStartSeen
	case g.luckSeen():
		return errDiceSeen
	}
	return nil
}

// A CancelReason says why a game was cancelled.
type CancelReason string

// The reasons for cancelling a game.
const (
	Declined  CancelReason = "declined"
	Withdrawn CancelReason = "withdrawn"
	Expired   CancelReason = "expired"
	Aborted   CancelReason = "aborted"
	// Annulment is the reason that a game has after [Annulled]. No stored [Cancelled] event has it.
	Annulment CancelReason = "annulled"
)

// Cancelled records that a challenge, or a game that had hardly begun, ended with no result.
type Cancelled struct {
	Reason CancelReason `json:"reason"`
	// Left is the remaining time of the side that was to move.
	Left   clock.Millis `json:"left_ms,omitempty"`
	Ending Ending       `json:"ending,omitzero"`
}

func (e Cancelled) apply(g Game, at time.Time) Game {
	g.CancelReason, g.Ending = e.Reason, e.Ending
	g.Clock = g.Clock.Stop(e.Left)
	return g.ended(StatusCancelled, at)
}

func (e Cancelled) public() (PublicEvent, bool) {
	return PublicEvent{Type: "cancelled", Reason: string(e.Reason)}, true
}

func (e Cancelled) audit(s State, at time.Time) error {
	var command Command
	switch {
	case e.Reason == Declined:
		command = Decline{By{Player: s.Opponent}}
	case e.Reason == Expired:
		command = Tick{}
	case e.Reason == Aborted && e.Ending.Repost:
		command = Cancel{By{Player: s.Opponent}}
	case e.Reason == Aborted:
		// The event does not say who aborted. The waiting side may do so whenever the side to move may.
		command = Cancel{s.by(s.Turn.Other())}
	default:
		command = Cancel{By{Player: s.Challenger}}
	}
	return s.auditCommand(e, command, at)
}

func (e Cancelled) withoutEnding() Event {
	e.Ending = Ending{}
	return e
}

func cancelActions(actions []string, g Game, side rules.Side, _ time.Time) []string {
	outOfTime := g.FlagDown && side == g.Turn
	if g.checkAbort(outOfTime) == nil {
		actions = append(actions, "cancel")
	}
	return actions
}

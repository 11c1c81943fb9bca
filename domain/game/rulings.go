package game

import (
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/internal/refuse"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

// Adjudication is the reason of a result that a director has given.
const Adjudication rules.Reason = "adjudication"

// A Ruling says which director intervened in a game, and why. It is permanent, and shown to everyone who may see the game.
type Ruling struct {
	Director string `json:"director"`
	Reason   string `json:"reason"`
}

// Check refuses a ruling that gives no reason.
func (r Ruling) Check() error {
	if strings.TrimSpace(r.Reason) == "" {
		return refuse.BadValue("reason", "{field} must not be blank")
	}
	return nil
}

// ErrOwnGame refuses a director's ruling on a game that they play in.
var ErrOwnGame = refusal.New(refusal.Forbidden, "own_game", "you play in this game, so only another director can rule on it")

// checkRuling checks a ruling on a game in play. A game does not know who the directors are, so the caller must check that.
func (g Game) checkRuling(r Ruling, facts Facts) error {
	switch {
	case !g.Exists():
		return ErrNotFound
	case g.hasSeated(r.Director) && !facts.auditing:
		return ErrOwnGame
	case g.Status != StatusPlaying:
		return g.errWrongStatus()
	case g.lostOnTime(facts.Now):
		return g.errFlagFell()
	}
	return r.Check()
}

// Adjudicate gives a result to a game in play. In a match, it decides the whole match.
type Adjudicate struct {
	Ruling
	// Winner is empty for a draw.
	Winner rules.Side
}

func (c Adjudicate) decide(s State, facts Facts) ([]Event, error) {
	if err := s.checkRuling(c.Ruling, facts); err != nil {
		return nil, err
	}
	position, err := s.position()
	if err != nil {
		return nil, err
	}
	outcome := rules.Outcome{Reason: Adjudication}
	if c.Winner != "" {
		outcome = position.Forfeit(c.Winner.Other(), Adjudication)
	}
	finished := Finished{Outcome: outcome, Left: s.Clock.Remaining(facts.Now), Ending: s.neutralEnding()}
	return []Event{Adjudicated{c.Ruling, finished}}, nil
}

// Excuse ends a game in play as a loss that moves no rating, for a player whom a director has withdrawn from its tournament.
// Only the server gives this command.
type Excuse struct {
	Ruling
	Side rules.Side
}

func (c Excuse) decide(s State, facts Facts) ([]Event, error) {
	switch {
	case s.Status != StatusPlaying:
		return nil, nil
	case s.lostOnTime(facts.Now):
		return Tick{}.decide(s, facts)
	}
	position, err := s.position()
	if err != nil {
		return nil, err
	}
	finished := Finished{Outcome: position.Forfeit(c.Side, Adjudication), Left: s.Clock.Remaining(facts.Now), Ending: Ending{Unrated: true}}
	return []Event{Adjudicated{c.Ruling, finished}}, nil
}

// Adjudicated ends a game with the result that a director gave it.
type Adjudicated struct {
	Ruling
	Finished
}

func (e Adjudicated) apply(g Game, at time.Time) Game {
	g.Ruling = e.Ruling
	return e.Finished.apply(g, at)
}

func (e Adjudicated) public() (PublicEvent, bool) {
	return PublicEvent{Type: "adjudicated", Result: new(e.Outcome), Ruling: e.Ruling}, true
}

func (e Adjudicated) audit(s State, at time.Time) error {
	if e.Ending.Unrated {
		return s.auditCommand(e, Excuse{e.Ruling, e.Outcome.Winner.Other()}, at)
	}
	return s.auditCommand(e, Adjudicate{e.Ruling, e.Outcome.Winner}, at)
}

func (e Adjudicated) withoutEnding() Event {
	e.Ending = Ending{}
	return e
}

// Annul cancels a game that is in play or finished, so that it counts for nothing.
type Annul struct{ Ruling }

func (c Annul) decide(s State, facts Facts) ([]Event, error) {
	switch {
	case !s.Exists():
		return nil, ErrNotFound
	case s.hasSeated(c.Director) && !facts.auditing:
		return nil, ErrOwnGame
	case s.Status != StatusPlaying && s.Status != StatusFinished:
		return nil, s.errWrongStatus()
	}
	if err := c.Check(); err != nil {
		return nil, err
	}
	return []Event{Annulled{c.Ruling, s.Clock.Remaining(facts.Now)}}, nil
}

// Annulled removes the result of a finished game, or ends a game in play with no result.
type Annulled struct {
	Ruling
	// Left is the remaining time of the side that was to move.
	Left clock.Millis `json:"left_ms,omitempty"`
}

func (e Annulled) apply(g Game, at time.Time) Game {
	if g.Over() {
		at = g.EndedAt
	}
	g.Ruling, g.Result = e.Ruling, nil
	return Cancelled{Reason: Annulment, Left: e.Left}.apply(g, at)
}

func (e Annulled) public() (PublicEvent, bool) {
	return PublicEvent{Type: "annulled", Ruling: e.Ruling}, true
}

func (e Annulled) audit(s State, at time.Time) error {
	return s.auditCommand(e, Annul{e.Ruling}, at)
}

func (Annulled) allowedAfterEnd() {}

// GrantTime lets a director add time to a side's clock.
type GrantTime struct {
	Ruling
	To   rules.Side
	Gift clock.Millis
}

func (c GrantTime) decide(s State, facts Facts) ([]Event, error) {
	if err := s.checkRuling(c.Ruling, facts); err != nil {
		return nil, err
	}
	switch {
	case s.Referred:
		return nil, refuse.NotPossible("referred", "play has stopped, and so have the clocks")
	case c.To == "":
		return nil, refusal.New(refusal.Invalid, "missing_field", "side is required to give time").In("side")
	case c.Gift <= 0:
		return nil, errNoGift
	}
	if err := s.checkClockRoom(c.To, c.Gift); err != nil {
		return nil, err
	}
	return []Event{TimeGranted{c.Ruling, TimeGiven{To: c.To, Gift: c.Gift}}}, nil
}

// TimeGranted records that a side was given time by a director.
type TimeGranted struct {
	Ruling
	TimeGiven
}

func (e TimeGranted) apply(g Game, at time.Time) Game {
	return g.withMoreTime(e.To, e.Gift, at)
}

func (e TimeGranted) public() (PublicEvent, bool) {
	return PublicEvent{Type: "time_granted", Side: e.To, Seconds: new(e.seconds()), Ruling: e.Ruling}, true
}

func (e TimeGranted) audit(s State, at time.Time) error {
	return s.auditCommand(e, GrantTime{e.Ruling, e.To, e.Gift}, at)
}

package game

import (
	"cmp"
	"errors"
	"time"

	"github.com/turnpost/turnpost/domain/analysis"
	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/internal/refuse"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

// ChallengeLifetime is how long a challenge waits for an answer by default.
const ChallengeLifetime = 14 * 24 * time.Hour

// Challenge creates a game, which then waits for an opponent to accept it.
type Challenge struct {
	ID         string
	Challenger string
	// Opponent is empty if anyone may accept.
	Opponent string
	Setup    analysis.Setup
	// Side is the challenger's side, or empty to choose the sides at random.
	Side    rules.Side
	Control clock.Control
	Rated   bool
	Private bool
	// ClaimTimeout, NoVacation and PauseOnWeekends are described in [Terms].
	ClaimTimeout, NoVacation, PauseOnWeekends bool
	// Lifetime defaults to [ChallengeLifetime].
	Lifetime time.Duration

	Range RatingRange

	rematchOf string
	fixture   Fixture
	repostOf  string
	barred    []string
	// ofTournament is set while a tournament's terms are settled, when there is no fixture yet.
	ofTournament bool
}

// challenge returns a challenge with these terms. The caller fills in its id, its players and any rating range.
func (t Terms) challenge(moves []string) Challenge {
	if t.StartByLot {
		t.Start = "" // every game has a lot of its own
	}
	return Challenge{
		Setup: analysis.Setup{Variant: t.Variant, Options: t.Options, Position: t.Start, Moves: moves},
		Side:  t.Side, Control: t.Control, Rated: t.Rated, Private: t.Private, ClaimTimeout: t.ClaimTimeout, NoVacation: t.NoVacation,
		PauseOnWeekends: t.PauseOnWeekends,
	}
}

// Settle returns the terms of a tournament whose games are as this challenge asks, with options, position and moves in their stored form.
// If the terms are invalid, it returns the refusal that the challenge would get.
func (c Challenge) Settle() (Terms, error) {
	c.Challenger, c.Opponent, c.ofTournament = "anyone", "", true
	events, err := c.decide(State{}, Facts{})
	if err != nil {
		return Terms{}, err
	}
	challenged := events[len(events)-1].(Challenged)
	for _, given := range challenged.Moves {
		challenged.Terms.Opening = append(challenged.Terms.Opening, given.Move.Replay())
	}
	return challenged.Terms, nil
}

var errRatedUntimed = refusal.New(refusal.Invalid, "rated_without_clock",
	"a rated game needs a clock, or the loser could stall it for ever; make a new challenge or tournament with one").In("time_control")

func (c Challenge) decide(s State, facts Facts) ([]Event, error) {
	if err := c.check(s, facts); err != nil {
		return nil, err
	}
	line, err := playSetup(c.Setup)
	if err != nil {
		return nil, err
	}
	// A tournament makes sure by itself that its opening is fair.
	mayHaveMoves := c.ofTournament || c.fixture != Fixture{}
	if c.Rated && (!isUsualStart(line) || len(line.Plies) > 0 && !mayHaveMoves) {
		return nil, errRatedFromPosition
	}
	challenged := Challenged{
		ID: c.ID, Challenger: c.Challenger, Opponent: c.Opponent, RematchOf: c.rematchOf, Fixture: c.fixture,
		RepostOf: c.repostOf, Barred: c.barred,
		ExpiresAt: facts.Now.Add(cmp.Or(c.Lifetime, ChallengeLifetime)),
		Terms: Terms{
			Variant: line.Variant.ID, Options: line.Options, Start: line.Start.String(),
			Side: c.Side, Control: c.Control, Rated: c.Rated, Private: c.Private, ClaimTimeout: c.ClaimTimeout, NoVacation: c.NoVacation,
			PauseOnWeekends: c.PauseOnWeekends, Range: c.Range, StartByLot: leavesStartToLot(c.Setup, line.Variant),
		},
	}
	for _, ply := range line.Plies {
		challenged.Moves = append(challenged.Moves, GivenMove{Side: ply.Side, Move: ply.Move, Position: ply.After.String()})
	}
	if line.Variant.Dice {
		// The seed comes first, so that every version of the game shows its commitment.
		return []Event{DiceSeeded{Seed: facts.Chance[:]}, challenged}, nil
	}
	return []Event{challenged}, nil
}

// check refuses a challenge for any reason other than its position and moves.
func (c Challenge) check(s State, facts Facts) error {
	if s.Exists() {
		return refuse.NotPossible("game_exists", "a game with this id exists already")
	}
	if c.Opponent == c.Challenger {
		return refusal.New(refusal.Invalid, "own_opponent", "the opponent cannot be yourself").In("opponent")
	}
	if facts.Loads[c.Challenger].Challenges >= MaxChallenges {
		return errTooManyChallenges
	}
	if err := cmp.Or(facts.checkOpponent(c.Opponent), c.checkRange(), c.Control.Check()); err != nil {
		return err
	}
	if facts.Unanswered >= MaxUnanswered {
		return ErrTooManyUnanswered
	}
	askedByPlayer := c.fixture == Fixture{} && c.repostOf == "" && !facts.auditing
	if askedByPlayer && c.Rated && !c.Control.Timed() {
		return errRatedUntimed
	}
	return nil
}

// Challenged records a challenge. It is the first visible event of every game.
type Challenged struct {
	ID         string `json:"id"`
	Challenger string `json:"challenger"`
	// Opponent is empty if anyone may accept.
	Opponent  string      `json:"opponent,omitempty"`
	Terms     Terms       `json:"terms"`
	Moves     []GivenMove `json:"moves,omitempty"`
	ExpiresAt time.Time   `json:"expires_at"`
	RematchOf string      `json:"rematch_of,omitempty"`
	// RepostOf and Barred are described in [Game].
	RepostOf string   `json:"repost_of,omitempty"`
	Barred   []string `json:"barred,omitempty"`
	// Fixture is set if a tournament created the game. [Accepted] then follows immediately.
	Fixture Fixture `json:"fixture,omitzero"`
}

// A GivenMove is a move that came with the challenge.
type GivenMove struct {
	Side     rules.Side `json:"side"`
	Move     rules.Move `json:"move"`
	Position string     `json:"position"`
}

func (e Challenged) apply(g Game, at time.Time) Game {
	g.ID, g.Terms, g.Status = e.ID, e.Terms, StatusWaiting
	g.Challenger, g.Opponent = e.Challenger, e.Opponent
	g.Open = e.Opponent == ""
	g.Position, g.PositionVersion = e.Terms.Start, g.Version
	for _, given := range e.Moves {
		g.StartMoves = append(g.StartMoves, given.Move.Replay())
		g.Position, g.LastMove, g.LastMover, g.LastMoveAt = given.Position, &given.Move, given.Side, at
		g.Ply++
	}
	g.Clock = clock.New(e.Terms.Control)
	g.RematchOf, g.Fixture, g.CreatedAt = e.RematchOf, e.Fixture, at
	g.RepostOf, g.Barred = e.RepostOf, e.Barred
	if g.Open {
		g.OpenUntil = e.ExpiresAt
	}
	g.Wait = clock.Countdown{Left: clock.Millis(e.ExpiresAt.Sub(at).Milliseconds()), Since: at}
	return g
}

var _ stateEvent = Challenged{}

func (e Challenged) applyToState(s State) State {
	position := e.Terms.Start
	for _, given := range e.Moves {
		s.earlier = &positionList{position: position, before: s.earlier}
		position = given.Position
	}
	return s
}

func (e Challenged) public() (PublicEvent, bool) {
	position := e.Terms.Start
	if len(e.Moves) > 0 {
		position = e.Moves[len(e.Moves)-1].Position
	}
	return PublicEvent{Type: "challenged", Position: position}, true
}

func (e Challenged) audit(s State, at time.Time) error {
	var moves []string
	for _, given := range e.Moves {
		moves = append(moves, given.Move.Replay())
	}
	command := e.Terms.challenge(moves)
	command.ID, command.Challenger, command.Opponent = e.ID, e.Challenger, e.Opponent
	command.Range, command.rematchOf, command.fixture = e.Terms.Range, e.RematchOf, e.Fixture
	command.repostOf, command.barred = e.RepostOf, e.Barred
	decided, err := Decide(s, command, Facts{Now: at, auditing: true})
	if err != nil {
		return errRulesRefuse(err)
	}
	_, needsSeed := decided[0].(DiceSeeded)
	hasSeed := s.Dice.Seed != nil
	if needsSeed != hasSeed {
		return errors.New("a game has a seed if it has dice, and only then")
	}
	want := decided[len(decided)-1].(Challenged)
	// The variant may have gained options since the event was stored, and the challenger may have chosen any lifetime.
	want.Terms.Options, want.ExpiresAt = e.Terms.Options, e.ExpiresAt
	return compareEvents(e, want)
}

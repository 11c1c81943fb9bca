package tournament

import (
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/rules"
)

// Excuse withdraws a player with no change of rating. Their open games are lost, and all of their games count in the table.
type Excuse struct {
	game.Ruling
	Player string
}

func (c Excuse) decide(s State, facts Facts) ([]Event, error) {
	if err := s.checkReplaceable(c.Player, c.Ruling, facts); err != nil {
		return nil, err
	}
	return []Event{Excused{Place: s.PlaceOf(c.Player), Player: c.Player, Ruling: c.Ruling}}, nil
}

// Excused withdraws the place that Player holds. [State.GameCommands] then ends its open games, unrated.
type Excused struct {
	Place  string `json:"place"`
	Player string `json:"player"`
	game.Ruling
}

func (e Excused) apply(s State, at time.Time) State {
	s = Withdrew{Player: e.Place}.apply(s, at)
	s.Excused = append(slices.Clip(s.Excused), e)
	return s.corrected(Correction{Kind: KindExcused, By: e.Director, Reason: e.Reason, Players: []string{e.Player}}, at)
}

// departure returns the command that ends a game of a place that has withdrawn, and the director behind it if there is one.
func (s State) departure(p Pairing, place string) (game.Command, string) {
	i := slices.IndexFunc(s.Excused, func(e Excused) bool { return e.Place == place })
	if i < 0 {
		return game.Leave{Player: s.Holder(place)}, ""
	}
	excuse := game.Excuse{Ruling: s.Excused[i].Ruling, Side: rules.White}
	if place == p.Players.Black {
		excuse.Side = rules.Black
	}
	return excuse, excuse.Director
}

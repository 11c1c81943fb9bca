package events

import (
	"context"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/game"
)

const gamePrefix = "game."

// Games runs the commands of games, by their ids.
type Games = Runner[game.State, game.Command, game.Event]

// A World tells a game what other streams say.
type World interface {
	// Facts returns the pauses and settings that bear on a command to a game, from an actor or none. A game that is yet to be made has only its players.
	// It sees every write that was acknowledged before now, which is why a vacation that was beats the flag.
	Facts(ctx context.Context, g game.Game, actor string, now time.Time) (game.Facts, error)
}

// NewGames returns the runner of the games in a log. A log must have only one.
func NewGames(log Log, world World) *Games {
	return newRunner(log, aggregate[game.State, game.Command, game.Event]{
		prefix: gamePrefix,
		evolve: game.Evolve,
		decide: func(ctx context.Context, state game.State, command game.Command, actor string, now time.Time) ([]game.Event, error) {
			facts, err := world.Facts(ctx, withPlayers(state.Game, command, actor), actor, now)
			if err != nil {
				return nil, err
			}
			facts.Now, facts.Chance = now, [32]byte(randomBytes(32))
			return game.Decide(state, command, facts)
		},
	})
}

// withPlayers gives a game that a command is about to make the players that it will have.
func withPlayers(g game.Game, command game.Command, actor string) game.Game {
	if g.Exists() {
		return g
	}
	if pair, ok := command.(game.Pair); ok {
		return game.Game{Challenger: pair.Players.White, Opponent: pair.Players.Black}
	}
	return game.Game{Challenger: actor, Opponent: game.Addressee(command)}
}

// GameID returns the id of the game that a record belongs to, if it belongs to one.
func (r Record) GameID() (string, bool) {
	return strings.CutPrefix(r.Stream, gamePrefix)
}

// GameEvents returns the events of a record that belongs to a game.
func (r Record) GameEvents() ([]game.Event, error) {
	return eventsOf[game.Event](r)
}

// GameHistory replays a game from its stream. It is empty if there is no such game.
func GameHistory(ctx context.Context, log Log, id string) (game.History, error) {
	records, err := log.Stream(ctx, gamePrefix+id)
	if err != nil {
		return nil, err
	}
	history := make(game.History, 0, len(records))
	var g game.Game
	for _, record := range records {
		events, err := record.GameEvents()
		if err != nil {
			return nil, err
		}
		for _, event := range events {
			if g = g.After(event, record.At); game.Visible(event) {
				history = append(history, game.Entry{Event: event, At: record.At, Game: g})
			}
		}
	}
	return history, nil
}

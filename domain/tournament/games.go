package tournament

import (
	"slices"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/rules"
)

// A Pairing is a game that the tournament has scheduled.
type Pairing struct {
	Game    string               `json:"game"`
	Round   int                  `json:"round"`
	Players rules.BySide[string] `json:"players"`

	// Voided and Referred are empty in a [Paired] event. Later events set them in the [State].
	Voided   game.Ruling `json:"voided,omitzero"`
	Referred bool        `json:"referred,omitempty"`
}

func (p Pairing) has(player string) bool {
	return player == p.Players.White || player == p.Players.Black
}

func (p Pairing) isVoided() bool {
	return p.Voided != game.Ruling{}
}

func swapped(players rules.BySide[string]) rules.BySide[string] {
	return rules.BySide[string]{White: players.Black, Black: players.White}
}

// Results maps the id of each game that has been created to its current result.
type Results map[string]Result

// A Result is what a tournament needs to know about a game.
type Result struct {
	Status   game.Status    `json:"status"`
	Outcome  *rules.Outcome `json:"outcome,omitempty"`
	Referred bool           `json:"referred,omitempty"`
}

// ResultOf returns the current result of a game.
func ResultOf(g game.Game) Result {
	return Result{Status: g.Status, Outcome: g.Result, Referred: g.Referred}
}

// Outcome returns how a pairing's game ended. It returns nil if the game has not ended, or has been voided.
func (r Results) Outcome(p Pairing) *rules.Outcome {
	if p.isVoided() {
		return nil
	}
	return r[p.Game].Outcome
}

// isOpen reports whether a pairing's game has yet to end. That includes a game that has not been created yet.
func (r Results) isOpen(p Pairing) bool {
	status := r[p.Game].Status
	return !p.isVoided() && status != game.StatusFinished && status != game.StatusCancelled
}

// openGames returns the ids of the games that have yet to end.
func (s State) openGames(results Results) []string {
	var ids []string
	for _, pairing := range s.Pairings {
		if results.isOpen(pairing) {
			ids = append(ids, pairing.Game)
		}
	}
	return ids
}

// A GameCommand is a command that a tournament needs one of its games to receive. It is safe to send twice.
type GameCommand struct {
	Game    string
	Command game.Command
	// Actor is the player on whose behalf the command is sent, if there is one.
	Actor string
}

// GameCommands returns the next command for each game that does not yet match the tournament's state.
func (s State) GameCommands(results Results) []GameCommand {
	var commands []GameCommand
	for _, pairing := range s.Pairings {
		next := GameCommand{Game: pairing.Game}
		result := results[pairing.Game]
		leaver := slices.IndexFunc(s.Withdrawn, pairing.has)
		switch {
		case result.Status == "":
			fixture := game.Fixture{Tournament: s.ID, Round: pairing.Round, Unasked: s.unasked(pairing.Players)}
			next.Command = game.Pair{ID: pairing.Game, Fixture: fixture, Players: pairing.Players, Terms: s.Plan.Terms}
		case pairing.isVoided() && result.Status != game.StatusCancelled:
			next.Command, next.Actor = game.Annul{Ruling: pairing.Voided}, pairing.Voided.Director
		case result.Status == game.StatusPlaying && leaver >= 0:
			next.Command = game.Leave{Player: s.Withdrawn[leaver]}
		case result.Status == game.StatusPlaying && pairing.Referred && !result.Referred:
			next.Command = game.Refer{}
		default:
			continue
		}
		commands = append(commands, next)
	}
	return commands
}

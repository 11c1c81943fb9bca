package acts

import (
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/domain/vacation"
)

// correctionAct returns the act of a director who puts a tournament right. A reopening is the act of its game.
func correctionAct(t tournament.State, event any) (Act, bool) {
	act := Act{Tournament: t.ID}
	switch e := event.(type) {
	case tournament.Changed:
		act.Type, act.Director = "tournament_changed", e.By
		if e.By != t.Organizer { // an organizer's reason may be cleared, and so is not copied
			act.Reason = e.Reason
		}
		return act, e.ByDirector
	case tournament.Replayed:
		act.Type, act.Director, act.Reason, act.Game = "replayed", e.Director, e.Reason, e.Game
	case tournament.Excused:
		act.Type, act.Director, act.Reason, act.Player = "tournament_excused", e.Director, e.Reason, e.Player
	case tournament.Substituted:
		act.Type, act.Director, act.Reason, act.Player = "tournament_substituted", e.Director, e.Reason, e.Player
	default:
		return Act{}, false
	}
	return act, true
}

func leaveAct(player string, event any) (Act, bool) {
	switch e := event.(type) {
	case vacation.LeaveGranted:
		return Act{Type: "leave_granted", Director: e.Director, Player: player, Reason: e.Reason, Until: e.Until}, true
	case vacation.LeaveEnded:
		return Act{Type: "leave_ended", Director: e.Director, Player: player, Reason: e.Reason}, true
	}
	return Act{}, false
}

package view

import (
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/reports"
)

// Mute shows a mute to a director.
func (n Names) Mute(m club.Muted) oas.MutedPlayer {
	return oas.MutedPlayer{Player: n.Player(m.Player), Reason: m.Reason, Until: OrNil(m.Until)}
}

func ownMute(p players.Player) *oas.Mute {
	if !p.Muted() {
		return nil
	}
	return &oas.Mute{Reason: p.Mute.Reason, Until: OrNil(p.Mute.Until)}
}

// Report shows a report without the text that it is about.
func (n Names) Report(r reports.Report) oas.Report {
	return oas.Report{
		ID: r.ID, Type: string(r.Kind), At: r.At, Reporter: n.Player(r.Reporter), Author: n.Player(r.Author), Comment: r.Comment,
		Game: OrNil(r.Game), Tournament: OrNil(r.Tournament), Cleared: r.Cleared,
		ClosedAt: OrNil(r.ClosedAt), ClosedBy: n.player(r.ClosedBy),
	}
}

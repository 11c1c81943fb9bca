package view

import (
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/projections/tournaments"
)

// Tournament shows a tournament.
func (n Names) Tournament(t tournaments.Tournament) oas.Tournament {
	plan := t.Plan
	shown := oas.Tournament{
		ID:           t.ID,
		Name:         plan.Name,
		Description:  plan.Description,
		Status:       string(t.Status),
		CancelReason: OrNil(string(t.CancelReason)),
		Format:       string(plan.Format),
		Entry:        "open",
		MaxPlayers:   plan.MaxPlayers,

		Variant:       plan.Terms.Variant,
		Options:       options(plan.Terms.Options),
		StartPosition: plan.Terms.Start,
		StartMoves:    plan.Terms.Opening,
		RatingRange:   ratingRange(plan.Terms.Range),
		StartByLot:    OrNil(plan.Terms.StartByLot),
		StartNumber:   startNumber(plan.Terms, false),
		TimeControl:   timeControl(plan.Terms.Control),
		AllowVacation: !plan.Terms.NoVacation, PauseOnWeekends: plan.Terms.PauseOnWeekends,
		Rated: plan.Terms.Rated,

		Organizer: n.Player(t.Organizer),
		Players:   Each(t.Players, n.Player),
		Invited:   Each(t.Invited, n.Player),
		Withdrawn: Each(t.Withdrawn, n.Player),
		LeftOut:   Each(t.LeftOut, n.Player),
		Winners:   Each(t.Winners(t.Results), n.Player),

		StartsAt:  OrNil(plan.StartsAt),
		ClosesAt:  OrNil(plan.ClosesAt),
		CreatedAt: t.CreatedAt,
		StartedAt: OrNil(t.StartedAt),
		EndedAt:   OrNil(t.EndedAt),
	}
	if plan.ByInvitation {
		shown.Entry = "invitation"
	}
	return shown
}

// Standings shows a tournament's table and bracket.
func (n Names) Standings(t tournaments.Tournament) oas.Standings {
	return oas.Standings{Table: Each(t.Standings(t.Results), n.standing), Bracket: Each(t.Ties(t.Results), n.tie)}
}

func (n Names) standing(s tournament.Standing) oas.Standing {
	return oas.Standing{
		Rank:            s.Rank,
		Seed:            s.Seed,
		Player:          n.Player(s.Player),
		Withdrawn:       s.Withdrawn,
		Points:          s.Points,
		SonnebornBerger: s.SonnebornBerger,
		Counted:         !s.Uncounted,
		Wins:            s.Wins,
		Draws:           s.Draws,
		Losses:          s.Losses,
		Games:           Each(s.Meetings, n.meeting),
	}
}

func (n Names) meeting(m tournament.Meeting) oas.Meeting {
	return oas.Meeting{
		Game: m.Game, Round: m.Round, Opponent: n.Player(m.Opponent), Side: string(m.Side), Points: m.Points,
		Annulled: m.Annulled, Counted: !m.Annulled && !m.Uncounted,
	}
}

func (n Names) tie(t tournament.Tie) oas.Tie {
	return oas.Tie{
		Round:      t.Round,
		HigherSeed: n.player(t.Players[0]),
		LowerSeed:  n.player(t.Players[1]),
		Games:      append([]string{}, t.Games...),
		Winner:     n.player(t.Winner),
	}
}

package view

import (
	"cmp"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/clock"
	"github.com/turnpost/turnpost/domain/vacation"
	"github.com/turnpost/turnpost/projections/links"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/ratings"
)

// Names holds the players that an answer mentions, by id.
type Names map[string]players.Player

func (n Names) player(id string) *oas.Player {
	if id == "" {
		return nil
	}
	return new(n.Player(id))
}

// Player shows the player with an id. An erased one has no names.
func (n Names) Player(id string) oas.Player {
	p := n[id]
	return oas.Player{
		ID: cmp.Or(p.ID, id), Username: OrNil(p.Username), DisplayName: OrNil(p.DisplayName), Bot: p.Bot, Director: p.Director,
	}
}

// Profile shows a player to anyone, with their vacation if one is under way or booked.
func Profile(p players.Player, away clock.Pauses, rated []ratings.Rating, now time.Time) oas.Profile {
	return oas.Profile{
		ID:          p.ID,
		Username:    p.Username,
		DisplayName: p.DisplayName,
		Bot:         p.Bot,
		Bio:         p.Bio,
		Director:    p.Director,
		Suspended:   p.Suspension != "",
		Ratings:     Each(rated, func(r ratings.Rating) oas.Rating { return rating(r, now) }),
		Vacation:    nextAbsence(away),
		CreatedAt:   p.CreatedAt,
	}
}

// Token shows a token to its owner, given the id of the one that they ask with.
func Token(t account.TokenIssued, current string) oas.Token {
	return oas.Token{
		ID:        t.ID,
		Name:      OrNil(t.Name),
		ClientID:  OrNil(t.ClientID),
		Scope:     string(t.Scope),
		Current:   t.ID == current,
		CreatedAt: t.At,
		ExpiresAt: t.ExpiresAt,
	}
}

// Account shows a player to themselves.
func Account(p players.Player, away clock.Pauses, link links.Status) oas.Account {
	return oas.Account{
		ID: p.ID, Username: p.Username, DisplayName: p.DisplayName, Bot: p.Bot, Email: OrNil(p.Email),
		EmailConfirmed: p.Mail.Confirmed, PendingEmail: OrNil(p.Mail.Proposed), EmailLink: OrNil(string(link)),
		Mail: string(p.Mail.Mode), TimeZone: p.Mail.TimeZone, DigestHour: p.Mail.DigestHour,
		Bio: p.Bio, Language: OrNil(p.Language), Director: p.Director, SuspensionReason: OrNil(p.Suspension),
		PlayForcedMoves: p.PlaysForced, AutoRoll: p.AutoRoll, AutoBearOff: p.AutoBearOff, AutoVacation: p.AutoVacation,
		QuietHours: quietHours(p.QuietHours), ChessNotation: string(p.Notation), Vacation: nextAbsence(away), CreatedAt: p.CreatedAt,
		Mute: ownMute(p),
	}
}

func quietHours(q account.QuietHours) *oas.QuietHours {
	if q.None() {
		return nil
	}
	return new(oas.QuietHours(q))
}

func nextAbsence(away clock.Pauses) *oas.Absence {
	if len(away) == 0 {
		return nil
	}
	return new(absence(away[0]))
}

func absence(p clock.Pause) oas.Absence {
	return oas.Absence{From: p.From, Until: p.Until}
}

// Vacation shows a player their vacations and their allowance.
func Vacation(state vacation.State, allowance time.Duration, now time.Time) oas.Vacation {
	planned := state.Planned(now)
	var next clock.Pause
	if len(planned) > 0 {
		next = planned[0]
	}
	left := func(yearsAhead int) int { return int(state.Left(allowance, now.UTC().Year()+yearsAhead).Seconds()) }
	return oas.Vacation{
		From: OrNil(next.From), Until: OrNil(next.Until), Automatic: state.IsAutomatic(next), Planned: Each(planned, absence),
		AllowanceSeconds: int(allowance.Seconds()), LeftSeconds: left(0), LeftNextYearSeconds: left(1),
	}
}

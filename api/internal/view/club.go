package view

import (
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/projections/acts"
	"github.com/turnpost/turnpost/projections/announcements"
	"github.com/turnpost/turnpost/projections/identity"
)

// Club shows the club's identity.
func Club(club identity.Identity) oas.Club {
	shown := oas.Club{Name: OrNil(club.Name), About: OrNil(club.About), Privacy: OrNil(club.Privacy)}
	if club.LogoVersion != "" {
		shown.LogoURL = new("/v1/club/logo.png?v=" + club.LogoVersion)
	}
	return shown
}

// Announcement shows an announcement.
func (n Names) Announcement(a announcements.Announcement) oas.Announcement {
	return oas.Announcement{ID: a.ID, Author: n.Player(a.Author), Tournament: OrNil(a.Tournament), Text: a.Text, At: a.At}
}

// Act shows what a director has done.
func (n Names) Act(a acts.Act) oas.Act {
	return oas.Act{
		Type:         a.Type,
		At:           a.At,
		Director:     n.player(a.Director),
		Player:       n.player(a.Player),
		Game:         OrNil(a.Game),
		Tournament:   OrNil(a.Tournament),
		Reason:       OrNil(a.Reason),
		Registration: OrNil(a.Registration),
		Members:      OrNil(a.Members),
		Seconds:      OrNil(a.Seconds),
		Until:        OrNil(a.Until),
	}
}

// Invitation shows an invitation to a director.
func (n Names) Invitation(i club.Invitation) oas.Invitation {
	return oas.Invitation{
		Code:      i.Code,
		Uses:      i.Uses,
		Players:   Each(i.Players(), n.Player),
		Director:  n.Player(i.Director),
		CreatedAt: i.At,
		ExpiresAt: i.ExpiresAt,
	}
}

func (n Names) ruling(r game.Ruling) *oas.Ruling {
	if r == (game.Ruling{}) {
		return nil
	}
	return &oas.Ruling{Director: n.Player(r.Director), Reason: r.Reason}
}

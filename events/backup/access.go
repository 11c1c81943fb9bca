package backup

import (
	"cmp"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/domain/webhook"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
)

// An AccessChange is a change that may have taken away someone's access, such as a new password, or a text of theirs. It is listed
// outside the database, so that restoring an older backup does not give that back. Its JSON form is stored, and must not change.
type AccessChange struct {
	// A change is of a Player, a Tournament or an Announcement.
	Player       string     `json:"player,omitempty"`
	Tournament   string     `json:"tournament,omitempty"`
	Announcement string     `json:"announcement,omitempty"`
	Kind         AccessKind `json:"kind"`
	At           time.Time  `json:"at"`

	PasswordHash string `json:"password_hash,omitempty"`
	// Director and Suspension are the role that the player has been left with.
	Director   bool   `json:"director,omitempty"`
	Suspension string `json:"suspension,omitempty"`
	// Mute is the reason of the mute that they have been left with, if any, and Until is its end.
	Mute  string    `json:"mute,omitempty"`
	Until time.Time `json:"until,omitzero"`
}

// Subject returns the id of the player, the tournament or the announcement.
func (c AccessChange) Subject() string {
	return cmp.Or(c.Player, c.Tournament, c.Announcement)
}

// An AccessKind says what has changed.
type AccessKind string

// The kinds.
const (
	AccessErased   AccessKind = "erased"
	AccessPassword AccessKind = "password"
	// AccessEmail is an address that is replaced or removed, and AccessWebhooks the same of a webhook.
	AccessEmail    AccessKind = "email"
	AccessWebhooks AccessKind = "webhooks"
	AccessRole     AccessKind = "role"
	AccessMute     AccessKind = "mute"
	// These are texts that a director has cleared or removed.
	AccessName                  AccessKind = "name"
	AccessBio                   AccessKind = "bio"
	AccessTournamentName        AccessKind = "tournament_name"
	AccessTournamentDescription AccessKind = "tournament_description"
	AccessAnnouncement          AccessKind = "announcement"
)

// AccessChangesOf returns the changes that a record makes.
func AccessChangesOf(r events.Record) []AccessChange {
	var changes []AccessChange
	for _, event := range r.Events {
		if change := accessChangeOf(r.Stream, event); change.Kind != "" {
			change.At = r.At
			changes = append(changes, change)
		}
	}
	return changes
}

func accessChangeOf(stream string, event any) AccessChange {
	owner, _ := catalog.Owner(stream)
	tournamentID, _ := catalog.Tournaments.ID(stream)
	switch e := event.(type) {
	case account.Erased:
		return AccessChange{Kind: AccessErased, Player: owner}
	case account.PasswordChanged:
		return AccessChange{Kind: AccessPassword, Player: owner, PasswordHash: e.PasswordHash}
	case account.EmailChanged, account.EmailConfirmed:
		return AccessChange{Kind: AccessEmail, Player: owner}
	case webhook.Changed, webhook.Removed:
		return AccessChange{Kind: AccessWebhooks, Player: owner}
	case club.Appointed:
		return AccessChange{Kind: AccessRole, Player: e.Player, Director: true}
	case club.Suspended:
		return AccessChange{Kind: AccessRole, Player: e.Player, Suspension: e.Reason}
	case club.Dismissed:
		return AccessChange{Kind: AccessRole, Player: e.Player}
	case club.Reinstated:
		return AccessChange{Kind: AccessRole, Player: e.Player}
	case club.Muted:
		return AccessChange{Kind: AccessMute, Player: e.Player, Mute: e.Reason, Until: e.Until}
	case club.Unmuted:
		return AccessChange{Kind: AccessMute, Player: e.Player}
	case club.NameCleared:
		return AccessChange{Kind: AccessName, Player: e.Player}
	case club.BioCleared:
		return AccessChange{Kind: AccessBio, Player: e.Player}
	case tournament.NameCleared:
		return AccessChange{Kind: AccessTournamentName, Tournament: tournamentID}
	case tournament.DescriptionCleared:
		return AccessChange{Kind: AccessTournamentDescription, Tournament: tournamentID}
	case club.AnnouncementRemoved:
		return AccessChange{Kind: AccessAnnouncement, Announcement: e.Announcement}
	}
	return AccessChange{}
}

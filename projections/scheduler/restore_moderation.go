package scheduler

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/announcement"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/catalog"
)

// mutesLast puts the mutes after the roles, since a director of the backup's can be muted only once they are dismissed again.
func mutesLast(changes []backup.AccessChange) []backup.AccessChange {
	var others, mutes []backup.AccessChange
	for _, change := range changes {
		if change.Kind == backup.AccessMute {
			mutes = append(mutes, change)
		} else {
			others = append(others, change)
		}
	}
	return slices.Concat(others, mutes)
}

// redoMute acts as the operator, as [restoration.redoRole] does. A mute that has run out since still replaces the backup's.
func (r *restoration) redoMute(ctx context.Context, change backup.AccessChange) error {
	player, err := r.Reads.Players.Get(ctx, change.Player)
	if err != nil {
		return err
	}
	wanted := club.Muted{Player: player.ID, Reason: change.Mute, Until: change.Until}
	switch {
	case wanted.Reason != "" && wanted.InForce(time.Now()):
		_, err = r.Runners.Club.Run(ctx, catalog.ClubID, club.Mute(wanted), events.Metadata{})
	case player.Muted():
		_, err = r.Runners.Club.Run(ctx, catalog.ClubID, club.Unmute{Player: player.ID}, events.Metadata{})
	}
	return err
}

// redoInProfile clears whatever text the backup has. The list holds no text, so it cannot tell if that is the one that was cleared.
func (r *restoration) redoInProfile(ctx context.Context, change backup.AccessChange) error {
	command := club.ClearProfile{Player: change.Player, Name: change.Kind == backup.AccessName, Bio: change.Kind == backup.AccessBio}
	_, err := r.Runners.Club.Run(ctx, catalog.ClubID, command, events.Metadata{})
	return err
}

func (r *restoration) redoInTournament(ctx context.Context, change backup.AccessChange) error {
	command := tournament.Clear{
		Name: change.Kind == backup.AccessTournamentName, Description: change.Kind == backup.AccessTournamentDescription,
	}
	if !command.Name && !command.Description {
		return errUnknownKind(change)
	}
	_, err := r.Runners.Tournaments.Run(ctx, change.Tournament, command, events.Metadata{})
	if errors.Is(err, tournament.ErrNotFound) { // it was made after the backup
		return nil
	}
	r.report.Redone[change.Kind]++
	return err
}

func (r *restoration) redoRemoval(ctx context.Context, id string) error {
	found, err := r.Reads.Announcements.Get(ctx, id)
	if errors.Is(err, announcement.ErrNotFound) { // it was made after the backup, or its author is erased
		return nil
	} else if err != nil {
		return err
	}
	r.report.Redone[backup.AccessAnnouncement]++
	remove := club.RemoveAnnouncement{Announcement: id, Author: found.Author, Tournament: found.Tournament}
	_, err = r.Runners.Club.Run(ctx, catalog.ClubID, remove, events.Metadata{})
	return err
}

// Cleared returns how many texts have been cleared or removed again.
func (r RestoreReport) Cleared() int {
	return r.Redone[backup.AccessName] + r.Redone[backup.AccessBio] + r.Redone[backup.AccessAnnouncement] +
		r.Redone[backup.AccessTournamentName] + r.Redone[backup.AccessTournamentDescription]
}

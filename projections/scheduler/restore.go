package scheduler

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/variants"
	"github.com/turnpost/turnpost/domain/webhook"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/catalog"
)

// A RestoreReport says what [Jobs.SecureRestore] has done.
type RestoreReport struct {
	// BackupAt is the time of the backup's newest record.
	BackupAt time.Time
	// Redone counts the changes after that which the backup's accounts have been given again.
	Redone   map[backup.AccessKind]int
	Reseeded int
	// Registration is as the backup has it.
	Registration club.Registration
}

// SecureRestore makes a store that comes from a backup safe to serve, since its secrets may have been used or shown
// after that. It makes some account changes again, ends every credential, and gives games in play new dice.
func (j *Jobs) SecureRestore(ctx context.Context, backupAt time.Time, changes []backup.AccessChange) (RestoreReport, error) {
	r := &restoration{Jobs: j, report: RestoreReport{BackupAt: backupAt, Redone: map[backup.AccessKind]int{}}}
	for _, change := range mutesLast(changes) {
		if !change.At.After(backupAt) {
			continue
		}
		if err := r.redo(ctx, change); err != nil {
			return r.report, err
		}
	}
	for _, step := range []func(context.Context) error{r.endTokens, r.endInvitations, r.reseed} {
		if err := step(ctx); err != nil {
			return r.report, err
		}
	}
	return r.report, nil
}

type restoration struct {
	*Jobs
	report RestoreReport
}

func (r *restoration) redo(ctx context.Context, change backup.AccessChange) error {
	if change.Tournament != "" {
		return r.redoInTournament(ctx, change)
	}
	if change.Kind == backup.AccessAnnouncement {
		return r.redoRemoval(ctx, change.Announcement)
	}
	state, err := r.Runners.Accounts.State(ctx, change.Player)
	if err != nil || !state.Exists() && change.Kind != backup.AccessErased {
		return err
	}
	if state.Exists() {
		r.report.Redone[change.Kind]++
	}
	switch change.Kind {
	case backup.AccessErased:
		return r.redoErasure(ctx, change.Player)
	case backup.AccessPassword:
		return r.redoInAccount(ctx, change.Player, account.RedoPasswordChange{PasswordHash: change.PasswordHash})
	case backup.AccessEmail:
		return r.redoInAccount(ctx, change.Player, account.DropFormerEmail{})
	case backup.AccessWebhooks:
		return r.disableAll(ctx, change.Player)
	case backup.AccessRole:
		return r.redoRole(ctx, change)
	case backup.AccessMute:
		return r.redoMute(ctx, change)
	case backup.AccessName, backup.AccessBio:
		return r.redoInProfile(ctx, change)
	default:
		return errUnknownKind(change)
	}
}

func errUnknownKind(change backup.AccessChange) error {
	return fmt.Errorf("the list has a change of the kind %q, which a newer turnpost may have written", change.Kind)
}

func (r *restoration) redoErasure(ctx context.Context, player string) error {
	if _, err := r.Runners.Accounts.Run(ctx, player, account.RedoErasure{}, events.Metadata{}); err != nil {
		return err
	}
	return r.RunErasureNow(ctx, player)
}

func (r *restoration) redoInAccount(ctx context.Context, player string, command account.Command) error {
	if _, err := r.Runners.Accounts.Run(ctx, player, command, events.Metadata{}); err != nil {
		return err
	}
	return r.RunNow(ctx, player)
}

func (r *restoration) disableAll(ctx context.Context, player string) error {
	for {
		result, err := r.Runners.Webhooks.Run(ctx, player, webhook.DisableNext{Reason: webhook.Restored}, events.Metadata{})
		if err != nil || !slices.ContainsFunc(result.State, webhook.Webhook.InUse) {
			return err
		}
	}
}

// redoRole acts as the operator, since the director who acted may not be one in the backup.
func (r *restoration) redoRole(ctx context.Context, wanted backup.AccessChange) error {
	player, err := r.Reads.Players.Get(ctx, wanted.Player)
	if err != nil {
		return err
	}
	var commands []club.Command
	if player.Director && !wanted.Director {
		commands = append(commands, club.Dismiss{Player: player.ID})
	}
	switch {
	case wanted.Director && !player.Director:
		commands = append(commands, club.Appoint{Player: player.ID})
	case wanted.Suspension != "":
		commands = append(commands, club.Suspend{Player: player.ID, Reason: wanted.Suspension})
	case player.Suspension != "":
		commands = append(commands, club.Reinstate{Player: player.ID})
	}
	for _, command := range commands {
		if _, err := r.Runners.Club.Run(ctx, catalog.ClubID, command, events.Metadata{}); err != nil {
			return err
		}
	}
	return nil
}

func (r *restoration) endTokens(ctx context.Context) error {
	players, err := r.Reads.Players.IDs(ctx)
	if err != nil {
		return err
	}
	return errors.Join(inParallel(players, batch, func(player string) error {
		_, err := r.Runners.Accounts.Run(ctx, player, account.Restore{BackupAt: r.report.BackupAt}, events.Metadata{})
		return err
	})...)
}

func (r *restoration) endInvitations(ctx context.Context) error {
	state, err := r.Runners.Club.State(ctx, catalog.ClubID)
	if err != nil {
		return err
	}
	r.report.Registration = state.Registration()
	for _, invitation := range state.Invitations(time.Now()) {
		_, err := r.Runners.Club.Run(ctx, catalog.ClubID, club.RevokeInvitation{Code: invitation.Code}, events.Metadata{})
		if err != nil && !errors.Is(err, club.ErrNoInvitation) { // it may have expired this moment
			return err
		}
	}
	return nil
}

func (r *restoration) reseed(ctx context.Context) error {
	var withDice []string
	for _, variant := range variants.All() {
		if variant.Dice {
			withDice = append(withDice, variant.ID)
		}
	}
	ids, err := r.Reads.Games.Unfinished(ctx, withDice)
	if err != nil {
		return err
	}
	r.report.Reseeded = len(ids)
	return errors.Join(inParallel(ids, batch, func(id string) error {
		_, err := r.Runners.Games.Run(ctx, id, game.Reseed{}, events.Metadata{})
		return err
	})...)
}

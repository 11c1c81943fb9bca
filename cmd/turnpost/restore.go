package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/variants"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/projections"
)

type restoreCommand struct {
	dataFlag
	RevokeTokens bool   `help:"End every token, so that all players log in again."`
	File         string `arg:"" help:"A file that turnpost backup has written."`
}

func (c *restoreCommand) Run(ctx context.Context, out io.Writer) error {
	var report strings.Builder
	progress := newMeter()
	defer progress.clear()
	err := events.Restore(ctx, c.File, c.Data, &meteredProjector{meter: progress}, func(store *events.Store) error {
		return c.prepare(ctx, store, progress, &report)
	})
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	_, err = io.WriteString(out, report.String())
	return err
}

func (c *restoreCommand) prepare(ctx context.Context, store *events.Store, progress *meter, report *strings.Builder) error {
	tally, err := progress.audit(ctx, store)
	if err != nil {
		return fmt.Errorf("the log in %s is not whole, so use an earlier backup: %w", c.File, err)
	}
	// Read models that merely differ are mended by this, and those of another form by the rebuild.
	err = projections.RebuildAndCompare(ctx, store)
	if errors.Is(err, projections.ErrOtherForm) {
		_, err = store.Rebuild(ctx)
	}
	if err != nil && !errors.Is(err, projections.ErrDiffer) {
		return err
	}
	restored, err := store.RecordRestore(ctx, c.RevokeTokens)
	if err != nil {
		return err
	}
	fmt.Fprintf(report, "The backup is whole, and is restored to %s. %s\nIts last record is from %s. All that came after is lost.\n",
		c.Data, describe(tally), restored.LastRecordAt.Format(time.RFC3339))
	reads := projections.NewReads(store)
	if !c.RevokeTokens {
		report.WriteString("Tokens that were revoked after it work again. To end them all, restore with --revoke-tokens.\n")
	} else if err := revokeAll(ctx, reads, events.NewAccounts(store)); err != nil {
		return err
	} else {
		report.WriteString("Every token is revoked.\n")
	}
	return listSeenDice(ctx, reads, report)
}

func revokeAll(ctx context.Context, reads *projections.Reads, accounts *events.Accounts) error {
	players, err := reads.PlayerIDs(ctx)
	for i := 0; err == nil && i < len(players); i++ {
		_, err = accounts.Run(ctx, players[i], account.RevokeAll{}, events.Origin{})
	}
	return err
}

// listSeenDice names the games whose next rolls were thrown once already if play went on after the backup.
func listSeenDice(ctx context.Context, reads *projections.Reads, report *strings.Builder) error {
	var withDice []string
	for _, variant := range variants.All() {
		if variant.Dice {
			withDice = append(withDice, variant.ID)
		}
	}
	ids, err := reads.Unfinished(ctx, withDice)
	if len(ids) > 0 {
		report.WriteString("\nThe players of these games may have seen their next dice, which will come again. Tell them:\n")
	}
	for _, id := range ids {
		g, gameErr := reads.Game(ctx, id)
		names, namesErr := reads.Players(ctx, g.Challenger, g.Opponent)
		if err := errors.Join(gameErr, namesErr); err != nil {
			return err
		}
		fmt.Fprintf(report, "  %s  %s against %s, %s at ply %d\n",
			id, names[g.Challenger].Called(), cmp.Or(names[g.Opponent].Username, "anyone"), g.Status, g.Ply)
	}
	return err
}

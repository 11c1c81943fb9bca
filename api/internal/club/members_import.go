package club

import (
	"context"
	"io"
	"maps"
	"slices"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/memberlist"
	"github.com/turnpost/turnpost/domain/rating"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/events/runner"
	"github.com/turnpost/turnpost/projections/words"
)

// An importing is one request to import a list.
type importing struct {
	*Handlers
	list memberlist.List
	// shared has what the commands to all the members' accounts have in common.
	shared account.Import
	// metadata goes with the club's record, which is where a repeated idempotency key is recognised.
	metadata events.Metadata
	dryRun   bool

	// rows and repeated are what the latest attempt has found.
	rows     []importedRow
	repeated bool
}

// An importedRow is a member of the list, and what the import does to the account that has their username.
type importedRow struct {
	memberlist.Member
	runner.Staged[account.State]
	// sharesEmailWith is an earlier row that is given the same address, or 0.
	sharesEmailWith int
}

// ImportMembers serves POST /v1/club/members.
func (h *Handlers) ImportMembers(ctx context.Context, r oas.ImportMembersRequestObject) (oas.ImportMembersResponseObject, error) {
	im, err := h.newImporting(ctx, r)
	if err != nil {
		return nil, err
	}
	stage := func(batch *runner.Batch) error { return im.stage(ctx, batch) }
	if im.dryRun {
		err = stage(&runner.Batch{})
	} else {
		err = runner.Together(ctx, stage)
	}
	if err != nil {
		return nil, err
	}
	report, err := im.report(ctx)
	headers := request.HeadersOf(runner.Result[club.State]{Replayed: im.repeated})
	return oas.ImportMembers200JSONResponse{Body: report, Headers: headers}, err
}

func (h *Handlers) newImporting(ctx context.Context, r oas.ImportMembersRequestObject) (*importing, error) {
	caller := request.CallerOf(ctx)
	director, err := h.Players.Get(ctx, caller.Player)
	if err != nil {
		return nil, err
	}
	// The members get the director's language. What the director has set counts first, since programs ask for English.
	locale := words.For(director)
	if director.Language == "" {
		locale = locale.Accepting(request.Value(r.Params.AcceptLanguage))
	}
	file, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	im := &importing{Handlers: h, metadata: caller.Metadata(), dryRun: request.Value(r.Params.DryRun), shared: account.Import{
		Director: director.ID,
		TimeZone: director.Mail.TimeZone,
		Mail:     h.SendsMail && (r.Params.Mail == nil || *r.Params.Mail),
		Renew:    request.Value(r.Params.Renew),
	}}
	// English that nobody has chosen is left unset, so that each member's own browser decides.
	if director.Language != "" || locale.Language() != (words.Locale{}).Language() {
		im.shared.Language = locale.Language()
	}
	if im.dryRun {
		im.metadata.IdempotencyKey = events.IdempotencyKey{}
	}
	options := memberlist.Options{Charset: request.Value(r.Params.Charset), Legacy: locale.Text("embedded.legacy_charset")}
	im.list, err = memberlist.Read(file, options)
	return im, err
}

// stage adds a record for each account that changes, and one for the club, which has the act and the starting ratings.
func (im *importing) stage(ctx context.Context, batch *runner.Batch) (err error) {
	im.repeated, err = im.ClubRunner.Knows(ctx, catalog.ClubID, im.metadata.IdempotencyKey)
	if err != nil {
		return err
	}
	im.rows = nil
	faults, sharing := slices.Clone(im.list.Faults), memberlist.Sharing{}
	for _, member := range im.list.Members {
		row := importedRow{Member: member}
		if row.Staged, err = im.stageAccount(ctx, batch, member); err != nil {
			return err
		}
		if row.Changes {
			first, tooMany := sharing.Add(member)
			row.sharesEmailWith, faults = first, append(faults, tooMany...)
		}
		im.rows = append(im.rows, row)
	}
	if err := memberlist.Refusal(faults); err != nil {
		return err
	}
	_, err = im.ClubRunner.Stage(ctx, batch, catalog.ClubID, clubCommand(act(ctx), im.rows), im.metadata)
	return err
}

func (im *importing) stageAccount(ctx context.Context, batch *runner.Batch, m memberlist.Member) (runner.Staged[account.State], error) {
	command := im.shared
	command.ID, command.Link = im.Keys.PlayerID(m.Username), keys.NewID()
	command.Username, command.DisplayName, command.Email = m.Username, m.Name, m.Email
	command.Renew = command.Renew && !im.repeated
	return im.AccountRunner.Stage(ctx, batch, command.ID, command, events.Metadata{Actor: command.Director})
}

func clubCommand(by club.Act, rows []importedRow) club.ImportMembers {
	command := club.ImportMembers{Act: by}
	for _, row := range rows {
		switch {
		case !row.Changes:
			continue
		case row.Before.Exists():
			command.Renewed++
		default:
			command.Added++
		}
		for _, variant := range slices.Sorted(maps.Keys(row.Ratings)) {
			command.Ratings = append(command.Ratings, club.RatingStarted{
				Player: row.After.ID, Variant: variant, Rating: row.Ratings[variant], Deviation: rating.StartingDeviation,
			})
		}
	}
	return command
}

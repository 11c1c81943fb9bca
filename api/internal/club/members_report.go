package club

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/spreadsheet"
	"github.com/turnpost/turnpost/events/keys"
)

// report says what has become of each row.
func (im *importing) report(ctx context.Context) (oas.MemberImport, error) {
	report := oas.MemberImport{DryRun: im.dryRun, Charset: im.list.Charset, IgnoredColumns: append([]string{}, im.list.Ignored...)}
	var links [][]string
	for _, row := range im.rows {
		shown, err := im.show(ctx, row)
		if err != nil {
			return report, err
		}
		report.Members = append(report.Members, shown)
		if shown.URL != nil {
			links = append(links, []string{
				spreadsheet.AsText(row.Username), spreadsheet.AsText(row.Name), *shown.URL, shown.ExpiresAt.Format(time.DateOnly),
			})
		}
	}
	if len(links) == 0 {
		return report, nil
	}
	file, err := spreadsheet.Write(append([][]string{{"username", "name", "link", "expires"}}, links...), im.list.Semicolons)
	report.LinksCsv = new(file.String())
	return report, err
}

func (im *importing) show(ctx context.Context, row importedRow) (oas.ImportedMember, error) {
	shown := oas.ImportedMember{
		Row: row.Row, Username: row.Username, Name: row.Name, Email: row.Email, Ratings: row.Ratings,
		Status: row.status(), SharesEmailWith: view.OrNil(row.sharesEmailWith),
	}
	if row.After.Waiting() {
		if err := im.showLink(ctx, row.After, &shown); err != nil {
			return shown, err
		}
	}
	if !row.Before.Exists() {
		return shown, nil
	}
	player, err := im.Players.Get(ctx, row.Before.ID)
	shown.AccountName = view.OrNil(player.DisplayName)
	return shown, err
}

func (r importedRow) status() string {
	switch {
	case r.Changes && r.Before.Exists():
		return "renewed"
	case r.Changes:
		return "added"
	case r.Before.Erased:
		return "erased"
	case r.Before.Waiting():
		return "waiting"
	}
	return "exists"
}

// showLink gives a link only to the director whom it was made for. It ends with their office, and the audit log names them.
// A mailed one is never shown, since using it is what proves that the address is the member's.
func (im *importing) showLink(ctx context.Context, member account.State, shown *oas.ImportedMember) error {
	welcome, works := member.Welcome(time.Now())
	if welcome.HandedTo != "" {
		holder, err := im.Players.Get(ctx, welcome.HandedTo)
		if err != nil {
			return err
		}
		works = holder.Director
	}
	if works {
		shown.ExpiresAt = &welcome.ExpiresAt
	}
	switch caller := request.CallerOf(ctx); {
	case !works:
		shown.Link = new("expired")
	case welcome.HandedTo == "":
		shown.Link = new("mail")
	case welcome.HandedTo != caller.Player:
		shown.Link = new("other_director")
	default:
		shown.Link = new("list")
		if !im.dryRun {
			shown.URL = new(caller.BaseURL() + im.Keys.Path(keys.Link{Purpose: account.Welcomes, Player: member.ID, ID: welcome.Link}))
		}
	}
	return nil
}

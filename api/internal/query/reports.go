package query

import (
	"context"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/report"
	"github.com/turnpost/turnpost/projections/reports"
)

func (q *Queries) namesIn(ctx context.Context, all []reports.Report) (view.Names, error) {
	var ids []string
	for _, r := range all {
		ids = append(ids, r.Reporter, r.Author, r.ClosedBy)
	}
	return q.Names(ctx, ids...)
}

// ReportsBy shows a player the reports that they have filed. The texts that those are about are other people's, and are left out.
func (q *Queries) ReportsBy(ctx context.Context, player string) ([]oas.Report, error) {
	filed, err := q.reads.Reports.By(ctx, player)
	if err != nil {
		return nil, err
	}
	names, err := q.namesIn(ctx, filed)
	return view.Each(filed, names.Report), err
}

// ShowReports shows some reports to a director, each with the text that it is about.
func (q *Queries) ShowReports(ctx context.Context, all []reports.Report) ([]oas.Report, error) {
	names, err := q.namesIn(ctx, all)
	if err != nil {
		return nil, err
	}
	shown := view.Each(all, names.Report)
	for i, r := range all {
		if names[r.Author].Erased { // their messages are in the log until a job has redacted them
			continue
		}
		if shown[i].Content, err = q.contentOf(ctx, r); err != nil {
			return nil, err
		}
	}
	return shown, nil
}

func (q *Queries) contentOf(ctx context.Context, r reports.Report) (*oas.ReportedContent, error) {
	if r.Kind != report.Message {
		return &oas.ReportedContent{Name: &r.DisplayName, Text: r.Bio}, nil
	}
	message, found, err := q.reads.Messages.Find(ctx, r.Game, r.Author, r.Message)
	if !found {
		return nil, err
	}
	return &oas.ReportedContent{Text: message.Text, SentAt: &message.At}, nil
}

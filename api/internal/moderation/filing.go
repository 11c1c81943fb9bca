package moderation

import (
	"context"
	"slices"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/report"
	"github.com/turnpost/turnpost/events/keys"
)

var errNoMessage = refusal.New(refusal.NotFound, "message", "no message with this id has been sent to you in this game")

// ReportMessage serves POST /v1/games/{id}/messages/{message}/report.
func (h *Handlers) ReportMessage(ctx context.Context, r oas.ReportMessageRequestObject) (oas.ReportMessageResponseObject, error) {
	command, err := h.ofMessage(ctx, r.ID, r.Message)
	receipt, headers, err := h.file(ctx, command, r.Body, err)
	return oas.ReportMessage201JSONResponse{Body: receipt, Headers: headers}, err
}

func (h *Handlers) ofMessage(ctx context.Context, gameID, id string) (report.File, error) {
	caller := request.CallerOf(ctx).Player
	g, err := h.Query.Game(ctx, gameID)
	if err != nil {
		return report.File{}, err
	}
	if err := g.Admits(caller); err != nil {
		return report.File{}, err
	}
	said, err := h.Reads.Messages.Of(ctx, g, caller)
	if err != nil {
		return report.File{}, err
	}
	for _, message := range said {
		if message.ID == id && message.From != caller {
			return about(report.Subject{Kind: report.Message, Author: message.From, Game: g.ID, Message: id}), nil
		}
	}
	return report.File{}, errNoMessage
}

// ReportProfile serves POST /v1/players/{username}/report.
func (h *Handlers) ReportProfile(ctx context.Context, r oas.ReportProfileRequestObject) (oas.ReportProfileResponseObject, error) {
	command, err := h.ofProfile(ctx, r.Username)
	receipt, headers, err := h.file(ctx, command, r.Body, err)
	return oas.ReportProfile201JSONResponse{Body: receipt, Headers: headers}, err
}

func (h *Handlers) ofProfile(ctx context.Context, username string) (report.File, error) {
	author, err := h.Query.PlayerNamed(ctx, username, refusal.NotFound, "username")
	if err != nil {
		return report.File{}, err
	}
	command := about(report.Subject{Kind: report.Profile, Author: author.ID})
	last, found, err := h.Reads.Reports.LatestOfProfile(ctx, request.CallerOf(ctx).Player, author.ID)
	command.Edited = found && (last.DisplayName != author.DisplayName || last.Bio != author.Bio)
	return command, err
}

// ReportTournament serves POST /v1/tournaments/{id}/report.
func (h *Handlers) ReportTournament(ctx context.Context, r oas.ReportTournamentRequestObject) (oas.ReportTournamentResponseObject, error) {
	command, err := h.ofTournament(ctx, r.ID)
	receipt, headers, err := h.file(ctx, command, r.Body, err)
	return oas.ReportTournament201JSONResponse{Body: receipt, Headers: headers}, err
}

func (h *Handlers) ofTournament(ctx context.Context, id string) (report.File, error) {
	t, err := h.Reads.Tournaments.Get(ctx, id)
	if err != nil {
		return report.File{}, err
	}
	command := about(report.Subject{Kind: report.Tournament, Author: t.Organizer, Tournament: t.ID})
	last, found, err := h.Reads.Reports.LatestOfTournament(ctx, request.CallerOf(ctx).Player, t.ID)
	if found {
		command.Edited, err = h.Reads.Announcements.MadeSince(ctx, t.ID, t.Organizer, last.At)
		changes := t.ChangesByOrganizer()
		command.Edited = command.Edited || len(changes) > 0 && changes[len(changes)-1].At.After(last.At)
	}
	return command, err
}

func about(subject report.Subject) report.File {
	return report.File{Filed: report.Filed{Subject: subject}}
}

// file files the caller's report, unless finding its subject has failed with err.
func (h *Handlers) file(
	ctx context.Context, command report.File, body *oas.ReportRequest, err error,
) (oas.ReportReceipt, request.ReplayHeaders, error) {
	caller := request.CallerOf(ctx)
	if err := request.UnlessRepeated(ctx, h.ReportRunner, caller.Player, err); err != nil {
		return oas.ReportReceipt{}, request.ReplayHeaders{}, err
	}
	command.ID, command.Reporter, command.Comment = keys.CreatedID(caller.IdempotencyKey), caller.Player, request.Value(body.Comment)
	result, err := h.ReportRunner.Run(ctx, caller.Player, command, caller.Metadata())
	if err != nil {
		return oas.ReportReceipt{}, request.ReplayHeaders{}, err
	}
	directors, err := h.Reads.Players.Directors(ctx)
	seen := slices.ContainsFunc(directors, func(director string) bool { return director != command.Author })
	return oas.ReportReceipt{ID: command.ID, WaitsForDirector: !seen}, request.HeadersOf(result), err
}

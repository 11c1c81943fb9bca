// Package status has the handlers that tell directors how the server is: its status, a test of its mail, and its last backup.
package status

import (
	"context"
	"slices"
	"time"

	"github.com/turnpost/turnpost/api/auth"
	"github.com/turnpost/turnpost/api/internal/limit"
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/health"
	"github.com/turnpost/turnpost/events/keys"
	"github.com/turnpost/turnpost/projections/delivery"
	"github.com/turnpost/turnpost/projections/delivery/mail"
	"github.com/turnpost/turnpost/projections/players"
	"github.com/turnpost/turnpost/projections/words"
)

// Passwords checks a password within the limits on logins.
type Passwords interface {
	PlayerWithPassword(ctx context.Context, username, password string) (string, error)
}

// Handlers serve the operations on the server's status.
type Handlers struct {
	Machine health.Machine
	Outbox  *delivery.Outbox
	// Mail is nil if the server sends none.
	Mail      *mail.Channel
	MailTests *limit.Rate

	ClubRunner    *catalog.ClubRunner
	TroubleRunner *catalog.TroubleRunner
	Players       *players.Reader

	Keys      keys.Keys
	Tokens    auth.Tokens
	Passwords Passwords

	AllowBackupDownload bool
}

// GetStatus serves GET /v1/club/status.
func (h *Handlers) GetStatus(ctx context.Context, r oas.GetStatusRequestObject) (oas.GetStatusResponseObject, error) {
	caller := request.CallerOf(ctx)
	director, err := h.Players.Get(ctx, caller.Player)
	if err != nil {
		return nil, err
	}
	failures, err := h.Outbox.Failures(ctx)
	if err != nil {
		return nil, err
	}
	troubles, err := h.TroubleRunner.State(ctx, catalog.TroublesID)
	if err != nil {
		return nil, err
	}
	in, disks := wording{words.For(director).Accepting(request.Value(r.Params.AcceptLanguage))}, h.Machine.Disks()
	status := oas.Status{
		Node:        view.OrNil(h.Machine.Node),
		Certificate: in.certificate(h.Machine.Certificate(), caller),
		Mail:        in.mail(ctx, h.Mail),
		Backup:      in.backup(h.Machine.Backups, disks[0].HoldsBackups, h.AllowBackupDownload),
		Disks:       view.Each(disks, in.disk),
		Deliveries:  in.deliveries(failures),
		OtherNodes:  in.otherNodes(troubles.Recent(time.Now()), h.Machine.Node),
	}
	status.Level = worstOf(status)
	return oas.GetStatus200JSONResponse{Body: status, Headers: oas.GetStatus200ResponseHeaders{CacheControl: "no-store"}}, nil
}

// The levels of a finding.
const (
	ok      = "ok"
	warning = "warning"
	problem = "problem"
)

func worstOf(s oas.Status) string {
	levels := slices.Concat(
		[]string{s.Certificate.Finding.Level, s.Mail.Finding.Level, s.Backup.Finding.Level, s.Deliveries.Finding.Level},
		view.Each(s.Disks, func(d oas.DiskStatus) string { return d.Finding.Level }),
		view.Each(s.OtherNodes, func(n oas.NodeTrouble) string { return n.Finding.Level }),
	)
	for _, level := range []string{problem, warning} {
		if slices.Contains(levels, level) {
			return level
		}
	}
	return ok
}

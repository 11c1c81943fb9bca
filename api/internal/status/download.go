package status

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"strconv"
	"time"

	"github.com/turnpost/turnpost/api/auth"
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/backup"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
)

// A download takes two requests, because a browser streams only a plain link to its disk, and a link cannot bring a token.
// Links stay in histories and in proxies' logs, so this one works once, and only for linkLifetime.
const linkLifetime = time.Minute

var (
	errDownloadOff = refusal.New(refusal.Forbidden, "download_off",
		"a backup holds every secret, so it cannot be downloaded unless the server is started with --allow-backup-download")
	errNoBackup = refusal.New(refusal.NotPossible, "no_backup", "the server has no backup to download")
	errBadLink  = refusal.New(refusal.NotFound, "backup_link", "this link to a backup is wrong, used or too old; ask for a new one")
)

// CreateBackupLink serves POST /v1/club/backup-links.
func (h *Handlers) CreateBackupLink(ctx context.Context, r oas.CreateBackupLinkRequestObject) (oas.CreateBackupLinkResponseObject, error) {
	caller := request.CallerOf(ctx)
	file, err := h.openBackup()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	director, err := h.Players.Get(ctx, caller.Player)
	if err != nil {
		return nil, err
	}
	if _, err := h.Passwords.PlayerWithPassword(ctx, director.Username, r.Body.Password); err != nil {
		return nil, err
	}
	expiresAt := time.Now().UTC().Add(linkLifetime).Truncate(time.Second)
	secret := h.Keys.DownloadSecret(keys.Download{Player: director.ID, Token: caller.TokenID, ID: keys.NewID(), ExpiresAt: expiresAt})
	return oas.CreateBackupLink201JSONResponse{URL: caller.BaseURL() + "/v1/backups/" + secret, Secret: secret, ExpiresAt: expiresAt}, nil
}

// DownloadBackup serves GET /v1/backups/{secret}.
func (h *Handlers) DownloadBackup(ctx context.Context, r oas.DownloadBackupRequestObject) (oas.DownloadBackupResponseObject, error) {
	link, signed := h.Keys.ReadDownloadSecret(r.Secret)
	if !signed {
		return nil, errBadLink
	}
	err := h.Tokens.Recheck(ctx, auth.Bearer{Player: link.Player, TokenID: link.Token, ExpiresAt: link.ExpiresAt})
	if _, ended := errors.AsType[*refusal.Error](err); ended {
		return nil, errBadLink
	} else if err != nil {
		return nil, err
	}
	file, err := h.openBackup()
	if err != nil {
		return nil, err
	}
	if file.headOnly = request.IsHead(ctx); !file.headOnly {
		if err := h.useLink(ctx, link); err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
	return file, nil
}

// useLink puts the download in the audit log. The link is that command's idempotency key, so every node knows a second use.
func (h *Handlers) useLink(ctx context.Context, link keys.Download) error {
	metadata := events.Metadata{Actor: link.Player, IdempotencyKey: h.Keys.IdempotencyKey(link.Player, "backup link", link.ID, nil)}
	result, err := h.ClubRunner.Run(ctx, catalog.ClubID, club.DownloadBackup{Act: club.Act{Director: link.Player}}, metadata)
	if result.Replayed || errors.Is(err, club.ErrNotDirector) {
		return errBadLink
	}
	return err
}

func (h *Handlers) openBackup() (backupFile, error) {
	if !h.AllowBackupDownload {
		return backupFile{}, errDownloadOff
	}
	file, made, err := h.Machine.Backups.Directory.OpenNewest()
	if errors.Is(err, backup.ErrNone) {
		return backupFile{}, errNoBackup
	}
	return backupFile{File: file, Made: made}, err
}

// A backupFile is an answer that may take any time, as long as its client keeps reading.
type backupFile struct {
	fs.File
	backup.Made
	headOnly bool
}

func (f backupFile) VisitDownloadBackupResponse(w http.ResponseWriter) error {
	defer f.Close()
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", "attachment; filename="+f.Name)
	w.Header().Set("Content-Length", strconv.FormatInt(f.Bytes, 10))
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(http.StatusOK)
	if f.headOnly {
		return nil
	}
	_, err := io.Copy(request.DeadlineWriter{ResponseWriter: w}, f.File)
	return err
}

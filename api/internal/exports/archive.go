package exports

import (
	"archive/zip"
	"context"
	_ "embed"
	"encoding/json"
	"io"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/query"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/gamefile"
	"github.com/turnpost/turnpost/domain/notification"
	"github.com/turnpost/turnpost/domain/variants"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/export"
	"github.com/turnpost/turnpost/projections/games"
	"github.com/turnpost/turnpost/projections/tournaments"
)

//go:embed archive.txt
var archiveGuide []byte

// ExportMe serves GET /v1/me/export.
func (h *Handlers) ExportMe(ctx context.Context, _ oas.ExportMeRequestObject) (oas.ExportMeResponseObject, error) {
	me, err := h.Query.Account(ctx, request.CallerOf(ctx).Player)
	return download{me.Username + "-turnpost.zip", "application/zip", func(w io.Writer) error {
		return archive{h, zip.NewWriter(w), me}.write(ctx)
	}}, err
}

// An archive is all that is held about one player, as it is being written.
type archive struct {
	*Handlers
	zip *zip.Writer
	me  oas.Account
}

func (a archive) write(ctx context.Context) error {
	if err := a.file("README.txt", archiveGuide); err != nil {
		return err
	}
	for _, part := range []struct {
		name string
		read func(context.Context) (any, error)
	}{
		{"account.json", func(context.Context) (any, error) { return a.me, nil }},
		{"profile.json", func(ctx context.Context) (any, error) { return a.Query.Profile(ctx, a.me.ID) }},
		{"tokens.json", a.tokens},
		{"blocks.json", a.blocks},
		{"webhooks.json", a.webhooks},
		{"ratings.json", a.ratings},
		{"acts.json", a.acts},
		{"reports.json", func(ctx context.Context) (any, error) { return a.Query.ReportsBy(ctx, a.me.ID) }},
	} {
		content, err := part.read(ctx)
		if err != nil {
			return err
		}
		if err := a.jsonFile(part.name, content); err != nil {
			return err
		}
	}
	for _, write := range []func(context.Context) error{a.writeTournaments, a.writeNotifications, a.writeLog, a.writeGames} {
		if err := write(ctx); err != nil {
			return err
		}
	}
	return a.zip.Close()
}

func (a archive) create(name string) (io.Writer, error) {
	return a.zip.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
}

func (a archive) file(name string, content []byte) error {
	file, err := a.create(name)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return err
}

func (a archive) jsonFile(name string, content any) error {
	encoded, err := json.MarshalIndent(content, "", "  ")
	if err != nil {
		return err
	}
	return a.file(name, append(encoded, '\n'))
}

func (a archive) tokens(ctx context.Context) (any, error) {
	live, err := a.Query.LiveTokens(ctx)
	return query.ShowTokens(ctx, live), err
}

func (a archive) blocks(ctx context.Context) (any, error) {
	blocked, err := a.Reads.Blocks.By(ctx, a.me.ID)
	if err != nil {
		return nil, err
	}
	return a.Query.ShowBlocks(ctx, blocked)
}

func (a archive) webhooks(ctx context.Context) (any, error) {
	type withAttempts struct {
		oas.Webhook
		Attempts []oas.WebhookAttempt `json:"attempts"`
	}
	hooks, err := a.WebhookChannel.Statuses(ctx, a.me.ID)
	if err != nil {
		return nil, err
	}
	shown := make([]withAttempts, len(hooks))
	for i, hook := range hooks {
		attempts, err := a.WebhookChannel.Attempts(ctx, a.me.ID, hook.ID)
		if err != nil {
			return nil, err
		}
		hook.Secret = ""
		shown[i] = withAttempts{view.Webhook(hook), view.Each(attempts, view.Attempt)}
	}
	return shown, nil
}

func (a archive) ratings(ctx context.Context) (any, error) {
	byVariant := map[string][]oas.RatingChange{}
	for _, variant := range variants.All() {
		changes, err := a.Query.RatingHistory(ctx, a.me.ID, variant.ID)
		if err != nil {
			return nil, err
		}
		byVariant[variant.ID] = changes
	}
	return byVariant, nil
}

func (a archive) acts(ctx context.Context) (any, error) {
	acts, err := a.Reads.Acts.Of(ctx, a.me.ID)
	if err != nil {
		return nil, err
	}
	return a.Query.ShowActs(ctx, acts)
}

func (a archive) writeTournaments(ctx context.Context) error {
	file, err := a.create("tournaments.jsonl")
	if err != nil {
		return err
	}
	for t, err := range allPages(func(cursor string) ([]oas.Tournament, string, error) {
		return a.Query.Tournaments(ctx, tournaments.Filter{Entrant: a.me.ID}, cursor, request.DefaultPageSize)
	}) {
		if err != nil {
			return err
		}
		if err := json.NewEncoder(file).Encode(t); err != nil {
			return err
		}
	}
	return nil
}

func (a archive) writeNotifications(ctx context.Context) error {
	file, err := a.create("notifications.jsonl")
	if err != nil {
		return err
	}
	var after notification.Cursor
	for {
		page, err := a.Reads.Inbox.After(ctx, a.me.ID, after, request.MaxPageSize)
		if err != nil {
			return err
		}
		if len(page) == 0 {
			return nil
		}
		for _, n := range page {
			if err := json.NewEncoder(file).Encode(view.Notification(n)); err != nil {
				return err
			}
			after = n.Cursor
		}
	}
}

func (a archive) writeLog(ctx context.Context) error {
	file, err := a.create("log.jsonl")
	if err != nil {
		return err
	}
	return export.ForPlayer(ctx, a.Store, a.me.ID, func(line export.Line) error { return json.NewEncoder(file).Encode(line) })
}

func (a archive) writeGames(ctx context.Context) error {
	for g, err := range a.allGames(ctx, games.Filter{Player: a.me.ID, Private: true}) {
		if err != nil {
			return err
		}
		if err := a.writeGame(ctx, g); err != nil {
			return err
		}
	}
	return nil
}

// gameContent returns what a game's JSON file holds.
func (a archive) gameContent(ctx context.Context, g game.Game) (map[string]any, error) {
	shown, err := a.Query.ShowGame(ctx, g, time.Now())
	if err != nil {
		return nil, err
	}
	history, err := a.Query.History(ctx, g.ID)
	if err != nil {
		return nil, err
	}
	happened, err := a.Query.ShowEvents(ctx, history.Events())
	if err != nil {
		return nil, err
	}
	messages, err := a.Reads.Messages.Of(ctx, g, a.me.ID)
	if err != nil {
		return nil, err
	}
	names, err := a.Query.Names(ctx, g.Seated()...)
	if err != nil {
		return nil, err
	}
	chat, err := a.ChatRunner.State(ctx, catalog.ChatID(a.me.ID, g.ID))
	if err != nil {
		return nil, err
	}
	content := map[string]any{"game": shown, "events": happened, "messages": view.Each(messages, names.Message), "note": view.Note(chat)}
	if g.Status != game.StatusPlaying {
		return content, nil
	}
	state, err := a.GameRunner.State(ctx, g.ID)
	if err != nil {
		return nil, err
	}
	content["conditionals"], err = query.Conditionals(ctx, state)
	return content, err
}

func (a archive) writeGame(ctx context.Context, g game.Game) error {
	content, err := a.gameContent(ctx, g)
	if err != nil {
		return err
	}
	if err := a.jsonFile("games/"+g.ID+".json", content); err != nil {
		return err
	}
	if g.StartedAt.IsZero() {
		return nil
	}
	s, err := a.sheet(ctx, g.ID)
	if err != nil {
		return err
	}
	format := gamefile.Of(s.Variant)
	return a.file("games/"+fileName(s, format), format.Write(s))
}

package games

import (
	"context"
	"errors"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/analysis"
	"github.com/turnpost/turnpost/domain/dice"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/events/keys"
)

// CreateGame serves POST /v1/games.
func (h *Handlers) CreateGame(ctx context.Context, r oas.CreateGameRequestObject) (oas.CreateGameResponseObject, error) {
	caller := request.CallerOf(ctx)
	body := r.Body
	challenge := game.Challenge{
		ID:              keys.CreatedID(caller.IdempotencyKey),
		Challenger:      caller.Player,
		Control:         request.TimeControl(body.TimeControl),
		Rated:           request.Value(body.Rated),
		Private:         request.Value(body.Visibility) == oas.ChallengeRequestVisibilityPrivate,
		ClaimTimeout:    request.Value(body.OnTimeout) == oas.ChallengeRequestOnTimeoutClaim,
		NoVacation:      body.AllowVacation != nil && !*body.AllowVacation,
		PauseOnWeekends: request.Value(body.PauseOnWeekends),
		Lifetime:        time.Duration(request.Value(body.ExpiresInSeconds)) * time.Second,
		Setup: analysis.Setup{
			Variant:  body.Variant,
			Options:  rules.Options(request.Value(body.Options)),
			Position: request.Value(body.Position),
			Moves:    body.Moves,
		},
	}
	if side := request.Value(body.Side); side != oas.ChallengeRequestSideRandom {
		challenge.Side = rules.Side(side)
	}
	challenge.Range = request.RatingRange(body.RatingRange)
	if body.Opponent != nil {
		opponent, err := h.Query.PlayerNamed(ctx, *body.Opponent, refusal.Invalid, "opponent")
		if err := request.UnlessRepeated(ctx, h.GameRunner, challenge.ID, err); err != nil {
			return nil, err
		}
		challenge.Opponent = opponent.ID
	}
	shown, headers, err := h.runCounted(ctx, challenge.ID, challenge)
	return oas.CreateGame201JSONResponse{Body: shown, Headers: headers}, err
}

// runCounted is [Handlers.run] for a command that counts towards a limit of the caller's.
// It runs them one at a time, since many at once would all see the same count.
func (h *Handlers) runCounted(ctx context.Context, id string, command game.Command) (oas.Game, request.ReplayHeaders, error) {
	unlock, err := h.QuotaLock.Lock(ctx, request.CallerOf(ctx).Player)
	if err != nil {
		return oas.Game{}, request.ReplayHeaders{}, err
	}
	defer unlock()
	return h.run(ctx, id, command)
}

// AcceptChallenge serves POST /v1/games/{id}/accept.
func (h *Handlers) AcceptChallenge(ctx context.Context, r oas.AcceptChallengeRequestObject) (oas.AcceptChallengeResponseObject, error) {
	shown, headers, err := h.runCounted(ctx, r.ID, game.Accept{By: by(ctx, r.Body.Version), Entropy: entropy(ctx, r.Body.Entropy)})
	return oas.AcceptChallenge200JSONResponse{Body: shown, Headers: headers}, err
}

// entropy returns the caller's share in the dice. It is public, so a muted player's must hold no words.
func entropy(ctx context.Context, sent *string) string {
	if request.CallerOf(ctx).Muted {
		return dice.Wordless(request.Value(sent))
	}
	return request.Value(sent)
}

// DeclineChallenge serves POST /v1/games/{id}/decline.
func (h *Handlers) DeclineChallenge(ctx context.Context, r oas.DeclineChallengeRequestObject) (oas.DeclineChallengeResponseObject, error) {
	shown, headers, err := h.run(ctx, r.ID, game.Decline{By: by(ctx, r.Body.Version)})
	return oas.DeclineChallenge200JSONResponse{Body: shown, Headers: headers}, err
}

// CancelGame serves POST /v1/games/{id}/cancel.
func (h *Handlers) CancelGame(ctx context.Context, r oas.CancelGameRequestObject) (oas.CancelGameResponseObject, error) {
	shown, headers, err := h.run(ctx, r.ID, game.Cancel{By: by(ctx, r.Body.Version)})
	return oas.CancelGame200JSONResponse{Body: shown, Headers: headers}, err
}

// RequestRematch serves POST /v1/games/{id}/rematch.
func (h *Handlers) RequestRematch(ctx context.Context, r oas.RequestRematchRequestObject) (oas.RequestRematchResponseObject, error) {
	played, err := h.ownGame(ctx, r.ID)
	if err != nil {
		return nil, err
	}
	for attempt := range game.MaxRematches {
		id := h.Keys.RematchID(played.ID, attempt)
		rematch := game.Rematch{ID: id, Of: played, Player: request.CallerOf(ctx).Player, Entropy: entropy(ctx, r.Body.Entropy)}
		shown, headers, err := h.runCounted(ctx, id, rematch)
		if !errors.Is(err, game.ErrRematchCancelled) {
			return oas.RequestRematch201JSONResponse{Body: shown, Headers: headers}, err
		}
	}
	return nil, game.ErrRematchCancelled
}

// GetRematch serves GET /v1/games/{id}/rematch.
func (h *Handlers) GetRematch(ctx context.Context, r oas.GetRematchRequestObject) (oas.GetRematchResponseObject, error) {
	played, err := h.ownGame(ctx, r.ID)
	if err != nil {
		return nil, err
	}
	for attempt := game.MaxRematches - 1; attempt >= 0; attempt-- {
		rematch, err := h.Games.Get(ctx, h.Keys.RematchID(played.ID, attempt))
		if errors.Is(err, game.ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		shown, err := h.Query.ShowGame(ctx, rematch, time.Now())
		return oas.GetRematch200JSONResponse(shown), err
	}
	return nil, refusal.New(refusal.NotFound, "rematch", "neither player has asked for a rematch of this game")
}

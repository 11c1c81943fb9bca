package request

import (
	"context"

	"github.com/turnpost/turnpost/domain/refusal"
)

var errMuted = refusal.New(refusal.Forbidden, "muted",
	"a director has muted you, so you can play but not write to others; GET /v1/me says why")

// RefuseMuted refuses a caller who is muted. Every handler that puts the caller's text before others must ask it first.
// It takes the runner and the id that the command will go to, so that a repeat of an earlier request still gets its first answer.
func RefuseMuted(ctx context.Context, used IdempotencyKeys, id string) error {
	if !CallerOf(ctx).Muted {
		return nil
	}
	return UnlessRepeated(ctx, used, id, errMuted)
}

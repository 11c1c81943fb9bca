package accounts

import (
	"context"
	"errors"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/validate"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/events"
	"github.com/turnpost/turnpost/events/catalog"
	"github.com/turnpost/turnpost/events/keys"
)

// registrationTime is more than a request can take from using an invitation to registering.
const registrationTime = time.Minute

// RegisterPlayer serves POST /v1/players.
func (h *Handlers) RegisterPlayer(ctx context.Context, r oas.RegisterPlayerRequestObject) (oas.RegisterPlayerResponseObject, error) {
	if err := h.Rates.Registrations.Take(request.CallerOf(ctx).ClientKey); err != nil {
		return nil, err
	}
	if h.SendsMail && request.Value(r.Body.Email) != "" {
		if err := h.Rates.Links.Take(request.CallerOf(ctx).ClientKey); err != nil {
			return nil, err
		}
	}
	language, err := validate.Language(request.Value(r.Body.Language))
	if err != nil {
		return nil, err
	}
	id, code := h.Keys.PlayerID(r.Body.Username), request.Value(r.Body.Invitation)
	register := account.Register{
		ID:          id,
		Username:    r.Body.Username,
		DisplayName: request.Value(r.Body.DisplayName),
		Email:       request.Value(r.Body.Email),
		Bot:         request.Value(r.Body.Bot),
		Language:    language,
		Token:       account.Token{ID: keys.NewID()},
		Link:        h.newLink(),
	}
	// All that can fail comes before the invitation is used, and all that is quick to refuse before the hash.
	if err := h.Query.DryRun(ctx, id, register); err != nil {
		return nil, err
	}
	if r.Body.DirectorToken != nil {
		login, err := h.registerDirector(ctx, register, r.Body.Password, *r.Body.DirectorToken)
		return oas.RegisterPlayer201JSONResponse(login), err
	}
	state, err := h.undoUnusedAdmissions(ctx, code)
	if err != nil {
		return nil, err
	}
	admit := club.Admit{Code: code, Player: id}
	if _, err := club.Decide(state, admit, time.Now()); err != nil {
		return nil, err
	}
	register.PasswordHash, err = h.Passwords.Hash(ctx, r.Body.Password)
	if err != nil {
		return nil, err
	}
	admitted, err := h.ClubRunner.Run(ctx, catalog.ClubID, admit, events.Metadata{})
	if err != nil {
		return nil, err
	}
	if invitation, err := admitted.State.Invitation(code, time.Now()); err == nil {
		register.Invitation = invitation.Code
	}
	login, err := h.logIn(context.WithoutCancel(ctx), id, register)
	if err != nil { // as when another was first with the name
		_, undoErr := h.undoUnusedAdmissions(ctx, code)
		return nil, errors.Join(err, undoErr)
	}
	return oas.RegisterPlayer201JSONResponse(login), nil
}

// undoUnusedAdmissions gives an invitation back each use that has led to no account, and returns the club after that.
// The use and the account are in two streams, so a race for the name or a crash can come between them.
func (h *Handlers) undoUnusedAdmissions(ctx context.Context, code string) (club.State, error) {
	state, err := h.ClubRunner.State(ctx, catalog.ClubID)
	if err != nil {
		return state, err
	}
	invitation, _ := state.Invitation(code, time.Now()) // one that is unknown has no uses
	if len(invitation.Admissions) < invitation.Uses {
		return state, nil
	}
	for _, admission := range invitation.Admissions {
		registered, err := h.AccountRunner.State(ctx, admission.Player)
		if err != nil {
			return state, err
		}
		abandoned := !registered.Exists() && !registered.Erased && time.Since(admission.At) > registrationTime
		byAnotherCode := registered.Invitation != "" && registered.Invitation != invitation.Code
		if abandoned || byAnotherCode {
			undo := club.UndoAdmission{Code: invitation.Code, Admission: admission}
			result, err := h.ClubRunner.Run(ctx, catalog.ClubID, undo, events.Metadata{})
			if err != nil {
				return state, err
			}
			state = result.State
		}
	}
	return state, nil
}

package oauth

import (
	"context"
	"errors"
	"strings"
	"time"
	"unicode"

	"github.com/zitadel/oidc/v3/pkg/oidc"
	"github.com/zitadel/oidc/v3/pkg/op"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/device"
	"github.com/turnpost/turnpost/events"
)

const pollSeconds = 2

// RequestDeviceCode serves POST /v1/oauth/device.
func (h *Handlers) RequestDeviceCode(
	ctx context.Context, r oas.RequestDeviceCodeRequestObject,
) (oas.RequestDeviceCodeResponseObject, error) {
	scope, known := readScope(request.Value(r.Body.Scope))
	if !known {
		return nil, oidc.ErrInvalidScope().WithDescription("scope must be one of: %s", strings.Join(scopes, ", "))
	}
	caller := request.CallerOf(ctx)
	if err := h.Rates.Devices.Take(caller.ClientKey); err != nil {
		return nil, err
	}
	if err := h.Rates.AllDevices.Take(""); err != nil {
		return nil, err
	}
	code, err := h.storeRequest(ctx, device.Request{ClientID: r.Body.ClientID, Scope: scope})
	if err != nil {
		return nil, err
	}
	page := caller.BaseURL() + devicePage
	return oas.RequestDeviceCode200JSONResponse{
		DeviceCode: h.Keys.DeviceCode(h.deviceID(code)), UserCode: code,
		VerificationURI: page, VerificationURIComplete: page + "?user_code=" + code,
		ExpiresIn: int(device.Lifetime.Seconds()), Interval: pollSeconds,
	}, nil
}

// storeRequest stores a request under a user code that none has had, and returns that code.
func (h *Handlers) storeRequest(ctx context.Context, command device.Request) (string, error) {
	for {
		// Its letters have no vowels, so it spells no word. It has about 34 bits.
		code, err := op.NewUserCode([]rune(op.UserCodeBase20.CharSet), op.UserCodeBase20.CharAmount, op.UserCodeBase20.DashInterval)
		if err != nil {
			return "", err
		}
		if _, err := h.DeviceRunner.Run(ctx, h.deviceID(code), command, events.Metadata{}); !errors.Is(err, device.ErrTaken) {
			return code, err
		}
	}
}

// deviceID takes a user code in any letter case, and with any punctuation.
func (h *Handlers) deviceID(userCode string) string {
	letters := strings.FieldsFunc(userCode, func(r rune) bool { return !unicode.IsLetter(r) })
	return h.Keys.DeviceID(strings.ToUpper(strings.Join(letters, "")))
}

// questionOfDevice finds the request that waits under a user code, and slows down whoever keeps guessing.
func (h *Handlers) questionOfDevice(ctx context.Context, typed string) (question, error) {
	caller := request.CallerOf(ctx)
	// A guess is counted before it is checked, or many at once would all get through.
	for _, guesser := range []string{caller.Player, caller.ClientKey} {
		if err := h.Rates.UserCodes.Take(guesser); err != nil {
			return question{}, err
		}
	}
	id := h.deviceID(typed)
	state, err := h.DeviceRunner.State(ctx, id)
	if err != nil {
		return question{}, err
	}
	if !state.Waits(time.Now()) {
		return question{}, device.ErrUnknown
	}
	// Only this guess is given back. Anyone can get a right code, so it must not make up for wrong ones.
	h.Rates.UserCodes.Refund(caller.Player)
	h.Rates.UserCodes.Refund(caller.ClientKey)
	app := account.App{ClientID: state.ClientID, Name: state.ClientID, Scope: state.Scope}
	return question{app: app, redirect: redirect{kind: remote}, device: id}, nil
}

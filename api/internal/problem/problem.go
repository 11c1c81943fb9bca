// Package problem turns every error into an RFC 9457 answer.
package problem

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/events"
)

// The codes that only HTTP has. The rest are the domain's.
const (
	Malformed        refusal.Code = "malformed"
	methodNotAllowed refusal.Code = "method_not_allowed"
	TooLarge         refusal.Code = "too_large"
	RateLimited      refusal.Code = "rate_limited"
	internal         refusal.Code = "internal"
	Unavailable      refusal.Code = "unavailable"
)

var statuses = map[refusal.Code]int{
	Malformed:                    http.StatusBadRequest,
	refusal.Unauthorized:         http.StatusUnauthorized,
	refusal.Forbidden:            http.StatusForbidden,
	refusal.NotFound:             http.StatusNotFound,
	methodNotAllowed:             http.StatusMethodNotAllowed,
	refusal.WrongStatus:          http.StatusConflict,
	refusal.StaleVersion:         http.StatusConflict,
	refusal.NotYourTurn:          http.StatusConflict,
	refusal.UsernameTaken:        http.StatusConflict,
	refusal.NotPossible:          http.StatusConflict,
	TooLarge:                     http.StatusRequestEntityTooLarge,
	refusal.Invalid:              http.StatusUnprocessableEntity,
	refusal.IllegalMove:          http.StatusUnprocessableEntity,
	refusal.AmbiguousMove:        http.StatusUnprocessableEntity,
	refusal.InvalidPosition:      http.StatusUnprocessableEntity,
	refusal.InvalidFile:          http.StatusUnprocessableEntity,
	refusal.IdempotencyKeyReused: http.StatusUnprocessableEntity,
	RateLimited:                  http.StatusTooManyRequests,
	internal:                     http.StatusInternalServerError,
	Unavailable:                  http.StatusServiceUnavailable,
}

// Status returns the HTTP status of a code.
func Status(code refusal.Code) int {
	return statuses[code]
}

// Later is a refusal that waiting will mend.
type Later struct {
	Refusal *refusal.Error
	Wait    time.Duration
}

func (l Later) Error() string { return l.Refusal.Error() }
func (l Later) Unwrap() error { return l.Refusal }

// RetryAfter returns the header of that name, for an error that waiting may mend.
func RetryAfter(err error) string {
	later, _ := errors.AsType[Later](err)
	return strconv.Itoa(max(1, int(math.Ceil(later.Wait.Seconds()))))
}

// Write answers a request with the problem that an error stands for. The text of
// an error that is no refusal is for the operator, and stays out of the answer.
func Write(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	refused := Explain(err, c.Request())
	status, header := statuses[refused.Code], c.Response().Header()
	switch status {
	case http.StatusUnauthorized:
		header.Set(echo.HeaderWWWAuthenticate, "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		header.Set(echo.HeaderRetryAfter, RetryAfter(err))
	}
	locale := request.Locale(c)
	detail, language := locale.Detail(refused)
	request.SetContentLanguage(c, language)
	body := oas.Problem{
		Title: http.StatusText(status), Status: status,
		Code: string(refused.Code), Detail: detail, Candidates: refused.Candidates, Params: refused.Params,
	}
	if refused.Reason != "" {
		body.Reason = &refused.Reason
	}
	if refused.Field != "" {
		body.Field = &refused.Field
	}
	for _, fault := range refused.Faults {
		shown := oas.Fault{Row: fault.Row, Reason: fault.Cause.Reason, Params: fault.Cause.Params}
		shown.Detail, _ = locale.Detail(fault.Cause)
		if fault.Cause.Field != "" {
			shown.Column = &fault.Cause.Field
		}
		body.Faults = append(body.Faults, shown)
	}
	header.Set(echo.HeaderContentType, "application/problem+json")
	_ = c.JSON(status, body) // fails only if the client has gone
}

// Explain returns the refusal that a caller is told of for an error.
func Explain(err error, req *http.Request) *refusal.Error {
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return refused
	}
	routing, _ := errors.AsType[*echo.HTTPError](err)
	switch {
	case errors.Is(err, events.ErrUnavailable):
		const detail = "the server cannot use its log just now; send the request again, under the same Idempotency-Key"
		return refusal.New(Unavailable, "log", detail)
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return refusal.New(Unavailable, "interrupted", "the request was cut short; send it again")
	case routing != nil && routing.Code == http.StatusNotFound:
		return refusal.Of(refusal.NotFound, "route", "there is no route {path}; /docs lists them", refusal.Typed(req.URL.Path))
	case routing != nil && routing.Code == http.StatusMethodNotAllowed:
		const detail = "this route does not take {method}; the Allow header lists what it takes"
		return refusal.Of(methodNotAllowed, "method", detail, refusal.Typed(req.Method))
	case routing != nil && routing.Code == http.StatusBadRequest:
		return refusal.Of(refusal.Invalid, "bad_value", "the request cannot be read: {cause}", fmt.Sprint(routing.Message))
	}
	return refusal.New(internal, "", "the server failed; its log has the cause")
}

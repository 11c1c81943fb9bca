package middleware

import (
	"bufio"
	"io"
	"net/http"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"github.com/turnpost/turnpost/api/internal/limit"
	"github.com/turnpost/turnpost/api/internal/oas"
)

// How many requests of each kind may be under way. Any more are told to try again, which bounds the server's memory.
const (
	// MaxWorking counts a request from when it has arrived whole until its answer is ready, so a slow client holds no slot.
	MaxWorking = 512

	// These requests use much memory while they send or receive, so they count from their first byte to their last.
	MaxFiles       = 8
	maxExports     = 16
	MaxLargeBodies = 64
	// CallersToFill is how many callers it takes to reach one of those three limits.
	// A slow client can hold a slot for a long time, so each caller gets only a share.
	CallersToFill = 4

	// SmallBody is the size in bytes of the largest body that needs no slot. A move has a few dozen bytes.
	SmallBody = 8 << 10
)

// Transfers limits the requests that upload or download much.
type Transfers struct {
	files, exports, largeBodies *limit.Semaphore
}

// NewTransfers returns the limits with no request under way.
func NewTransfers() Transfers {
	return Transfers{
		files:       limit.NewSemaphore(MaxFiles, MaxFiles/CallersToFill),
		exports:     limit.NewSemaphore(maxExports, maxExports/CallersToFill),
		largeBodies: limit.NewSemaphore(MaxLargeBodies, MaxLargeBodies/CallersToFill),
	}
}

// acquire takes a slot for a caller's request, if it needs one. It is called before the body is read.
func (t Transfers) acquire(operation *openapi3.Operation, req *http.Request, caller string) (release func(), err error) {
	var slots *limit.Semaphore
	switch operation.OperationID {
	case "analyseFile", "importMembers", "updateClub":
		slots = t.files
	case "exportPlayerGames", "exportTournament", "exportMe", "exportMembers", "downloadBackup":
		slots = t.exports
	default:
		if !hasLargeBody(req) {
			return func() {}, nil
		}
		slots = t.largeBodies
	}
	release, ok := slots.TryAcquire(caller)
	if !ok {
		return nil, limit.ErrBusy
	}
	return release, nil
}

// hasLargeBody reports whether a body is larger than [SmallBody]. If its length is not given, it reads ahead to find out.
func hasLargeBody(req *http.Request) bool {
	if req.ContentLength >= 0 {
		return req.ContentLength > SmallBody
	}
	ahead := bufio.NewReaderSize(req.Body, SmallBody+1)
	req.Body = io.NopCloser(ahead)
	start, _ := ahead.Peek(SmallBody + 1) // if the body breaks off, validation meets the error again and reports it
	return len(start) > SmallBody
}

// LimitWork lets at most [MaxWorking] handlers run at once. The health check is exempt, since a busy server is still alive.
func LimitWork() oas.StrictMiddlewareFunc {
	working := semaphore.NewWeighted(MaxWorking)
	return func(handler oas.StrictHandlerFunc, operation string) oas.StrictHandlerFunc {
		if strings.EqualFold(operation, "getHealth") {
			return handler
		}
		return func(c echo.Context, input any) (any, error) {
			if !working.TryAcquire(1) {
				return nil, limit.ErrBusy
			}
			defer working.Release(1)
			return handler(c, input)
		}
	}
}

package turnpost

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// A Code is the kind of a [Problem]. Test for one with [errors.Is]. A newer server may have more.
type Code string

// The codes.
const (
	ErrMalformed            Code = "malformed"
	ErrUnauthorized         Code = "unauthorized"
	ErrForbidden            Code = "forbidden"
	ErrNotFound             Code = "not_found"
	ErrMethodNotAllowed     Code = "method_not_allowed"
	ErrWrongStatus          Code = "wrong_status"
	ErrStaleVersion         Code = "stale_version"
	ErrNotYourTurn          Code = "not_your_turn"
	ErrUsernameTaken        Code = "username_taken"
	ErrNotPossible          Code = "not_possible"
	ErrTooLarge             Code = "too_large"
	ErrInvalid              Code = "invalid"
	ErrIllegalMove          Code = "illegal_move"
	ErrAmbiguousMove        Code = "ambiguous_move"
	ErrInvalidPosition      Code = "invalid_position"
	ErrInvalidFile          Code = "invalid_file"
	ErrIdempotencyKeyReused Code = "idempotency_key_reused"
	ErrRateLimited          Code = "rate_limited"
	ErrInternal             Code = "internal"
	ErrUnavailable          Code = "unavailable"
)

func (c Code) Error() string { return string(c) }

func (p *Problem) Error() string { return p.Detail }

// Is reports whether the problem has a [Code].
func (p *Problem) Is(target error) bool { return target == p.Code }

// maxProblem is how many bytes of a problem are read. It has room for a fault in every cell of a list of members.
const maxProblem = 16 << 20

// problemOf reads an error response. If that is not turnpost's own, as from a proxy, the problem has a code only if the
// status says that the server is unreachable or busy.
func problemOf(response *http.Response) *Problem {
	var problem Problem
	if json.NewDecoder(io.LimitReader(response.Body, maxProblem)).Decode(&problem) != nil || problem.Code == "" {
		problem = Problem{Title: http.StatusText(response.StatusCode)}
		problem.Detail = fmt.Sprintf("%s answered %d %s, which is no answer of turnpost's",
			response.Request.URL.Host, response.StatusCode, problem.Title)
		switch response.StatusCode {
		case http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
			problem.Code = ErrUnavailable
		case http.StatusTooManyRequests:
			problem.Code = ErrRateLimited
		}
	}
	problem.Status = response.StatusCode
	return &problem
}

// Package validate checks requests against openapi.yaml. It first tidies what
// people and their tools get harmlessly wrong, so that a handler sees one clean form.
package validate

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"slices"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/turnpost/turnpost/api/internal/problem"
	"github.com/turnpost/turnpost/domain/memberlist"
	"github.com/turnpost/turnpost/domain/refusal"
)

// MaxJSON is the largest body of JSON or XML, in bytes.
const MaxJSON = 256 << 10

var errTooLarge = largerThan(MaxJSON)

func largerThan(limit int64) error {
	return refusal.Of(problem.TooLarge, "body", "the body is larger than the limit of {kibibytes} KiB", int(limit>>10))
}

// maxJSONOf returns the largest body of an operation, which the spec may raise.
func maxJSONOf(operation *openapi3.Operation) (limit int64, refused error) {
	if kibibytes, raised := operation.Extensions["x-max-kibibytes"].(float64); raised {
		return int64(kibibytes) << 10, largerThan(int64(kibibytes) << 10)
	}
	return MaxJSON, errTooLarge
}

// Body checks a request's JSON body, whatever its content type says, and replaces
// it with its clean form. It returns that form, which is equal for requests that mean the same.
// A body that is a file or XML has no such form, and is left for the handler to read.
// That of a list is its bytes, together with the query that says what to do with it.
func Body(operation *openapi3.Operation, request *http.Request) ([]byte, error) {
	if operation.RequestBody == nil {
		return nil, checkNoBody(operation, request)
	}
	if operation.RequestBody.Value.Content["application/octet-stream"] != nil {
		_, err := checkFile(request, MaxFile)
		return nil, err
	}
	if operation.RequestBody.Value.Content["text/csv"] != nil {
		list, err := checkFile(request, memberlist.MaxBytes)
		return append([]byte(request.URL.Query().Encode()+"\n"), list...), err
	}
	if operation.RequestBody.Value.Content["text/xml"] != nil {
		text, err := readAll(request.Body, request.ContentLength, MaxJSON, errTooLarge)
		request.Body = io.NopCloser(bytes.NewReader(text))
		return nil, err
	}
	if TakesForm(operation) {
		return nil, checkForm(operation, request)
	}
	value, err := readJSON(operation, request)
	if err != nil {
		return nil, err
	}
	schema := operation.RequestBody.Value.Content.Get("application/json").Schema.Value
	value, err = check("", schema, value)
	if err != nil {
		return nil, err
	}
	clean, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(clean)), int64(len(clean))
	request.Header.Set("Content-Type", "application/json")
	return clean, nil
}

// checkNoBody refuses a body that says anything, since the caller would take it to have had an effect.
func checkNoBody(operation *openapi3.Operation, request *http.Request) error {
	if request.Body == nil || request.Body == http.NoBody {
		return nil
	}
	value, err := readJSON(operation, request)
	if err != nil {
		return err
	}
	fields, isObject := value.(map[string]any)
	if !isObject {
		return refusal.New(refusal.Invalid, "bad_value", "this route takes no body")
	}
	if len(fields) > 0 {
		name := slices.Min(slices.Collect(maps.Keys(fields)))
		return refusal.Of(refusal.Invalid, "unknown_field", "this route takes no body, so leave out {name}", refusal.Typed(name)).
			In(blamable(name))
	}
	return nil
}

// readJSON reads a body that is left out, or null, as an empty object.
func readJSON(operation *openapi3.Operation, request *http.Request) (any, error) {
	limit, refused := maxJSONOf(operation)
	text, err := readAll(request.Body, request.ContentLength, limit, refused)
	if err != nil {
		return nil, err
	}
	if !utf8.Valid(text) {
		// The decoder would put U+FFFD in place of each such byte, and a name or password would be lost.
		return nil, refusal.New(problem.Malformed, "encoding", "the body is not UTF-8; save or send it in that encoding")
	}
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	var value any
	if len(bytes.TrimSpace(text)) > 0 {
		err = json.Unmarshal(text, &value)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, refusal.Of(problem.Malformed, "syntax", "the body is not JSON: {cause}, at byte {offset}", syntax, syntax.Offset)
	} else if err != nil {
		return nil, refusal.New(problem.Malformed, "syntax", "the body holds a number that is too large to read")
	}
	if value == nil {
		value = map[string]any{}
	}
	return value, nil
}

// readAll reads up to limit bytes, and none if more are announced.
func readAll(body io.Reader, announced int64, limit int64, tooLarge error) ([]byte, error) {
	if announced > limit {
		return nil, tooLarge
	}
	content, err := io.ReadAll(io.LimitReader(body, limit+1))
	switch {
	case err != nil:
		return nil, refusal.New(problem.Malformed, "cut_short", "the body did not arrive whole")
	case int64(len(content)) > limit:
		return nil, tooLarge
	}
	return content, nil
}

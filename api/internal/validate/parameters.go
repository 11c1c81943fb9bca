package validate

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/turnpost/turnpost/domain/refusal"
)

// Parameters checks a request's query and headers, and replaces them with their
// clean form. A parameter with an empty value counts as left out. An unknown one
// in the query is refused, since a misspelt filter would otherwise choose everything.
// Where the spec has x-ignores-unknown-query it is dropped, since other sites add their own to a link.
func Parameters(operation *openapi3.Operation, request *http.Request) error {
	for _, ref := range operation.Parameters {
		if p := ref.Value; p.In == openapi3.ParameterInHeader {
			if err := header(p, request.Header); err != nil {
				return err
			}
		}
	}
	if request.URL.RawQuery == "" {
		return nil
	}
	query, err := url.ParseQuery(request.URL.RawQuery)
	if err != nil {
		return refusal.Of(refusal.Invalid, "bad_query", "the query cannot be read: {cause}", err)
	}
	if operation.Extensions["x-ignores-unknown-query"] == true {
		maps.DeleteFunc(query, func(name string, _ []string) bool {
			return operation.Parameters.GetByInAndName(openapi3.ParameterInQuery, name) == nil
		})
	}
	clean := url.Values{}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		text, err := parameter(operation, name, query[name])
		if err != nil {
			return err
		}
		if text != "" {
			clean.Set(name, text)
		}
	}
	request.URL.RawQuery = clean.Encode()
	return nil
}

func header(p *openapi3.Parameter, headers http.Header) error {
	texts := headers.Values(p.Name)
	if p.Name == "If-None-Match" {
		texts = []string{strings.Join(texts, ", ")} // a list, which HTTP lets a client spread over lines
	}
	text, err := single(p.Name, texts)
	if headers.Del(p.Name); err != nil || text == "" {
		return err
	}
	headers.Set(p.Name, text)
	_, err = check(p.Name, p.Schema.Value, text)
	return err
}

// single returns the value of a parameter, which may be repeated but not contradicted.
func single(name string, texts []string) (string, error) {
	texts = slices.Compact(texts)
	if len(texts) > 1 {
		return "", refusal.Of(refusal.Invalid, "repeated", "{field} is given more than once", name).In(name)
	}
	return strings.TrimSpace(strings.Join(texts, "")), nil
}

func parameter(operation *openapi3.Operation, name string, texts []string) (string, error) {
	p := operation.Parameters.GetByInAndName(openapi3.ParameterInQuery, name)
	if p == nil {
		var known []string
		for _, ref := range operation.Parameters {
			if ref.Value.In == openapi3.ParameterInQuery {
				known = append(known, ref.Value.Name)
			}
		}
		return "", unknown("query_parameter", name, known)
	}
	text, err := single(name, texts)
	if err != nil || text == "" {
		return "", err
	}
	var value any = text
	if number, err := strconv.ParseInt(text, 10, 64); err == nil && p.Schema.Value.Type.Is(openapi3.TypeInteger) {
		value = float64(number)
	} else if truth, err := strconv.ParseBool(text); err == nil && p.Schema.Value.Type.Is(openapi3.TypeBoolean) {
		value = truth
	}
	value, err = check(name, p.Schema.Value, value)
	if tidied, ok := value.(string); ok {
		text = tidied
	}
	return text, err
}

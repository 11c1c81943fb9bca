package validate

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"net/http"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/turnpost/turnpost/api/internal/problem"
	"github.com/turnpost/turnpost/domain/refusal"
)

// MaxFile is the largest file of games, in bytes.
const MaxFile = 8 << 20

var errNotOnePart = refusal.New(problem.Malformed, "form", "a form must have exactly one part, which is the file")

// checkFile replaces a request's body with the file that it is, or that it holds as a form, and returns that file.
// A charset in the file's content type becomes the parameter of that name, unless that is given or it is such as "binary".
func checkFile(request *http.Request, limit int64) ([]byte, error) {
	file, contentType, err := readFile(request, limit)
	request.Body = io.NopCloser(bytes.NewReader(file))
	_, parameters, _ := mime.ParseMediaType(contentType)
	_, unknown := htmlindex.Get(parameters["charset"])
	if query := request.URL.Query(); unknown == nil && !query.Has("charset") {
		query.Set("charset", parameters["charset"])
		request.URL.RawQuery = query.Encode()
	}
	return file, err
}

func readFile(request *http.Request, limit int64) (file []byte, contentType string, err error) {
	tooLarge := refusal.Of(problem.TooLarge, "file", "the file is larger than the limit of {mebibytes} MiB; split it", limit>>20)
	form, err := request.MultipartReader()
	if err != nil {
		file, err = readAll(request.Body, request.ContentLength, limit, tooLarge)
		return file, request.Header.Get("Content-Type"), err
	}
	part, err := form.NextPart()
	if err != nil {
		return nil, "", errNotOnePart
	}
	file, err = readAll(part, 0, limit, tooLarge)
	if err != nil {
		return nil, "", err
	}
	if _, err := form.NextPart(); !errors.Is(err, io.EOF) {
		return nil, "", errNotOnePart
	}
	return file, part.Header.Get("Content-Type"), nil
}

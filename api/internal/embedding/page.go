package embedding

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the page's files
	"encoding/base64"
	"html/template"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/turnpost/turnpost/api/internal/problem"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/projections/words"
)

var (
	//go:embed page.html
	source string
	//go:embed page.css
	style string
	//go:embed page.js
	script string

	layout = template.Must(template.New("").Funcs(template.FuncMap{
		"style":  func() template.CSS { return template.CSS(style) },
		"script": func() template.JS { return template.JS(script) },
	}).Parse(source))

	// policy has no frame-ancestors, since even * would shut out a page that is opened from a file.
	policy = "default-src 'none'; connect-src 'self'; base-uri 'none'; form-action 'none'; " +
		"style-src " + hashOf(style) + "; script-src " + hashOf(script)
)

func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// A page is an answer that any site may frame. It must hold nothing that acts, and nothing that is not public.
type page struct {
	Locale words.Locale
	Title  string
	// Link is the path at which the web client shows the same thing.
	Link   string
	Status string
	Board  *board
	Tables []*table
}

func (p page) VisitEmbedBoardResponse(w http.ResponseWriter) error { return p.write(w, http.StatusOK) }
func (p page) VisitEmbedStandingsResponse(w http.ResponseWriter) error {
	return p.write(w, http.StatusOK)
}

func (p page) write(w http.ResponseWriter, status int) error {
	var body bytes.Buffer
	if err := layout.Execute(&body, p); err != nil {
		return err
	}
	header := w.Header()
	header.Del(echo.HeaderXFrameOptions)
	header.Set(echo.HeaderContentSecurityPolicy, policy)
	header.Set(echo.HeaderContentType, "text/html; charset=utf-8")
	header.Add(echo.HeaderVary, "Accept-Language")
	w.WriteHeader(status)
	_, err := body.WriteTo(w)
	return err
}

// WriteError answers with a page that says what is wrong. Like the others it asks again, so a frame recovers by itself.
func WriteError(err error, c echo.Context) {
	refused, locale := problem.Explain(err, c.Request()), request.Locale(c).Accepting(c.QueryParam("language"))
	p := page{Locale: locale, Title: locale.Text("page.failed")}
	p.Status, _ = locale.Detail(refused)
	_ = p.write(c.Response(), problem.Status(refused.Code)) // fails only if the client has gone
}

// DirectorMark returns the word on the badge beside a director's name.
func (p page) DirectorMark() string {
	return p.Locale.Text("embedded.director")
}

// Package webpage writes the few pages that the links in a mail lead to. They work without a script.
package webpage

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the layout
	"encoding/base64"
	"html/template"

	"github.com/labstack/echo/v4"

	"github.com/turnpost/turnpost/api/internal/request"
)

// A Page says something, and may ask for one thing.
type Page struct {
	// Club is the club's name, if it has one.
	Club  string
	Title string
	Lines []string
	// Button submits the form to the page's own address. With none there is no form.
	Button string
	Field  *Field
	// Option is a box to tick.
	Option *Field
	// Username tells a password manager whose password the form sets.
	Username string
	// Next is where a page with no form leads, if that is not the front page.
	Next *Link
	// Script is the path of one of the web client's scripts, which may call the API in the form's place.
	Script string
}

// A Link leads to a form elsewhere on the server, and has that filled in with a username.
type Link struct {
	Label, Path, Username string
}

// A Field is an input of a form.
type Field struct {
	Name, Label, Type, Autocomplete, Value string
	MinLength                              int
}

var (
	//go:embed page.html
	source string
	//go:embed page.css
	style string

	layout = template.Must(
		template.New("").Funcs(template.FuncMap{"style": func() template.CSS { return template.CSS(style) }}).Parse(source),
	)
	styleSum = sha256.Sum256([]byte(style))
	noScript = "default-src 'none'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; style-src 'sha256-" +
		base64.StdEncoding.EncodeToString(styleSum[:]) + "'"
)

func (p Page) policy() string {
	if p.Script == "" {
		return noScript
	}
	return noScript + "; script-src 'self'; connect-src 'self'"
}

// Write answers with a page. Its address may hold a secret, so it is neither stored nor passed on.
func (p Page) Write(c echo.Context, status int) error {
	locale := request.Locale(c)
	var body bytes.Buffer
	if err := layout.Execute(&body, struct {
		Page
		Language, FrontPage string
	}{p, locale.Language(), locale.Text("page.front_page")}); err != nil {
		return err
	}
	request.SetContentLanguage(c, locale.Language())
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, p.policy())
	header.Set(echo.HeaderReferrerPolicy, "no-referrer")
	header.Set(echo.HeaderCacheControl, "no-store")
	return c.HTMLBlob(status, body.Bytes())
}

package accounts

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"unicode"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"github.com/turnpost/turnpost/api/internal/limit"
	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/problem"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/webpage"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/projections/words"
)

// What a form may hold. The lengths of a password are those in the spec.
const (
	maxForm     = 16 << 10
	minPassword = 8
	maxPassword = 1024
)

// A form is a page whose button does something. Opening it does nothing, since programs open the links in a mail too.
type form struct {
	// purpose is that of the link which leads to it, if one does.
	purpose account.Purpose
	// ask and done hold the ids of their texts, which may name the {username} of the link's player.
	ask, done webpage.Page
	submit    func(ctx context.Context, token string, fields url.Values) error
	// ended, if it is set, returns the page for a link that this server has made, and that works no more.
	ended func(account.State) webpage.Page
}

// ServePages adds the pages' routes.
func (h *Handlers) ServePages(e *echo.Echo) {
	for name, f := range h.forms() {
		e.Match([]string{http.MethodGet, http.MethodPost}, "/mail/"+name, h.serveForm(f))
	}
}

func (h *Handlers) forms() map[string]form {
	return map[string]form{
		string(account.ConfirmsEmail): {
			purpose: account.ConfirmsEmail,
			ask: webpage.Page{
				Title:  "page.confirm",
				Lines:  []string{"page.confirm_line"},
				Button: "page.confirm_button",
			},
			done:   webpage.Page{Title: "page.confirmed", Lines: []string{"page.confirmed_line"}},
			submit: h.submitConfirmation,
		},
		string(account.Unsubscribes): {
			purpose: account.Unsubscribes,
			ask: webpage.Page{
				Title:  "page.unsubscribe",
				Lines:  []string{"page.unsubscribe_line"},
				Button: "page.unsubscribe_button",
			},
			done: webpage.Page{
				Title: "page.unsubscribed",
				Lines: []string{"page.unsubscribed_line"},
			},
			submit: func(ctx context.Context, token string, _ url.Values) error { return h.unsubscribe(ctx, token) },
		},
		string(account.Welcomes): h.welcomeForm(),
		"forgot": {
			ask: webpage.Page{
				Title:  "page.forgot",
				Field:  &webpage.Field{Name: "username_or_email", Label: "page.forgot_field", Type: "text", Autocomplete: "username"},
				Button: "page.forgot_button",
			},
			done: webpage.Page{
				Title: "page.link_sent",
				Lines: []string{"page.link_sent_line"},
			},
			submit: h.submitForgottenPassword,
		},
		string(account.ResetsPassword): {
			purpose: account.ResetsPassword,
			ask: webpage.Page{
				Title: "page.reset",
				Lines: []string{"page.reset_line"},
				Field: &webpage.Field{
					Name: "password", Label: "page.reset_field", Type: "password", Autocomplete: "new-password", MinLength: minPassword,
				},
				Option: &webpage.Field{Name: "keep_webhooks", Label: "page.reset_option"},
				Button: "page.reset_button",
			},
			done:   webpage.Page{Title: "page.password_set", Lines: []string{"page.password_set_line"}},
			submit: h.submitNewPassword,
		},
	}
}

func (h *Handlers) submitConfirmation(ctx context.Context, token string, _ url.Values) error {
	_, err := h.ConfirmEmail(ctx, oas.ConfirmEmailRequestObject{Body: &oas.LinkRequest{Token: token}})
	return err
}

func (h *Handlers) submitForgottenPassword(ctx context.Context, _ string, fields url.Values) error {
	body := oas.ForgottenPasswordRequest{UsernameOrEmail: fields.Get("username_or_email")}
	_, err := h.RequestPasswordReset(ctx, oas.RequestPasswordResetRequestObject{Body: &body})
	return err
}

func (h *Handlers) submitNewPassword(ctx context.Context, token string, fields url.Values) error {
	password := fields.Get("password")
	if length := utf8.RuneCountInString(password); length < minPassword || length > maxPassword || !utf8.ValidString(password) {
		const detail = "the password must be {min_length} to {max_length} characters; go back and try another"
		return refusal.Of(refusal.Invalid, "bad_password", detail, minPassword, maxPassword)
	}
	body := oas.PasswordResetRequest{Token: token, Password: password, KeepWebhooks: new(fields.Has("keep_webhooks"))}
	_, err := h.ResetPassword(ctx, oas.ResetPasswordRequestObject{Body: &body})
	return err
}

// serveForm answers with a form's page. It shows a refusal as a page too.
func (h *Handlers) serveForm(f form) echo.HandlerFunc {
	return func(c echo.Context) error {
		shown, err := h.formPage(c, f)
		status := http.StatusOK
		if refused, ok := errors.AsType[*refusal.Error](err); ok {
			locale := request.Locale(c)
			detail, _ := locale.Detail(refused)
			first, size := utf8.DecodeRuneInString(detail)
			sentence := string(unicode.ToUpper(first)) + detail[size:] + "."
			shown, status = webpage.Page{Title: locale.Text("page.failed"), Lines: []string{sentence}}, problem.Status(refused.Code)
		} else if err != nil {
			return err
		}
		if shown.Club, err = h.Identity.Name(c.Request().Context()); err != nil {
			return err
		}
		return shown.Write(c, status)
	}
}

// formPage returns the page that asks, or for a POST submits the form and returns the page that says so.
// The request counts as one with no token.
func (h *Handlers) formPage(c echo.Context, f form) (webpage.Page, error) {
	req := c.Request()
	caller := request.Caller{ClientKey: limit.ClientKey(c.RealIP())}
	ctx := request.WithCaller(req.Context(), caller)
	if err := h.Rates.Anonymous.Take(caller.ClientKey); err != nil {
		return webpage.Page{}, err
	}
	if err := h.CatchUp(ctx); err != nil {
		return webpage.Page{}, err
	}
	if f.purpose == "" && !h.SendsMail {
		return webpage.Page{}, errNoMail
	}
	token := c.QueryParam("token")
	var username string
	if f.purpose != "" {
		link, err := h.workingLink(ctx, f.purpose, token)
		if errors.Is(err, account.ErrBadLink) && f.ended != nil {
			return h.endedPage(ctx, c, f, token)
		}
		if err != nil {
			return webpage.Page{}, err
		}
		player, err := h.Players.Get(ctx, link.Player)
		if err != nil {
			return webpage.Page{}, err
		}
		username = player.Username
		request.SetReader(c, player)
	}
	if req.Method != http.MethodPost {
		page := worded(f.ask, request.Locale(c), username)
		if f.purpose == "" {
			page.Field.Value = c.QueryParam("username")
		}
		return page, nil
	}
	if f.ask.Field != nil {
		req.Body = http.MaxBytesReader(c.Response(), req.Body, maxForm)
		_ = req.ParseMultipartForm(maxForm) // a field that cannot be read is refused as one that is missing
	}
	if err := f.submit(ctx, token, req.PostForm); err != nil {
		return webpage.Page{}, err
	}
	h.ListAccessChanges(context.WithoutCancel(ctx))
	return worded(f.done, request.Locale(c), username), nil
}

// worded returns a page with a text in place of each id.
func worded(ids webpage.Page, locale words.Locale, username string) webpage.Page {
	labelled := func(field *webpage.Field) *webpage.Field {
		if field == nil {
			return nil
		}
		shown := *field
		shown.Label = locale.Text(field.Label)
		return &shown
	}
	page := webpage.Page{
		Title: locale.Text(ids.Title), Button: locale.Text(ids.Button), Field: labelled(ids.Field), Option: labelled(ids.Option),
		Script: ids.Script,
	}
	if ids.Field != nil && ids.Field.Type == "password" {
		page.Username = username
	}
	if ids.Next != nil {
		page.Next = &webpage.Link{Label: locale.Text(ids.Next.Label), Path: ids.Next.Path, Username: username}
	}
	for _, id := range ids.Lines {
		page.Lines = append(page.Lines, locale.Text(id, words.Values{"username": username}))
	}
	return page
}

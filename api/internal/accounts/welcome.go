package accounts

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/webpage"
	"github.com/turnpost/turnpost/domain/account"
)

// welcomeForm is where an imported member chooses their first password.
func (h *Handlers) welcomeForm() form {
	ready := webpage.Page{
		Title: "page.welcomed",
		Lines: []string{"page.welcomed_line"},
		Next:  &webpage.Link{Label: "page.welcomed_next", Path: "login"},
	}
	return form{
		purpose: account.Welcomes,
		ask: webpage.Page{
			Title: "page.welcome",
			Lines: []string{"page.welcome_line"},
			Field: &webpage.Field{
				Name: "password", Label: "page.welcome_field", Type: "password", Autocomplete: "new-password", MinLength: minPassword,
			},
			Button: "page.reset_button",
			Script: "assets/welcome.js",
		},
		done:   ready,
		submit: h.submitNewPassword,
		ended: func(member account.State) webpage.Page {
			if !member.Waiting() { // members use the same link to find their way back
				return ready
			}
			page := webpage.Page{Title: "page.welcome_ended", Lines: []string{"page.welcome_ended_line"}}
			if h.SendsMail && member.HasEmail() {
				page.Next = &webpage.Link{Label: "page.welcome_ended_next", Path: "mail/forgot"}
			}
			return page
		},
	}
}

// endedPage tells the holder of a link that works no more how to go on.
// A form that is sent with such a link is refused, so that nobody takes its password to be set.
func (h *Handlers) endedPage(ctx context.Context, c echo.Context, f form, token string) (webpage.Page, error) {
	link, err := h.Keys.ReadLinkToken(f.purpose, token)
	if err != nil {
		return webpage.Page{}, err
	}
	member, err := h.AccountRunner.State(ctx, link.Player)
	if err != nil {
		return webpage.Page{}, err
	}
	if !member.Exists() || c.Request().Method == http.MethodPost {
		return webpage.Page{}, account.ErrBadLink
	}
	player, err := h.Players.Get(ctx, link.Player)
	request.SetReader(c, player)
	return worded(f.ended(member), request.Locale(c), player.Username), err
}

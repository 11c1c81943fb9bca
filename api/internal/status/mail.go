package status

import (
	"context"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/projections/delivery/mail"
	"github.com/turnpost/turnpost/projections/words"
)

var (
	errNoMail    = refusal.New(refusal.NotPossible, "no_mail", "this server sends no mail; ask its operator")
	errNoAddress = refusal.New(refusal.NotPossible, "no_confirmed_address", "the test goes to your own address, so set one and confirm it")
)

var adviceOnMail = map[mail.Fault]string{
	mail.NoConnection:  "status.mail_no_connection",
	mail.LoginRefused:  "status.mail_login_refused",
	mail.SenderRefused: "status.mail_sender_refused",
	mail.NotTaken:      "status.mail_not_taken",
}

// TestMail serves POST /v1/club/mail-tests.
func (h *Handlers) TestMail(ctx context.Context, r oas.TestMailRequestObject) (oas.TestMailResponseObject, error) {
	director, err := h.Players.Get(ctx, request.CallerOf(ctx).Player)
	switch {
	case err != nil:
		return nil, err
	case h.Mail == nil:
		return nil, errNoMail
	case !director.Mail.Confirmed:
		return nil, errNoAddress
	}
	if err := h.MailTests.Take(director.ID); err != nil {
		return nil, err
	}
	in, outcome := wording{words.For(director).Accepting(request.Value(r.Params.AcceptLanguage))}, h.Mail.Test(ctx, director)
	if outcome.Fault != "" {
		return oas.TestMail200JSONResponse{To: director.Email, Finding: in.mailFault(outcome)}, nil
	}
	taken := in.finding(ok, "taken", "status.mail_taken")
	return oas.TestMail200JSONResponse{To: director.Email, Finding: taken, Reply: view.OrNil(outcome.Said)}, nil
}

func (w wording) mail(ctx context.Context, channel *mail.Channel) oas.MailStatus {
	if channel == nil {
		return oas.MailStatus{Finding: w.finding(warning, "off", "status.mail_off")}
	}
	if outcome := channel.Check(ctx); outcome.Fault != "" {
		return oas.MailStatus{Finding: w.mailFault(outcome)}
	}
	return oas.MailStatus{Finding: w.finding(ok, "ready", "status.mail_ready")}
}

func (w wording) mailFault(outcome mail.Outcome) oas.Finding {
	finding := w.finding(problem, string(outcome.Fault), adviceOnMail[outcome.Fault])
	finding.Cause = &outcome.Said
	return finding
}

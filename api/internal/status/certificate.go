package status

import (
	"strings"
	"time"

	"github.com/turnpost/turnpost/api/internal/oas"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/api/internal/view"
	"github.com/turnpost/turnpost/events/health"
)

var adviceOnCertificate = map[health.CertificateFault]string{
	health.NoRecord:    "status.certificate_no_record",
	health.WrongRecord: "status.certificate_wrong_record",
	health.ClosedPort:  "status.certificate_closed_port",
	health.NoAnswer:    "status.certificate_no_answer",
	health.RateLimited: "status.certificate_rate_limited",
	health.Unreachable: "status.certificate_unreachable",
	health.Refused:     "status.certificate_refused",
	health.Unwritable:  "status.certificate_unwritable",
	health.Unreadable:  "status.certificate_unreadable",
}

func (w wording) certificate(state health.Certificate, caller request.Caller) oas.CertificateStatus {
	shown := oas.CertificateStatus{
		Domain: view.OrNil(state.Domain), Automatic: state.Automatic, ExpiresAt: view.OrNil(state.ExpiresAt.UTC()),
	}
	switch failed := state.Problem; {
	case state == (health.Certificate{}) && (caller.Scheme == "https" || strings.HasPrefix(caller.PublicURL, "https:")):
		shown.Finding = w.finding(ok, "proxy", "status.certificate_proxy")
	case state == (health.Certificate{}):
		shown.Finding = w.finding(warning, "plain_http", "status.certificate_plain_http")
	case failed != nil:
		level := warning
		if state.RenewalOverdue() {
			level = problem
		}
		shown.Finding = w.finding(level, string(failed.Kind), adviceOnCertificate[failed.Kind])
		shown.Finding.Cause, shown.RetryAt = new(causeOf(failed)), view.OrNil(failed.RetryAt.UTC().Truncate(time.Second))
	case state.Automatic && state.RenewalOverdue():
		shown.Finding = w.finding(warning, "renewing", "status.certificate_renewing")
	case state.Automatic:
		shown.Finding = w.finding(ok, "ok", "status.certificate_automatic")
	case !time.Now().Before(state.ExpiresAt):
		shown.Finding = w.finding(problem, "expired", "status.certificate_expired", "status.certificate_renew_own")
	case state.RenewalOverdue():
		shown.Finding = w.finding(problem, "expiring", "status.certificate_expiring", "status.certificate_renew_own")
	default:
		shown.Finding = w.finding(ok, "ok", "status.certificate_own")
	}
	return shown
}

func causeOf(failed *health.CertificateProblem) string {
	if failed.Cause == nil {
		return failed.Advice
	}
	return failed.Advice + ": " + failed.Cause.Error()
}

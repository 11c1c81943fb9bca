package certificate

import (
	"crypto/tls"
	"log/slog"
	"sync"
	"time"

	"github.com/turnpost/turnpost/events/health"
)

// rereadEvery is how old the certificate in memory may be, so that a renewed one needs no restart.
const rereadEvery = time.Minute

// Files is the [Source] of a certificate that something else renews.
type Files struct {
	certFile, keyFile string
	log               *slog.Logger

	mu          sync.Mutex
	certificate *tls.Certificate
	readAt      time.Time
	problem     *health.CertificateProblem
}

// ReadFiles reads a PEM certificate chain and its key.
func ReadFiles(certFile, keyFile string, log *slog.Logger) (*Files, error) {
	f := &Files{certFile: certFile, keyFile: keyFile, log: log}
	return f, f.read()
}

func (f *Files) read() error {
	f.readAt = time.Now()
	certificate, err := tls.LoadX509KeyPair(f.certFile, f.keyFile)
	if err != nil {
		return err
	}
	f.certificate, f.problem = &certificate, nil
	return nil
}

func (f *Files) current() (*tls.Certificate, *health.CertificateProblem) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.readAt) >= rereadEvery {
		if err := f.read(); err != nil {
			const advice = "the certificate cannot be read again, so the last one stays in use; check the files of --tls-cert and --tls-key"
			f.problem = &health.CertificateProblem{Kind: health.Unreadable, Advice: advice, Cause: err}
			f.log.Error(advice, "error", err)
		}
	}
	return f.certificate, f.problem
}

// Get implements [Source].
func (f *Files) Get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	certificate, _ := f.current()
	return certificate, nil
}

// State implements [Source].
func (f *Files) State() health.Certificate {
	certificate, problem := f.current()
	state := health.Certificate{ExpiresAt: certificate.Leaf.NotAfter, Lifetime: lifetimeOf(certificate), Problem: problem}
	if names := certificate.Leaf.DNSNames; len(names) > 0 {
		state.Domain = names[0]
	}
	return state
}

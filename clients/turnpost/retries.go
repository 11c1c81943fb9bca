package turnpost

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"strconv"
	"time"
)

const (
	firstPause   = 200 * time.Millisecond
	longestPause = 10 * time.Second
)

// retry repeats an attempt for as long as its failure may pass, with a pause of at least what it says was asked for.
func retry(ctx context.Context, patience time.Duration, worth func(error) bool, attempt func() (asked time.Duration, err error)) error {
	began := time.Now()
	for failures := 0; ; failures++ {
		asked, err := attempt()
		wait := max(asked, pause(failures))
		if !worth(err) || ctx.Err() != nil || time.Since(began)+wait > patience {
			return err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return errors.Join(ctx.Err(), err)
		}
	}
}

// pause doubles with each failure, and is jittered so that clients who lost a server together do not come back together.
func pause(failures int) time.Duration {
	longest := min(firstPause<<min(failures, 10), longestPause)
	return longest/2 + rand.N(longest/2)
}

func mayPass(err error) bool {
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted || errors.Is(err, http.ErrSchemeMismatch) {
		return false
	}
	_, network := errors.AsType[net.Error](err)
	return network || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, ErrRateLimited) || errors.Is(err, ErrUnavailable)
}

func didNotArrive(err error) bool {
	network, ok := errors.AsType[*net.OpError](err)
	return ok && network.Op == "dial" || errors.Is(err, ErrRateLimited)
}

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(header); err == nil {
		return time.Until(at)
	}
	return 0
}

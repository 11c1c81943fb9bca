package broker

import (
	"fmt"
)

// A batch is what a Remote has published since its last flush. It keeps to one
// session, since a flush on the next would say nothing of what the last one lost.
type batch struct {
	session *session
	// lastError is the connection's, from before the batch.
	lastError error
}

// Publish sends a notification of a type to whoever listens as a player. Flush tells whether it left.
// After an error from either, all since the last good Flush must be published again.
func (r *Remote) Publish(username, notificationType string, body []byte) error {
	if r.batch.session == nil {
		s := r.session.Load()
		if s == nil || s.Err() != nil {
			return ErrUnavailable
		}
		r.batch = batch{session: s, lastError: s.publisher.LastError()}
	}
	s := r.batch.session
	err := s.promptly(func() error { return s.publisher.Publish(subjectPrefix(username)+notificationType, body) })
	if err != nil {
		r.batch = batch{}
	}
	return s.undelivered(err)
}

// Flush waits until the server has taken all that was published.
func (r *Remote) Flush() error {
	s, before := r.batch.session, r.batch.lastError
	if r.batch = (batch{}); s == nil {
		return nil
	}
	if err := s.promptly(s.publisher.Flush); err != nil {
		return s.undelivered(err)
	}
	// A refusal does not fail the flush. It arrives ahead of its answer, as a new error value each time.
	if after := s.publisher.LastError(); after != before { //nolint:errorlint // identity is the point
		return s.undelivered(after)
	}
	return nil
}

func (s *session) undelivered(err error) error {
	if err == nil {
		return nil
	}
	if s.Err() == nil && s.publisher.IsConnected() { // or else the outage is logged
		s.complain(refusedMessage, "connection", "publisher", "error", err)
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}

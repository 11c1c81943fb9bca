package account

import "time"

// PasswordChanged replaces the password, and voids every link.
type PasswordChanged struct {
	PasswordHash string `json:"password_hash"`
}

func (e PasswordChanged) apply(s State, _ time.Time) State {
	s.PasswordHash = e.PasswordHash
	return s.voidLinks()
}

// AskForReset has a link sent to a confirmed address. Anyone may ask, so it refuses nothing: that would tell them of the account.
type AskForReset struct {
	Link string
}

var _ Command = AskForReset{}

func (c AskForReset) decide(s State, facts Facts) ([]Event, error) {
	if !s.emailConfirmed || !s.hasRoomFor(ResetsPassword, facts.Now) {
		return nil, nil
	}
	return []Event{ResetsPassword.request(c.Link, facts.Now)}, nil
}

// ResetPassword uses a link to set a password, and ends every token, since the old password may be known to another.
type ResetPassword struct {
	Link, PasswordHash string
}

func (c ResetPassword) decide(s State, facts Facts) ([]Event, error) {
	if !s.Honours(ResetsPassword, c.Link, facts.Now) {
		return nil, ErrBadLink
	}
	revoked, err := RevokeAll{}.decide(s, facts)
	return append(revoked, PasswordChanged{PasswordHash: c.PasswordHash}), err
}

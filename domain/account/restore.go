package account

import "time"

// Restored records that the account was restored from a backup. It voids every link, every grant and the calendar's address,
// because one may have been used or revoked since the backup.
type Restored struct {
	// BackupAt is the time of the backup's newest record.
	BackupAt time.Time `json:"backup_at"`
}

func (Restored) apply(s State, _ time.Time) State {
	s.Calendar = ""
	return s.voidLinks().voidGrants()
}

var _ = []Command{Restore{}, RedoErasure{}, RedoPasswordChange{}, DropFormerEmail{}}

// Restore revokes every token and link of an account that was restored from a backup. Only the server gives this command.
type Restore Restored

func (c Restore) decide(s State, facts Facts) ([]Event, error) {
	if !s.Exists() {
		return nil, nil
	}
	return append(s.revokeAll(facts.Now), Restored(c)), nil
}

// RedoErasure erases an account again after a restore has brought it back. If the backup never had the account,
// it still keeps the username from being taken. Only the server gives this command.
type RedoErasure struct{}

func (RedoErasure) decide(s State, facts Facts) ([]Event, error) {
	if s.Erased {
		return nil, nil
	}
	return []Event{s.erasure(facts.Now)}, nil
}

// RedoPasswordChange changes a password again after a restore has brought back the old one. Only the server gives this command.
type RedoPasswordChange struct {
	PasswordHash string
}

func (c RedoPasswordChange) decide(s State, _ Facts) ([]Event, error) {
	if !s.Exists() || s.PasswordHash == c.PasswordHash {
		return nil, nil
	}
	return []Event{PasswordChanged{PasswordHash: c.PasswordHash, DisablesWebhooks: true}}, nil
}

// DropFormerEmail removes an old confirmed address that a restore has brought back, because whoever reads
// that mailbox could reset the password. The same goes for that of a member who is [State.Waiting]. Only the server gives this command.
type DropFormerEmail struct{}

func (DropFormerEmail) decide(s State, _ Facts) ([]Event, error) {
	if !s.emailConfirmed && !s.Waiting() {
		return nil, nil
	}
	return []Event{EmailChanged{}}, nil
}

package players

import (
	"context"

	"github.com/turnpost/turnpost/events/sqlite"
)

// A Member is a player as the club's list has them.
type Member struct {
	ID, Username, DisplayName, Email string
	// Waiting is set for one who is imported, and has not chosen a password yet.
	Waiting bool
}

// Members returns every player who is neither erased nor a bot, by username.
func (r *Reader) Members(ctx context.Context) ([]Member, error) {
	scan := func(row sqlite.Row) (Member, error) {
		var m Member
		err := row.Scan(&m.ID, &m.Username, &m.DisplayName, &m.Email, &m.Waiting)
		return m, err
	}
	return sqlite.All(ctx, r.conn, scan,
		`SELECT id, username, display_name, email, waiting FROM players WHERE NOT erased AND NOT bot ORDER BY username`)
}

// WaitingWithEmail is [Reader.WithEmail] for imported members who have not chosen a password yet.
func (r *Reader) WaitingWithEmail(ctx context.Context, email string) ([]string, error) {
	return sqlite.Values[string](ctx, r.conn, `SELECT id FROM players WHERE lower(email) = lower(?) AND waiting LIMIT 20`, email)
}

package reports

import (
	"context"
	"time"

	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/report"
	"github.com/turnpost/turnpost/events/sqlite"
)

// A Report is one as it stands.
type Report struct {
	report.Filed
	At       time.Time
	Reporter string
	// DisplayName and Bio are those of a profile, or the name and the description of a tournament, as they were reported.
	DisplayName, Bio string
	// Cleared is whether a director has cleared some of the text since.
	Cleared bool
	// ClosedAt is zero while the report is open.
	ClosedAt time.Time
	ClosedBy string
}

// A Reader answers queries about reports.
type Reader struct {
	conn *sqlite.Conn
}

// NewReader returns the queries on a database.
func NewReader(conn *sqlite.Conn) *Reader {
	return &Reader{conn: conn}
}

const selectReports = `SELECT id, at, reporter, comment, kind, author, game, message, tournament, display_name, bio,
	cleared, closed_at, closed_by FROM reports `

func scanReport(row sqlite.Row) (Report, error) {
	var r Report
	err := row.Scan(&r.ID, sqlite.Time(&r.At), &r.Reporter, &r.Comment, &r.Kind, &r.Author, &r.Game, &r.Message, &r.Tournament,
		&r.DisplayName, &r.Bio, &r.Cleared, sqlite.Time(&r.ClosedAt), &r.ClosedBy)
	return r, err
}

// Get returns the report with an id, or [club.ErrNoReport].
func (r *Reader) Get(ctx context.Context, id string) (Report, error) {
	found, exists, err := sqlite.Find(ctx, r.conn, scanReport, selectReports+`WHERE id = ?`, id)
	if err == nil && !exists {
		return Report{}, club.ErrNoReport
	}
	return found, err
}

// By returns those that a player has filed, oldest first.
func (r *Reader) By(ctx context.Context, reporter string) ([]Report, error) {
	return sqlite.All(ctx, r.conn, scanReport, selectReports+`WHERE reporter = ? ORDER BY record`, reporter)
}

// LatestOfProfile returns the last report that one player has filed of another's profile, if there is one.
func (r *Reader) LatestOfProfile(ctx context.Context, reporter, author string) (Report, bool, error) {
	return sqlite.Find(ctx, r.conn, scanReport,
		selectReports+`WHERE reporter = ? AND author = ? AND kind = 'profile' ORDER BY record DESC LIMIT 1`, reporter, author)
}

// LatestOfTournament returns a player's last report of a tournament, if there is one.
func (r *Reader) LatestOfTournament(ctx context.Context, reporter, tournament string) (Report, bool, error) {
	return sqlite.Find(ctx, r.conn, scanReport,
		selectReports+`WHERE reporter = ? AND tournament = ? ORDER BY record DESC LIMIT 1`, reporter, tournament)
}

// An Entry is a report's place in a list.
type Entry struct {
	ID string
	At time.Time
}

// List returns the open or the closed reports that a director may see, the newest first. Those about the director are left out.
func (r *Reader) List(ctx context.Context, director string, closed bool) ([]Entry, error) {
	scan := func(row sqlite.Row) (Entry, error) {
		var e Entry
		err := row.Scan(&e.ID, sqlite.Time(&e.At))
		return e, err
	}
	return sqlite.All(ctx, r.conn, scan,
		`SELECT id, at FROM reports WHERE author != ? AND (closed_at IS NOT NULL) = ? ORDER BY at DESC, id`, director, closed)
}

// WithIDs returns the reports with some ids, in the order of [Reader.List]. One that an erasure has just removed is left out.
func (r *Reader) WithIDs(ctx context.Context, ids []string) ([]Report, error) {
	return sqlite.All(ctx, r.conn, scanReport,
		selectReports+`WHERE id IN (SELECT value FROM json_each(?)) ORDER BY at DESC, id`, sqlite.List(ids))
}

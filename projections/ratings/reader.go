package ratings

import (
	"context"
	"slices"
	"time"

	"github.com/turnpost/turnpost/domain/rating"
	"github.com/turnpost/turnpost/events/sqlite"
	"github.com/turnpost/turnpost/projections/players"
)

// A Rating is a player's strength in a variant as their last rated game left it, and their record in it.
type Rating struct {
	Player, Variant string
	rating.Rating
	ratedAt time.Time
	// Rated counts the games that the rating has taken in, and the rest those that are public or rated.
	Rated, Wins, Draws, Losses, Timeouts int
	// Start is the rating that the player was imported with, or 0.
	Start int
	// spread is whether the rated games are against enough opponents for a rank.
	spread bool
}

func (r *Rating) idle(now time.Time) time.Duration {
	if r.ratedAt.IsZero() {
		return 0
	}
	return now.Sub(r.ratedAt)
}

// At returns the strength at a later time, when it is less sure.
func (r *Rating) At(now time.Time) rating.Rating {
	return r.Aged(r.idle(now))
}

const selectRatings = `SELECT player, variant, value, deviation, volatility, rated_at, rated, wins, draws, losses, timeouts, spread, start
	FROM ratings `

func scanRating(row sqlite.Row) (Rating, error) {
	var r Rating
	err := row.Scan(&r.Player, &r.Variant, &r.Value, &r.Deviation, &r.Volatility, sqlite.Time(&r.ratedAt),
		&r.Rated, &r.Wins, &r.Draws, &r.Losses, &r.Timeouts, &r.spread, &r.Start)
	return r, err
}

func read(ctx context.Context, conn *sqlite.Conn, player, variant string) (Rating, error) {
	stored, found, err := sqlite.Find(ctx, conn, scanRating, selectRatings+`WHERE player = ? AND variant = ?`, player, variant)
	if err != nil || found {
		return stored, err
	}
	return Rating{Player: player, Variant: variant, Rating: rating.Initial}, nil
}

// A Reader answers queries about ratings.
type Reader struct {
	conn *sqlite.Conn
}

// NewReader returns the queries on a database.
func NewReader(conn *sqlite.Conn) *Reader {
	return &Reader{conn: conn}
}

// Get returns a player's rating in a variant, which is the initial one before their first game.
func (r *Reader) Get(ctx context.Context, player, variant string) (Rating, error) {
	return read(ctx, r.conn, player, variant)
}

// Values returns the rating of each of some players in a variant, as [Reader.Get] has it.
func (r *Reader) Values(ctx context.Context, players []string, variant string) (map[string]float64, error) {
	stored, err := sqlite.All(ctx, r.conn, scanRating,
		selectRatings+`WHERE player IN (SELECT value FROM json_each(?)) AND variant = ?`, sqlite.List(players), variant)
	values := make(map[string]float64, len(players))
	for _, player := range players {
		values[player] = rating.Initial.Value
	}
	for _, one := range stored {
		values[one.Player] = one.Value
	}
	return values, err
}

// Of returns a player's ratings, in each variant in which they have a record or a starting rating.
func (r *Reader) Of(ctx context.Context, player string) ([]Rating, error) {
	return sqlite.All(ctx, r.conn, scanRating,
		selectRatings+`WHERE player = ? AND (wins + draws + losses OR start) ORDER BY variant`, player)
}

// Shown returns every rating that is earned or imported, as it is shown, by player and variant.
func (r *Reader) Shown(ctx context.Context) (map[string]map[string]int, error) {
	all, err := sqlite.All(ctx, r.conn, scanRating, selectRatings+`WHERE rated OR start`)
	shown := map[string]map[string]int{}
	for _, one := range all {
		if shown[one.Player] == nil {
			shown[one.Player] = map[string]int{}
		}
		shown[one.Player][one.Variant] = one.Shown()
	}
	return shown, err
}

// A Leader is a line of a leaderboard.
type Leader struct {
	Rating
	// Rank is 0 for a rating that is provisional, or rests on too few opponents.
	Rank int
}

// Leaders ranks those who have a rated game in a variant and can play. Those with no rank come last.
func (r *Reader) Leaders(ctx context.Context, variant string, now time.Time) ([]Leader, error) {
	all, err := sqlite.All(ctx, r.conn, scanRating, selectRatings+`JOIN players ON id = player
		WHERE variant = ? AND rated AND NOT erased AND id NOT IN (`+players.SelectSuspended+`) ORDER BY value DESC, username`, variant)
	if err != nil {
		return nil, err
	}
	var ranked, unranked []Leader
	for _, one := range all {
		switch n := len(ranked); {
		case one.At(now).Provisional() || !one.spread:
			unranked = append(unranked, Leader{Rating: one})
		case n > 0 && ranked[n-1].Shown() == one.Shown():
			ranked = append(ranked, Leader{one, ranked[n-1].Rank})
		default:
			ranked = append(ranked, Leader{one, n + 1})
		}
	}
	return slices.Concat(ranked, unranked), nil
}

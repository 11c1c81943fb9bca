package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

const (
	idLength       = 16
	shortID        = 5
	shortestPrefix = 3
	pageSize       = 200
)

// chosenGame is the argument of the commands that act on a game.
type chosenGame struct {
	Game string `arg:"" help:"The start of its id, or your opponent's username."`
}

// A search says where a game is looked for. A later place is tried only if the earlier ones have no match.
type search struct {
	what   string
	places []place
}

type place struct {
	status string
	// open looks among everyone's open challenges, and not among my games.
	open bool
	// anyones looks among everyone's games, and by id alone.
	anyones bool
	// only filters the games, unless it is nil.
	only func(g *turnpost.Game, me string) bool
	// andNext joins this place with the next one, so that matches in both are ambiguous.
	andNext bool
}

func byMe(g *turnpost.Game, me string) bool     { return g.Challenger.Username == me }
func byOthers(g *turnpost.Game, me string) bool { return !byMe(g, me) }
func hasBegun(g *turnpost.Game, _ string) bool  { return g.StartedAt != nil }

var (
	inPlay     = search{"game in play", []place{{status: "playing"}}}
	toMe       = search{"challenge to you", []place{{status: "waiting", only: byOthers}}}
	acceptable = search{"challenge", []place{toMe.places[0], {open: true, only: byOthers}}}
	cancelable = search{"challenge of yours or game in play", []place{{status: "waiting", only: byMe, andNext: true}, {status: "playing"}}}
	over       = search{"finished game", []place{{status: "finished"}, {status: "cancelled", only: hasBegun}}}
	anyGame    = search{"game", []place{
		{status: "playing"}, {status: "waiting"}, {status: "finished"}, {status: "cancelled"}, {open: true},
	}}
	anyones = search{"game", []place{{anyones: true}}}
	visible = search{"game", slices.Concat(anyGame.places, anyones.places)}
	begun   = search{"game that has begun", []place{
		{status: "playing"}, {status: "finished"}, {status: "cancelled", only: hasBegun}, {anyones: true, only: hasBegun},
	}}
)

// find returns the game that a typed id or username names. Among finished games, a username means the latest one.
// Any other ambiguity is an error.
func (s *session) find(ctx context.Context, typed string, in search) (*turnpost.Game, error) {
	key := keyOf(typed)
	if len(key) == idLength {
		if game, err := s.client.GetGame(ctx, key, nil); !errors.Is(err, turnpost.ErrNotFound) {
			return game, err
		}
	}
	prefix, err := s.prefixOf(ctx, typed)
	if err != nil {
		return nil, err
	}
	var matches []turnpost.Game
	for _, p := range in.places {
		more, err := s.matches(ctx, key, prefix, p)
		matches = append(matches, more...)
		switch {
		case err != nil:
			return nil, err
		case p.andNext:
		case len(matches) == 1:
			return s.client.GetGame(ctx, matches[0].ID, nil)
		case len(matches) > 1:
			return nil, s.ambiguous(typed, matches)
		}
	}
	if in.places[0].anyones {
		return nil, fmt.Errorf("no game fits %q; name it by %d or more characters of its id, "+
			"as \"turnpost games --player NAME\" lists them", typed, shortestPrefix)
	}
	return nil, fmt.Errorf("no %s fits %q; name it by %d or more characters of its id, or by the opponent, "+
		"as \"turnpost games\" lists them", in.what, typed, shortestPrefix)
}

// keyOf returns the id or the username in what was typed, which may be a link to a game or begin with an @.
func keyOf(typed string) string {
	key := strings.ToLower(strings.TrimSpace(typed))
	if _, rest, ok := strings.Cut(key, "/games/"); ok {
		return rest[:min(len(rest), idLength)]
	}
	return strings.TrimPrefix(key, "@")
}

// prefixOf returns what was typed if it can be the start of an id, and "" if it is too short or is a username.
func (s *session) prefixOf(ctx context.Context, typed string) (string, error) {
	key := keyOf(typed)
	if len(key) < shortestPrefix || strings.Contains(typed, "@") {
		return "", nil
	}
	_, err := s.client.GetPlayer(ctx, key)
	if errors.Is(err, turnpost.ErrNotFound) || errors.Is(err, turnpost.ErrInvalid) {
		return key, nil
	}
	return "", err
}

func (s *session) matches(ctx context.Context, name, prefix string, p place) (matches []turnpost.Game, err error) {
	if p.anyones && prefix == "" {
		return nil, nil
	}
	for game, err := range s.gamesIn(ctx, p) {
		if err != nil {
			return nil, err
		}
		named := name != "" && !p.anyones && s.opponent(&game).Username == name
		if !named && (prefix == "" || !strings.HasPrefix(game.ID, prefix)) || p.only != nil && !p.only(&game, s.me) {
			continue
		}
		matches = append(matches, game)
		if named && game.EndedAt != nil {
			break
		}
	}
	return matches, nil
}

func (s *session) gamesIn(ctx context.Context, p place) iter.Seq2[turnpost.Game, error] {
	switch {
	case p.open:
		return s.client.ListGames(ctx, &turnpost.ListGamesParams{Open: new(true), Limit: pageSize})
	case p.anyones:
		return s.client.ListGames(ctx, &turnpost.ListGamesParams{Limit: pageSize})
	case s.me == "":
		return func(func(turnpost.Game, error) bool) {}
	}
	return s.client.ListMyGames(ctx, &turnpost.ListMyGamesParams{Status: p.status, Limit: pageSize})
}

// severalGames is the error of a name that fits more than one game.
type severalGames struct {
	error
	games []turnpost.Game
}

func (s *session) ambiguous(typed string, matches []turnpost.Game) error {
	return severalGames{fmt.Errorf("%q fits %d games, so name one by its id:%s", typed, len(matches), s.listToChoose(matches)), matches}
}

func (s *session) listToChoose(matches []turnpost.Game) string {
	var list strings.Builder
	for _, game := range matches {
		who := "against " + nameOf(s.opponent(&game))
		if !s.isMine(&game) && game.StartedAt != nil {
			who = pairing(&game)
		}
		list.WriteString("\n" + clean(fmt.Sprintf("%s  %s %s: %s", game.ID, game.Variant, who, s.state(&game))))
	}
	return list.String()
}

func (s *session) isMine(g *turnpost.Game) bool {
	return s.me != "" && (byMe(g, s.me) || g.Opponent != nil && g.Opponent.Username == s.me)
}

// opponent returns the other player in a game, or the zero player for my own open challenge.
func (s *session) opponent(g *turnpost.Game) turnpost.Player {
	if g.Challenger.Username != s.me {
		return g.Challenger
	}
	return *cmp.Or(g.Opponent, &turnpost.Player{})
}

// directorMark follows a director's username with no space between. No username has brackets, and a display name never stands there.
const directorMark = "[director]"

func marked(username string, director bool) string {
	return username + either(director, directorMark, "")
}

func nameOf(p turnpost.Player) string {
	switch {
	case p.ID == "":
		return "anyone"
	case p.Username == "":
		return "deleted player"
	}
	return marked(p.Username, p.Director)
}

// unmarked is [nameOf] for rulings and other acts of the past, where a player's role today would mislead.
func unmarked(p turnpost.Player) string {
	p.Director = false
	return nameOf(p)
}

func nameList(players []turnpost.Player) (list []string) {
	for _, p := range players {
		list = append(list, nameOf(p))
	}
	return list
}

func names(players []turnpost.Player) string { return strings.Join(nameList(players), ", ") }

// pairing returns "white v black", with the players' names.
func pairing(g *turnpost.Game) string {
	return nameOf(playerOf(g, "white")) + " v " + nameOf(playerOf(g, "black"))
}

func short(id string) string { return id[:min(len(id), shortID)] }

package xfcc

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/turnpost/turnpost/api/internal/limit"
	"github.com/turnpost/turnpost/api/internal/request"
	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/gamefile"
	"github.com/turnpost/turnpost/domain/rules"
)

const (
	// A game that has ended stays in the list for a while, so that a program learns its result.
	endedFor  = 30 * 24 * time.Hour
	mostEnded = 200
	// mostFormerIDs is how many of a game's earlier ids are listed as cancelled, so that a program drops those boards.
	mostFormerIDs = 5
	// noClock is the time shown for a game that has none. Programs need a number, and would warn of 0.
	noClock = 999 * 24 * time.Hour
)

// NewFetches limits the calls of GetMyGames that are under way. Each replays all of a player's games, as an export does.
func NewFetches() *limit.Semaphore {
	return limit.NewSemaphore(16, 4)
}

// A listedGame is an XfccGame.
type listedGame struct {
	ID              int64  `xml:"id"`
	White           string `xml:"white"`
	Black           string `xml:"black"`
	Event           string `xml:"event"`
	Site            string `xml:"site"`
	EventDate       string `xml:"eventDate"`
	Round           string `xml:"round"`
	MyTurn          bool   `xml:"myTurn"`
	HasWhite        bool   `xml:"hasWhite"`
	DaysPlayer      int    `xml:"daysPlayer"`
	HoursPlayer     int    `xml:"hoursPlayer"`
	MinutesPlayer   int    `xml:"minutesPlayer"`
	DaysOpponent    int    `xml:"daysOpponent"`
	HoursOpponent   int    `xml:"hoursOpponent"`
	MinutesOpponent int    `xml:"minutesOpponent"`
	Moves           string `xml:"moves"`
	DrawOffered     bool   `xml:"drawOffered"`
	Message         string `xml:"message"`
	Setup           bool   `xml:"setup"`
	FEN             string `xml:"fen,omitempty"`
	Variant         string `xml:"variant"`
	Result          string `xml:"result"`
	WhiteElo        int    `xml:"whiteElo"`
	BlackElo        int    `xml:"blackElo"`
	TimeControl     string `xml:"timeControl"`
	GameLink        string `xml:"gameLink"`
}

// myGames carries out GetMyGames.
func (h *Handlers) myGames(ctx context.Context, c call) ([]listedGame, error) {
	who, err := h.logIn(ctx, c)
	if err != nil {
		return nil, err
	}
	if ctx, err = request.Admit(ctx, who, "listMyGames"); err != nil {
		return nil, err
	}
	release, ok := h.Fetches.TryAcquire(who.Player)
	if !ok {
		return nil, limit.ErrBusy
	}
	defer release()
	numbering, err := h.numbering(ctx)
	if err != nil {
		return nil, err
	}
	rows, err := h.Reads.Games.Current(ctx, who.Player, playable, time.Now().Add(-endedFor), mostEnded)
	if err != nil {
		return nil, err
	}
	var all []listedGame
	for _, row := range rows {
		if row.Game.StartedAt.IsZero() {
			continue
		}
		g, err := h.ownGame(ctx, row.Game.ID)
		if err != nil {
			return nil, err
		}
		listed, err := h.list(ctx, g)
		if err != nil {
			return nil, err
		}
		count := takebacks(g.history)
		for earlier := max(0, count-mostFormerIDs); earlier < count; earlier++ {
			all = append(all, listed.cancelled(numbering.id(row.Serial, earlier)))
		}
		listed.ID = numbering.id(row.Serial, count)
		all = append(all, listed)
	}
	return all, nil
}

// cancelled returns the game under an id that it no longer has.
func (l listedGame) cancelled(id int64) listedGame {
	l.ID, l.Result, l.Moves, l.Message, l.MyTurn, l.DrawOffered = id, "Cancelled", "", "", false, false
	return l
}

// list describes a game, all but its id.
func (h *Handlers) list(ctx context.Context, g ownGame) (listedGame, error) {
	in, err := h.Query.ViewContext(ctx, time.Now(), g.Game)
	if err != nil {
		return listedGame{}, err
	}
	sheet, err := gamefile.SheetOf(g.history, rules.BySide[string]{})
	if err != nil {
		return listedGame{}, err
	}
	// Scid finds its copy of a game by the players' names and the site. So these are ones that never change, as the club's name can.
	name := func(player string) string { return cmp.Or(in.Names[player].Username, account.Deleted) }
	l := listedGame{
		White: name(g.Players.White), Black: name(g.Players.Black),
		Event: "Casual correspondence game", Site: "turnpost", EventDate: g.StartedAt.UTC().Format("2006.01.02"), Round: "-",
		MyTurn: g.Turn == g.side, HasWhite: g.side == rules.White, DrawOffered: g.DrawOffer.Side == g.side.Other(),
		Moves: movetext(g.plies), Variant: g.Terms.Variant, Result: resultOf(g.Game), TimeControl: sheet.TimeControl,
		GameLink: forTag(request.CallerOf(ctx).BaseURL() + "/games/" + g.ID),
	}
	if g.Terms.Rated {
		l.Event = "Rated correspondence game"
	}
	if g.Fixture.Tournament != "" {
		event, err := h.Reads.Tournaments.Name(ctx, g.Fixture.Tournament)
		if err != nil {
			return listedGame{}, err
		}
		l.Event, l.Round = forTag(event), strconv.Itoa(g.Fixture.Round)
	}
	if sheet.Variant.Starts != nil || g.Terms.Start != sheet.Variant.Recall(g.Terms.Options).Start().String() {
		l.Setup, l.FEN = true, g.Terms.Start
	}

	left := rules.BySide[time.Duration]{White: noClock, Black: noClock}
	if g.Terms.Control.Timed() {
		now := g.Through(in.Calendar, in.Now).Clock.At(in.Now)
		left.White, left.Black = now.Left.White.Duration(), now.Left.Black.Duration()
	}
	l.DaysPlayer, l.HoursPlayer, l.MinutesPlayer = split(left.Of(g.side))
	l.DaysOpponent, l.HoursOpponent, l.MinutesOpponent = split(left.Of(g.side.Other()))

	if l.WhiteElo, err = h.Reads.Ratings.ShownAt(ctx, g.Players.White, l.Variant, g.StartedAt); err != nil {
		return listedGame{}, err
	}
	if l.BlackElo, err = h.Reads.Ratings.ShownAt(ctx, g.Players.Black, l.Variant, g.StartedAt); err != nil {
		return listedGame{}, err
	}
	l.Message, err = h.newMessages(ctx, g)
	return l, err
}

func split(left time.Duration) (days, hours, minutes int) {
	minutes = int(left.Minutes())
	return minutes / (24 * 60), minutes / 60 % 24, minutes % 60
}

func movetext(plies []game.Ply) string {
	words := make([]string, len(plies))
	for i, ply := range plies {
		switch {
		case ply.Side == rules.White:
			words[i] = fmt.Sprintf("%d.%s", numberOf(ply), ply.Move.Text)
		case i == 0:
			words[i] = fmt.Sprintf("%d...%s", numberOf(ply), ply.Move.Text)
		default:
			words[i] = ply.Move.Text
		}
	}
	return strings.Join(words, " ")
}

func resultOf(g game.Game) string {
	switch {
	case g.Status == game.StatusCancelled:
		return "Cancelled"
	case g.Referred:
		return "AdjudicationPending"
	case g.Result == nil:
		return "Ongoing"
	case g.Result.Winner == rules.White:
		return "WhiteWins"
	case g.Result.Winner == rules.Black:
		return "BlackWins"
	}
	return "Draw"
}

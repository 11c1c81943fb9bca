package tournament_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/game"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/tournament"
)

func TestAPlanIsTidiedAndGetsItsFormatsLimit(t *testing.T) {
	nothing(t).causes(create(knockout, closesIn(day+time.Millisecond), func(p *tournament.Plan) {
		p.Name, p.Description, p.StartsAt = " Winter \n Cup ", " For\nall ", noon.Add(time.Hour).In(time.FixedZone("CET", 3600))
	}), tournament.Created{ID: "t1", Organizer: "olga", Plan: tournament.Plan{
		Name: "Winter Cup", Description: "For\nall", Format: tournament.Knockout, Terms: terms, MaxPlayers: 256,
		StartsAt: noon.Add(time.Hour), ClosesAt: noon.Add(day),
	}})
	equal(t, "limit of a round robin", waiting(t, 0).Plan.MaxPlayers, 30)
}

func TestAPlanIsRefusedForTheFieldAtFault(t *testing.T) {
	for name, tt := range map[string]struct {
		command tournament.Create
		field   string
	}{
		"a blank name":               {create(func(p *tournament.Plan) { p.Name = " \t" }), "name"},
		"an unknown format":          {create(func(p *tournament.Plan) { p.Format = "lottery" }), "format"},
		"too large a round robin":    {create(double, atMost(31)), "max_players"},
		"too large a knockout":       {create(knockout, atMost(257)), "max_players"},
		"a start within this second": {create(startsIn(time.Millisecond)), "starts_at"},
		"a start too far off":        {create(startsIn(3700 * day)), "starts_at"},
		"a close in the past":        {create(closesIn(-day)), "closes_at"},
		"a close at the start":       {create(startsIn(day), closesIn(day)), "closes_at"},
		"a close too far off":        {create(closesIn(3700 * day)), "closes_at"},
	} {
		t.Run(name, func(t *testing.T) {
			equal(t, "field", nothing(t).refuses(tt.command, refusal.Invalid, "bad_value").Field, tt.field)
		})
	}
}

func TestWhatATournamentRefuses(t *testing.T) {
	acrossABlock := tournament.Invite{By: "olga", Player: "3", Refusal: game.ErrBlocked}
	undirected, busy, crowded := nothing(t), nothing(t), waiting(t, 0)
	undirected.facts.Directors, busy.facts.Organized = nil, tournament.MaxOrganized
	for i := range 1000 {
		crowded = crowded.and(invite(strconv.Itoa(i)))
	}
	two, private, begun := waiting(t, 2), waiting(t, 0, byInvitation).and(invite("1")), playing(t, 3)
	cancelled, suspended := two.and(tournament.Cancel{By: "olga"}), two
	suspended.facts.Suspended = []string{"2"}
	voidWithNoReason := tournament.Void{Game: begun.Pairings[0].Game, Ruling: game.Ruling{Director: "dora"}}
	for name, tt := range map[string]struct {
		scene   scene
		command tournament.Command
		code    refusal.Code
		reason  string
	}{
		"a join of none":                    {nothing(t), join("1"), refusal.NotFound, "tournament"},
		"an id that is taken":               {two, create(), refusal.NotPossible, "tournament_exists"},
		"a closing date with no director":   {undirected, create(closesIn(day)), refusal.NotPossible, "no_director"},
		"one tournament too many":           {busy, create(), refusal.NotPossible, "too_many_tournaments"},
		"an invitation from a player":       {two, tournament.Invite{By: "1", Player: "3"}, refusal.Forbidden, "not_yours"},
		"an invitation across a block":      {two, acrossABlock, refusal.Forbidden, "blocked"},
		"a second invitation":               {private, invite("1"), refusal.NotPossible, "already_invited"},
		"an invitation to one who is in":    {two, invite("1"), refusal.NotPossible, "already_invited"},
		"one invitation too many":           {crowded, invite("more"), refusal.NotPossible, "too_many_invitations"},
		"a join with no invitation":         {private, join("2"), refusal.Forbidden, "not_invited"},
		"a join after turning one down":     {private.and(leave("1")), join("1"), refusal.Forbidden, "not_invited"},
		"a second join":                     {private.and(join("1")), join("1"), refusal.NotPossible, "already_joined"},
		"a join with no room":               {waiting(t, 2, atMost(2)).and(invite("3")), join("3"), refusal.NotPossible, "full"},
		"a withdrawal by another player":    {two, tournament.Withdraw{By: "1", Player: "2"}, refusal.Forbidden, "not_director"},
		"one by the organizer in play":      {begun, tournament.Withdraw{By: "olga", Player: "2"}, refusal.Forbidden, "not_director"},
		"a withdrawal of a stranger":        {two, leave("3"), refusal.NotPossible, "not_entered"},
		"a second withdrawal":               {begun.and(leave("1")), leave("1"), refusal.NotPossible, "not_entered"},
		"a withdrawal once it has finished": {playing(t, 2).beats("1", "2"), leave("1"), refusal.WrongStatus, "finished"},
		"a withdrawal once it is cancelled": {cancelled, leave("1"), refusal.WrongStatus, "cancelled"},
		"a start by a player":               {two, tournament.Start{By: "1"}, refusal.Forbidden, "not_yours"},
		"a start with one who is invited":   {waiting(t, 1).and(invite("2")), start, refusal.NotPossible, "too_few_players"},
		"a start with one who is erased":    {two.erasing("2"), start, refusal.NotPossible, "too_few_players"},
		"a start with one who is suspended": {suspended, start, refusal.NotPossible, "too_few_players"},
		"a cancellation by a player":        {two, tournament.Cancel{By: "1"}, refusal.Forbidden, "not_yours"},
		"an annulment of another's game":    {begun, tournament.Void{Game: "g1", Ruling: ruling}, refusal.NotFound, "game"},
		"a second annulment":                {begun.and(begun.void(0)), begun.void(0), refusal.WrongStatus, "cancelled"},
		"an annulment with no reason":       {begun, voidWithNoReason, refusal.Invalid, "bad_value"},
	} {
		t.Run(name, func(t *testing.T) { tt.scene.in(t).refuses(tt.command, tt.code, tt.reason) })
	}
}

func TestEntryEndsWithTheStartOrTheCancellationEvenIfTheTimerIsLate(t *testing.T) {
	for name, tt := range map[string]struct {
		scene  scene
		reason string
	}{
		"in play":             {playing(t, 2), "started"},
		"finished":            {playing(t, 2).draws("1", "2"), "started"},
		"at the date":         {waiting(t, 2, startsIn(day)).later(day), "started"},
		"called off":          {waiting(t, 0, byInvitation).and(tournament.Cancel{By: "olga"}), "cancelled"},
		"at the closing date": {waiting(t, 2, closesIn(day)).later(day), "cancelled"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, command := range []tournament.Command{join("3"), invite("3"), start, tournament.Cancel{By: "olga"}} {
				tt.scene.in(t).refuses(command, refusal.WrongStatus, tt.reason)
			}
		})
	}
}

func TestOneByInvitationTakesItsOrganizerAndThoseWhoAreInvited(t *testing.T) {
	s := waiting(t, 0, byInvitation).and(invite("1"), invite("2"), join("2"), join("olga"))
	equal(t, "players", s.Players, []string{"2", "olga"})
	equal(t, "invited", s.Invited, []string{"1"})
	equal(t, "invited after the start", s.and(start).Invited, nil)
}

func TestADirectorMayDoWhatTheOrganizerMay(t *testing.T) {
	s := waiting(t, 2).causes(tournament.Invite{By: "dora", Player: "3"}, tournament.Invited{Player: "3"})
	s.causes(tournament.Cancel{By: "dora"}, tournament.Cancelled{Reason: tournament.CalledOff})
	equal(t, "status", s.and(tournament.Start{By: "dora"}).Status, game.StatusPlaying)
}

func TestAWithdrawalBeforeTheStartFreesThePlace(t *testing.T) {
	s := waiting(t, 2, atMost(2)).and(leave("1"), join("1"))
	equal(t, "players", s.Active(), []string{"2", "1"})
}

func TestAWithdrawalNamesTheDirectorIfItTookOne(t *testing.T) {
	waiting(t, 2).causes(tournament.Withdraw{By: "olga", Player: "1"}, tournament.Withdrew{Player: "1", Removed: true})
	waiting(t, 2).causes(leave("1"), tournament.Withdrew{Player: "1"})
	byDirector := tournament.Withdraw{By: "dora", Player: "1"}
	waiting(t, 2).causes(byDirector, tournament.Withdrew{Player: "1", Director: "dora", Removed: true})
	playing(t, 2, knockout).causes(leave("1"), tournament.Withdrew{Player: "1"})
	playing(t, 2, knockout).causes(byDirector, tournament.Withdrew{Player: "1", Director: "dora"})
}

func TestSeedsGoByRatingAndThenByJoiningWithoutThoseWhoCannotPlay(t *testing.T) {
	s := waiting(t, 6).erasing("5")
	s.facts.Suspended = []string{"6"}
	s.facts.Ratings = map[string]float64{"1": 1400, "2": 1500, "3": 1500.5, "4": 1500, "5": 2000, "6": 2000}
	equal(t, "seeds", s.and(start).Players, []string{"3", "2", "4", "1"})
}

package words

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/turnpost/turnpost/domain/account"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/variants"
	"github.com/turnpost/turnpost/projections/players"
)

func in(language string) Locale { return For(players.Player{Language: language}) }

func same(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func setUp(variant, position string) rules.Position {
	_, p, err := must(variants.Find(variant)).Setup(nil, position)
	return must(p, err)
}

func TestTheHeaderComesBeforeTheSettingAndThatBeforeEnglish(t *testing.T) {
	for _, c := range []struct{ header, setting, want string }{
		{"", "", "en"},
		{"", "da-DK", "da"},
		{"", "fr", "en"},
		{"en", "da", "en"},
		{"DA-dk", "sl", "da"},
		{"fr, sl;q=0.5, da;q=0.8", "", "da"},
		{"da;q=0", "sl", "sl"},
		{"fr, *;q=0.1", "sl", "sl"},
		{"*", "da", "da"},
		{"und", "da", "da"},
		{"nb", "", "en"},
		{";;q=\xff,", "da", "da"},
		{strings.Repeat("sl,", maxAcceptLanguage), "da", "da"},
	} {
		if got := in(c.setting).Accepting(c.header).Language(); got != c.want {
			t.Errorf("%.20q with the setting %q gives %s", c.header, c.setting, got)
		}
	}
}

func TestSlovenianHasFourPlurals(t *testing.T) {
	for count, want := range map[int]string{
		1: "Čaka te 1 partija", 2: "Čakata te 2 partiji", 4: "Čakajo te 4 partije", 5: "Čaka te 5 partij", 102: "Čakata te 102 partiji",
	} {
		same(t, in("sl").Text("mail.games_wait", Values{"count": count}), want)
	}
}

func TestATimeIsInTheLanguageAndTheZone(t *testing.T) {
	at := time.Date(2027, 1, 4, 22, 30, 0, 0, time.UTC)
	for _, c := range []struct{ language, zone, want string }{
		{"", "Europe/Istanbul", "Tue 5 Jan 2027, 01:30 UTC+03"},
		{"da", "Europe/Copenhagen", "man. 4. jan. 2027 kl. 23.30 CET"},
		{"sl", "", "pon., 4. jan. 2027, ob 22.30 UTC"},
	} {
		same(t, For(players.Player{Language: c.language, Mail: players.MailSettings{TimeZone: c.zone}}).When(at), c.want)
	}
}

func TestACalendarNamesTheOpponentAndTheVariant(t *testing.T) {
	chess := must(variants.Find("chess"))
	same(t, in("").CalendarName("turnpost"), "turnpost deadlines")
	same(t, in("").CalendarChallenge("", chess), "Answer the challenge from a deleted player (Chess)")
	same(t, in("da").CalendarMove("anna", chess), "Træk mod anna (Skak)")
}

func TestOnlyAChessPieceChangesItsLetter(t *testing.T) {
	for move, want := range map[string]string{
		"Nbd2": "Sbd2", "Bxb7+": "Lxb7+", "bxa8=Q#": "bxa8=D#", "b4": "b4", "O-O": "O-O", "c3xe5": "c3xe5", "bar/22": "bar/22",
	} {
		same(t, in("da").Move(move), want)
	}
	same(t, For(players.Player{Language: "da", Notation: account.English}).Move("Nf3"), "Nf3")
	same(t, For(players.Player{Notation: account.Figurines}).Move("Nf3"), "♘f3")
}

func TestAMoveCanBeTypedAsItIsShown(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 1))
	locales := []Locale{in("da"), in("sl"), For(players.Player{Notation: account.Figurines})}
	for range 6 {
		p := setUp("chess", "")
		for ply := 0; ply < 150 && len(p.Moves()) > 0; ply++ {
			moves := p.Moves()
			for _, move := range moves {
				for _, locale := range locales {
					shown := locale.Move(move.Text)
					if read, err := p.Read(shown); err != nil || read.ID != move.ID || strings.ContainsAny(shown, "QRBN") {
						t.Fatalf("in %s, %s is shown as %s and read as %s: %v", p, move.Text, shown, read.Text, err)
					}
				}
			}
			p = p.Play(moves[random.IntN(len(moves))])
		}
	}
}

func refusalOf(p rules.Position, move string) *refusal.Error {
	_, err := p.Read(move)
	refused, _ := errors.AsType[*refusal.Error](err)
	return refused
}

func TestAnIllegalMoveIsExplained(t *testing.T) {
	const twoKnights = "4k3/8/8/8/8/8/P7/1N2KN2 w - - 0 1"
	for _, c := range []struct {
		locale                        Locale
		variant, position, move, want string
	}{
		{in("da"), "chess", "", "Lc4", "løberen på f1 kan ikke springe over bonden på e2 for at nå c4"},
		{in("sl"), "chess", "", "Lc4", "lovec na f1 na poti do c4 ne more preskočiti kmeta na e2"},
		{in("da"), "chess", twoKnights, "Sd2", "mere end én brik kan gøre det træk, så sig hvilken: Sbd2 eller Sfd2"},
		{
			For(players.Player{Notation: account.Figurines}), "chess", twoKnights, "Nd2",
			"more than one piece can make that move, so say which: ♘bd2 or ♘fd2",
		},
		{in("da"), "chess", "", "{example}", `"{example}" er ikke et skaktræk; skriv fx e4, Sf3, O-O eller e2e4`},
		{in("sl"), "dam", "", "c3-e5", "žeton na c3 se premika po eno polje, e5 pa je 2 polji daleč"},
		{in("sl"), "backgammon", "", "65: 24/19 13/7", "polje 19 zapira 5 nasprotnikovih žetonov"},
	} {
		detail, _ := c.locale.Detail(refusalOf(setUp(c.variant, c.position), c.move))
		same(t, detail, c.want)
	}
}

// A value that a translation shows as it is, and should look up, would bring English into it.
func TestNoEnglishIsLeftInTheRefusalsOfRandomMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 2))
	english := regexp.MustCompile(`\b(the|or|white|black|pawn|knight|bishop|rook|queen|king|\w+side)\b|[{}<]`)
	for _, variant := range variants.All() {
		p, seen := setUp(variant.ID, ""), []string{"?"}
		for range 80 {
			if dice, ok := p.(rules.DicePosition); ok && dice.DiceDue() {
				p = dice.Throw(rules.Roll{6, 1 + random.IntN(5)})
			}
			moves := p.Moves()
			if len(moves) == 0 {
				break
			}
			for range 20 {
				seen = append(seen, moves[random.IntN(len(moves))].Text)
				refused := refusalOf(p, seen[random.IntN(len(seen))])
				for _, language := range []string{"da", "sl"} {
					if refused == nil {
						break
					}
					if detail, tag := in(language).Detail(refused); tag != language || english.MatchString(detail) {
						t.Fatalf("%q is %q in %s", refused.Detail, detail, language)
					}
				}
			}
			p = p.Play(moves[random.IntN(len(moves))])
		}
	}
}

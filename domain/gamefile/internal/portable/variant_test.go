package portable

import (
	"errors"
	"testing"

	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
)

func TestTheVariantComesFromTheFileAndElseFromTheCaller(t *testing.T) {
	for _, c := range []struct {
		text          string
		family        rules.Family
		variant, want string
	}{
		{text: `1. e2-e4`, want: "chess"},
		{text: `1. b1-c3`, want: "chess"},
		{text: `[Event "?"]`, want: "chess"},
		{text: `[Variant "From Position"] [GameType "Blitz"] 1. e4`, want: "chess"},
		{text: `[GameType "0"] 1. e4`, want: "chess"},
		{text: `1. 32-28`, want: "international"},
		{text: `[Variant "Standard"] 1. 32-28`, want: "international"},
		{text: `[FEN "W:W50:B1"]`, want: "international"},
		{text: `[Result "2-0"] 2-0`, want: "international"},
		{text: `[Result "0-0"] 0-0`, want: "chess"},
		{text: `[Result "0-0"] 0-0 [Result "*"] 1. 11-15`, want: "english"},
		{text: `1. 11-15`, want: "english"},
		{text: `[Result "1-1"] 1-1 [Result "*"] 1. e4`, want: "chess"},
		{text: `[FEN "W:W22:B6"] 1. 22-17 2-0`, want: "international"},
		{text: `[FEN "W:W22:B6"] * [GameType "21"] 1. 11-15`, want: "english"},
		{text: `[FEN "B:W21-31:B2-12"] *`, want: "english"},
		{text: `[FEN "B:W30:B9"] 1. 9-14 30-26 2. 14-17`, want: "english"},
		{text: `[FEN "B:W30:B9"] 1. 9-14 30-24`, want: "international"},
		{text: `[FEN "B:W30:B9"] * [FEN "B:W21-31:B2-12"] 1. 11-15`, want: "english"},
		{text: `[FEN "W:Wa3,e5:Bb4,d6,f4,h8"] 1. e5:g3`, want: "russian"},
		{text: `1. c3-d4 f6-e5 2. a3-b4 huff:d4`, want: "dam"},
		{text: `[GameType "21,B,8,8,N1,0"] 1. 11-15`, want: "english"},
		{text: `[Variant "Checkers"] 1. 11-15`, want: "english"},
		{text: `[GameType "25"] [Variant "Russian"] 1. c3-d4`, variant: "Russian", want: "russian"},
		{text: `[GameType "26"] 1. c3-d4`, family: rules.FamilyDraughts, want: "brazilian"},
		{text: `[Variant "dam"] 1. c3-d4`, want: "dam"},
		{text: `[MissedCapture "forbid"] 1. c3-d4`, want: "dam"},
		{text: `[GameType "?"] 1. c3-d4`, variant: "brazilian", want: "brazilian"},
	} {
		file, err := Read(t.Context(), c.text, Options{Family: c.family, Variant: c.variant})
		if err != nil || file.Games[0].Variant != c.want {
			t.Errorf("%s gave %+v and %v, want %s", c.text, file.Games, err, c.want)
		}
	}
}

func TestAVariantThatIsUnclearOrNotPlayedIsRefused(t *testing.T) {
	for _, c := range []struct {
		text                     string
		family                   rules.Family
		variant, reason, mention string
	}{
		{text: `[Variant "Crazyhouse"] 1. e4`, reason: "unknown_variant", mention: "Crazyhouse"},
		{text: `[Variant "backgammon"]`, reason: "unknown_variant", mention: "backgammon"},
		{text: `[GameType "40"] 1. 32-28`, variant: "international", reason: "unknown_variant", mention: `"40"`},
		{text: `[GameType "Frisian"] 1. 32-28`, reason: "unknown_variant", mention: "Frisian"},
		{text: `[GameType "25"] 1. c3-d4`, variant: "dam", reason: "wrong_variant", mention: "russian"},
		{text: `[KingCapture "adjacent"] 1. c3-d4`, variant: "russian", reason: "wrong_variant", mention: "dam"},
		{text: `[GameType "25"] [Variant "dam"]`, reason: "conflicting_tags", mention: "russian"},
		{text: `[GameType "21"] 1. 11-15`, family: rules.FamilyChess, reason: "wrong_format", mention: "PDN"},
		{text: `1. c3-d4`, reason: "variant_needed", mention: "`variant` is needed"},
		{text: `1. 11-15 22-19`, reason: "variant_needed", mention: "read as english"},
		{text: `[FEN "W:Wa1:Bh8"]`, reason: "variant_needed", mention: "russian, brazilian or dam"},
		{text: `[FEN "W:W16,21,22,26,27,28,32:B6,7,8,12,13,18,19"]`, reason: "variant_needed", mention: "international or english"},
		{text: `[FEN "B:W30:B9"] 1. 9-14`, reason: "variant_needed", mention: "international or english"},
		{text: `[Event "?"] 0-0`, family: rules.FamilyDraughts, reason: "variant_needed", mention: "no GameType"},
		{text: `1. c3-d4 f6-e5 2. a3-b4`, reason: "variant_needed", mention: "read as russian"},
	} {
		t.Run(c.text, func(t *testing.T) {
			_, err := Read(t.Context(), c.text, Options{Family: c.family, Variant: c.variant})
			_ = wantFault(t, err, c.reason, "game 1, line 1: ", c.mention)
		})
	}
}

func TestTheCallersVariantMustFitTheFormat(t *testing.T) {
	_, err := Read(t.Context(), opening, Options{Family: rules.FamilyChess, Variant: "dam"})
	_ = wantFault(t, err, "wrong_variant", "the variant is given as dam", "PGN")
	_, err = Read(t.Context(), opening, Options{Variant: "backgammon"})
	_ = wantFault(t, err, "wrong_variant", "the variant is given as backgammon")
	_, err = Read(t.Context(), opening, Options{Variant: "go"})
	if refused, ok := errors.AsType[*refusal.Error](err); !ok || refused.Code != refusal.Invalid || refused.Field != "variant" {
		t.Errorf("an unknown variant gave %#v", err)
	}
}

package variants_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/variants"
)

func TestEveryVariantIsFoundByItsIDInAnyCase(t *testing.T) {
	for _, want := range variants.All() {
		got, err := variants.Find(" " + strings.ToUpper(want.ID) + " ")
		if err != nil || got.Name != want.Name {
			t.Errorf("%s finds %q with error %v, want %q", want.ID, got.Name, err, want.Name)
		}
	}
}

func TestTheVariantsAreListedInAFixedOrderWithTheirFamilies(t *testing.T) {
	var got []string
	for _, variant := range variants.All() {
		got = append(got, variant.ID+"/"+string(variant.Family))
	}
	want := []string{
		"chess/chess", "dam/draughts", "backgammon/backgammon",
		"english/draughts", "russian/draughts", "brazilian/draughts", "international/draughts", "chess960/chess",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnUnknownVariantIsRefusedWithTheKnownOnes(t *testing.T) {
	_, err := variants.Find("halma")
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok || refused.Code != refusal.Invalid || refused.Field != "variant" {
		t.Fatalf("got %#v, want invalid in variant", err)
	}
	for _, variant := range variants.All() {
		if !strings.Contains(refused.Detail, variant.ID) {
			t.Errorf("%q does not name %s", refused.Detail, variant.ID)
		}
	}
}

func TestACallerCannotChangeTheTable(t *testing.T) {
	variants.All()[0] = rules.Variant{}
	if variants.All()[0].ID == "" {
		t.Error("the first variant is gone")
	}
}

func TestEveryPlaceHasAnIDAndASpotOfItsOwn(t *testing.T) {
	for _, variant := range variants.All() {
		ids, spots := map[string]bool{}, map[[2]int]bool{}
		for _, place := range variant.Places {
			spot := [2]int{place.X, place.Y}
			if place.ID == "" || ids[place.ID] || spots[spot] || min(place.X, place.Y) < 0 {
				t.Errorf("%s has the place %+v", variant.ID, place)
			}
			ids[place.ID], spots[spot] = true, true
		}
	}
}

func TestEveryOptionIsDescribedAndAcceptsItsDefault(t *testing.T) {
	for _, variant := range variants.All() {
		for _, option := range variant.Options {
			if option.Description == "" {
				t.Errorf("%s does not describe %s", variant.ID, option.Name)
			}
			if _, err := variant.Settle(rules.Options{option.Name: option.Default}); err != nil {
				t.Errorf("%s: %v", variant.ID, err)
			}
		}
	}
}

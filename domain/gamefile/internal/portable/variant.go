package portable

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/variants"
)

// The ids of the variants.
const (
	chess         = "chess"
	chess960      = "chess960"
	dam           = "dam"
	english       = "english"
	russian       = "russian"
	brazilian     = "brazilian"
	international = "international"
)

//exhaustive:ignore // backgammon has its own format, in package mat
var formats = map[rules.Family]string{rules.FamilyChess: "PGN", rules.FamilyDraughts: "PDN"}

// gameTypes has the GameType that the PDN standard gives a variant. Its first number names the game.
var gameTypes = map[string]string{
	chess:         "0",
	international: "20,W,10,10,N2,0",
	english:       "21,B,8,8,N1,0",
	russian:       "25,W,8,8,A0,0",
	brazilian:     "26,W,8,8,A0,0",
}

var (
	// plainNames are the values of a Variant tag that mean only the site's usual game.
	plainNames = []string{"standard", "normal", "classical", "from position", "fromposition"}
	// otherNames are written without spaces and dashes.
	otherNames = map[string]string{
		"american": english, "checkers": english,
		"chess960": chess960, "960": chess960, "frc": chess960, "fischerandom": chess960, "fischerrandom": chess960,
		"fischerandomchess": chess960, "fischerrandomchess": chess960, "freestyle": chess960, "freestylechess": chess960,
	}
)

// A request is what the caller knows about a file. Either field may be empty.
type request struct {
	family  rules.Family
	variant string
}

func newRequest(family rules.Family, id string) (request, error) {
	if id == "" {
		return request{family: family}, nil
	}
	variant, err := variants.Find(id)
	if err != nil {
		return request{}, err
	}
	if _, ours := formats[variant.Family]; !ours || family != "" && family != variant.Family {
		name := "PGN or PDN"
		if family != "" {
			name = formats[family]
		}
		return request{}, refusal.Of(refusal.InvalidFile, "wrong_variant",
			"the variant is given as {variant}, but a {format} file cannot hold that game", variant.ID, name).In("variant")
	}
	return request{family: variant.Family, variant: variant.ID}, nil
}

// candidates returns the variants that a game may be, the likeliest first, and whether its tags or the caller name one.
func (r request) candidates(game record) (candidates []rules.Variant, named bool, err error) {
	family := cmp.Or(r.family, guessFamily(game))
	id, by, err := namedVariant(game.tags, cmp.Or(family, rules.FamilyChess))
	switch {
	case err != nil:
		return nil, false, err
	case id == "" && r.variant == "":
		return find(unnamedVariants(game, family)...), false, nil
	case id == "":
		id = r.variant
	case r.variant != "" && r.variant != id:
		return nil, false, fault(by.line, "wrong_variant",
			"the tag {tag} says that the game is {variant}, but the variant is given as {asked_variant}", by.name, id, r.variant)
	}
	candidates = find(id)
	if found := candidates[0].Family; r.family != "" && r.family != found {
		return nil, false, fault(by.line, "wrong_format",
			"the tag {tag} says that the game is {variant}, which is written as {format} and not as {asked_format}",
			by.name, id, formats[found], formats[r.family])
	}
	return candidates, true, nil
}

func find(ids ...string) []rules.Variant {
	found := make([]rules.Variant, len(ids))
	for i, id := range ids {
		found[i] = portableVariants[slices.IndexFunc(portableVariants, func(v rules.Variant) bool { return v.ID == id })]
	}
	return found
}

// unnamedVariants returns the variants that a game may be, judging by how it names its squares. The family may be empty.
func unnamedVariants(game record, family rules.Family) []string {
	anyDraughts := []string{international, english, russian, brazilian, dam}
	switch squares := game.parts[0].position.text + game.firstMove(); {
	case family == "":
		return append([]string{chess}, anyDraughts...)
	case family == rules.FamilyChess && needsChess960(game.parts[0].position.text):
		return []string{chess960}
	case family == rules.FamilyChess:
		return []string{chess}

	case squares == "":
		return anyDraughts
	case strings.ContainsAny(squares, "abcdefghACDEG"):
		return []string{russian, brazilian, dam}
	default:
		return []string{international, english}
	}
}

// needsChess960 reports whether a FEN has castling rights that only Chess960 has: it names rooks by their files,
// or it is a start whose rights chess would drop. In any other position, rights that do not fit are likelier a slip.
func needsChess960(fen string) bool {
	if fen == "" {
		return false
	}
	both := find(chess, chess960)
	shuffled, err := both[1].Recall(nil).Parse(fen)
	if err != nil {
		return false
	}
	usual, err := both[0].Recall(nil).Parse(fen)
	return err != nil || usual.String() != shuffled.String() && slices.Contains(both[1].Starts, shuffled.String())
}

// guessFamily tells PGN from PDN by the position, or else the first move. It is empty for a game with neither.
func guessFamily(game record) rules.Family {
	switch fen, firstMove := game.parts[0].position.text, game.firstMove(); {
	case strings.Contains(fen, ":"), fen == "" && opensDraughts(firstMove):
		return rules.FamilyDraughts
	case fen+firstMove == "":
		return ""
	default:
		return rules.FamilyChess
	}
}

// hasTwoPoints reports whether a game is scored as international draughts is.
func hasTwoPoints(game record) bool {
	tag, _ := game.tags.known(tagResult)
	return slices.Contains([]string{twoPoints.first, twoPoints.second, twoPoints.draw}, cmp.Or(tag.text, game.result))
}

// namedVariant returns the variant that a game's tags name, if any does, and the first such tag.
func namedVariant(tags header, family rules.Family) (id string, by token, err error) {
	for _, tag := range tags {
		named, err := variantNamedBy(tag, family)
		switch {
		case err != nil:
			return "", by, err
		case named == "" || named == id:
		case id == "":
			id, by = named, tag
		default:
			return "", by, fault(tag.line, "conflicting_tags",
				"the tag {tag} says that the game is {variant}, but the tag {other_tag} says {other_variant}", tag.name, named, by.name, id)
		}
	}
	return id, by, nil
}

func variantNamedBy(tag token, family rules.Family) (string, error) {
	value := strings.ToLower(strings.TrimSpace(tag.text))
	isGameType := strings.EqualFold(tag.name, tagGameType)
	switch number := value[:leading(value, digits)]; {
	case isUnknown(value):
		return "", nil
	case isGameType && number != "":
		for id, gameType := range gameTypes {
			if number == gameType[:leading(gameType, digits)] {
				return id, nil
			}
		}
	case isGameType && family == rules.FamilyChess:
		return "", nil // PGN has no such tag, so sites use the name for their own ends
	case isGameType, strings.EqualFold(tag.name, tagVariant):
		if id, found := variantCalled(value); found || slices.Contains(plainNames, value) {
			return id, nil
		}
	default:
		if owner := optionOwners[strings.ToLower(tag.name)]; len(owner) == 1 && owner[0].Family == family {
			return owner[0].ID, nil
		}
		return "", nil
	}
	return "", fault(tag.line, "unknown_variant", "the tag {tag} names {text}, a game that is not read here; the games are: {known}",
		tag.name, refusal.Typed(tag.text), portableIDs())
}

// variantCalled returns the id of the variant with a lower-case name, if there is one.
func variantCalled(name string) (string, bool) {
	for _, variant := range portableVariants {
		if name == variant.ID || strings.EqualFold(name, variant.Name) {
			return variant.ID, true
		}
	}
	id, found := otherNames[strings.NewReplacer(" ", "", "-", "").Replace(name)]
	return id, found
}

// portableVariants are the variants that PGN or PDN can hold.
var portableVariants = slices.DeleteFunc(variants.All(), func(variant rules.Variant) bool {
	_, ours := formats[variant.Family]
	return !ours
})

func portableIDs() []string {
	ids := make([]string, len(portableVariants))
	for i, variant := range portableVariants {
		ids[i] = variant.ID
	}
	return ids
}

// optionOwners maps the lower-case name of an option's tag to the variants that have that option.
var optionOwners = func() map[string][]rules.Variant {
	owners := map[string][]rules.Variant{}
	for _, variant := range portableVariants {
		for _, option := range variant.Options {
			name := strings.ToLower(optionTag(option.Name))
			owners[name] = append(owners[name], variant)
		}
	}
	return owners
}()

// decidesPlay reports whether a tag changes how a game's moves are read.
func decidesPlay(name string) bool {
	return strings.EqualFold(name, tagFEN) || strings.EqualFold(name, tagGameType) ||
		strings.EqualFold(name, tagVariant) || optionOwners[strings.ToLower(name)] != nil
}

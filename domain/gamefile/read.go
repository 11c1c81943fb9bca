package gamefile

import (
	"context"

	"github.com/turnpost/turnpost/domain/analysis"

	"github.com/turnpost/turnpost/domain/gamefile/internal/mat"
	"github.com/turnpost/turnpost/domain/gamefile/internal/portable"
	"github.com/turnpost/turnpost/domain/gamefile/sheet"
	"github.com/turnpost/turnpost/domain/internal/charset"
	"github.com/turnpost/turnpost/domain/refusal"
	"github.com/turnpost/turnpost/domain/rules"
	"github.com/turnpost/turnpost/domain/variants"
)

// ReadOptions are what the caller knows about a file. A field that is left empty is worked out from the file.
type ReadOptions struct {
	Format  Format
	Variant string
	Charset string
	// SkipUnreadable asks for the games that can be read, with a fault for each of the others.
	SkipUnreadable bool
	// Variations asks for the lines of each game of chess or draughts.
	Variations bool
}

// Read plays through every game of a file. Unless SkipUnreadable is set, one unreadable game makes it refuse the whole file.
func Read(ctx context.Context, file []byte, options ReadOptions) (sheet.File, error) {
	if options.Variant != "" {
		found, err := Holding(options.Format, options.Variant)
		if err != nil {
			return sheet.File{}, err
		}
		options.Format, options.Variant = Of(found), found.ID
	}
	text, encoding, err := charset.Decode(file, options.Charset, "")
	if err != nil {
		return sheet.File{}, err
	}
	var read sheet.File
	if family := options.Format.Family; family == rules.FamilyBackgammon || family == "" && mat.Recognize(text) {
		read, err = mat.Read(ctx, text, options.SkipUnreadable)
	} else {
		read, err = portable.Read(ctx, text, portable.Options{
			Family: family, Variant: options.Variant, SkipUnreadable: options.SkipUnreadable, Variations: options.Variations,
		})
	}
	if err != nil {
		return sheet.File{}, err
	}
	read.Charset = encoding
	if read.Continuation != nil {
		read.Continuation = playable(*read.Continuation, read.Games[len(read.Games)-1])
	}
	return read, nil
}

// maxGivenMoves is the most moves that a challenge may bring.
const maxGivenMoves = 1000

// playable returns a continuation that a challenge would accept, or nil if the game is over on the board.
// If there are too many moves, or they run past a draw, it returns the position that they lead to instead.
func playable(whole sheet.Continuation, last sheet.Game) *sheet.Continuation {
	for _, c := range []*sheet.Continuation{&whole, last.From(last.Position)} {
		line, err := analysis.Play(analysis.Setup(*c))
		if err != nil || len(c.Moves) > maxGivenMoves {
			continue
		}
		if _, over := line.End.Outcome(); over {
			return nil
		}
		return c
	}
	return nil
}

// Holding returns the variant with an id. If a format is given, it refuses a variant whose games that format cannot hold.
func Holding(format Format, id string) (rules.Variant, error) {
	variant, err := variants.Find(id)
	if err == nil && format.Name != "" && format.Family != variant.Family {
		const detail = "the format of {variant} is {format}, not {asked_format}"
		err = refusal.Of(refusal.Invalid, "wrong_format", detail, variant.ID, Of(variant).Name, format.Name).In("format")
	}
	return variant, err
}

package terminal

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// beforeText is the argument that a reason or a message follows. It keeps kong from taking the text's words for flags.
// The text cannot do so itself, since kong reads a dash in its first word before it gets there.
type beforeText string

// Decode leaves as flags only those at either end of the text. A -- before the text is left to kong, which then reads no flags.
func (b *beforeText) Decode(ctx *kong.DecodeContext) error {
	if err := ctx.Scan.PopValueInto("string", (*string)(b)); err != nil {
		return err
	}
	rest := ctx.Scan.PopUntil(kong.Token.IsEOL)
	text := afterFlags(rest)
	if len(text) > 0 && text[0].String() != "--" && text[0].String() != "-h" {
		for ; len(afterFlags(text)) > 0; text = text[1:] {
			text[0].Type = kong.PositionalArgumentToken
		}
	}
	for _, token := range slices.Backward(rest) {
		ctx.Scan.PushToken(token)
	}
	return nil
}

// textFlags are the flags of the commands that take a text, and whether each has a value.
var textFlags = map[string]bool{"--server": true, "--config": true, "--json": false, "--yes": false, "-y": false, "--help": false}

func afterFlags(tokens []kong.Token) []kong.Token {
	for len(tokens) > 0 {
		name, _, joined := strings.Cut(tokens[0].String(), "=")
		hasValue, isFlag := textFlags[name]
		if !isFlag {
			break
		}
		if tokens = tokens[1:]; hasValue && !joined && len(tokens) > 0 {
			tokens = tokens[1:]
		}
	}
	return tokens
}

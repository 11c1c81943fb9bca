package line

import "strings"

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n\n")

// Paragraphs is [Clean] for a text of several lines. It keeps the line breaks, and at most one empty line between two others.
func Paragraphs(text string) string {
	var lines []string
	for typed := range strings.SplitSeq(lineEnds.Replace(text), "\n") {
		if clean := Clean(typed); clean != "" || len(lines) > 0 && lines[len(lines)-1] != "" {
			lines = append(lines, clean)
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

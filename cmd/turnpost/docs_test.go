package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const root = "../../"

var (
	code    = regexp.MustCompile("(?s)```.*?```")
	link    = regexp.MustCompile(`\]\(([^):\s]+)\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.+)$`)
	// unspoken is what a heading loses on the way to its anchor.
	unspoken = regexp.MustCompile(`[^\pL\pN _-]`)
)

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func manualPages(t *testing.T) (pages []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(root), "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages = append(pages, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func prose(t *testing.T, page string) string {
	t.Helper()
	return code.ReplaceAllString(read(t, root+page), "")
}

func anchors(t *testing.T, page string) (all []string) {
	t.Helper()
	for _, match := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		all = append(all, strings.ReplaceAll(unspoken.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return all
}

func TestRelativeLinksResolve(t *testing.T) {
	for _, page := range append(manualPages(t), "README.md") {
		for _, match := range link.FindAllStringSubmatch(prose(t, page), -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := os.Stat(root + target); err != nil {
				t.Errorf("%s links to %s, which does not exist", page, match[1])
			} else if anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s links to %s, and there is no such heading", page, match[1])
			}
		}
	}
}

func TestTheREADMELinksToEveryPage(t *testing.T) {
	readme := read(t, root+"README.md")
	for _, page := range manualPages(t) {
		if !strings.Contains(readme, "]("+page+")") {
			t.Errorf("the README does not link to %s", page)
		}
	}
}

func TestEveryFlagIsInTheManualWithItsCommandVariableAndDefault(t *testing.T) {
	documented := func(page string, words ...string) {
		t.Helper()
		if !slices.ContainsFunc(strings.Split(read(t, root+page), "\n"), func(row string) bool {
			return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(row, "`"+word+"`") })
		}) {
			t.Errorf("no line of %s has all of %q", page, words)
		}
	}
	const operations, terminal = "docs/operations.md", "docs/terminal.md"
	model := newParser(t.Context()).Model
	for _, flag := range model.Flags {
		documented(operations, "--"+flag.Name)
	}
	for _, command := range model.Children {
		playing := command.Group.Title == "Playing"
		documented(map[bool]string{true: terminal, false: operations}[playing], "turnpost "+command.Name)
		for _, flag := range command.Flags {
			words := append([]string{"--" + flag.Name}, flag.Envs...)
			switch {
			case slices.Contains([]string{"server", "config", "json"}, flag.Name):
				documented(terminal, words...)
			case playing:
				documented(terminal, append(words, "turnpost "+command.Name)...)
			case flag.HasDefault:
				documented(operations, append(words, command.Name, flag.Default)...)
			default:
				documented(operations, append(words, command.Name)...)
			}
		}
	}
}

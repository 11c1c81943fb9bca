package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/clients/turnpost"
)

type importMembersCommand struct {
	printing
	File    string `arg:"" help:"The list, with the column username, and if you like name, email and a rating under each variant."`
	DryRun  bool   `env:"-" help:"Show what would happen, and change nothing."`
	Renew   bool   `env:"-" help:"Give a new link, and the row's name, address and ratings, to those who have no password yet."`
	NoMail  bool   `env:"-" help:"Mail no link, and give them all to you."`
	Links   string `env:"-" placeholder:"FILE" help:"A new CSV file for the links that you are to hand out, in place of printing them."`
	Charset string `env:"-" placeholder:"NAME" help:"The file's encoding, such as windows-1250, if names look wrong."`
}

func (c *importMembersCommand) Run(ctx context.Context) error {
	list, err := readFile(c.File)
	if err != nil {
		return err
	}
	if _, err := os.Stat(c.Links); err == nil {
		return fmt.Errorf("%s exists, so nothing is imported; name a new file with --links", c.Links)
	}
	return c.run(ctx, func(s *session) error {
		params := turnpost.ImportMembersParams{DryRun: &c.DryRun, Renew: &c.Renew, Mail: new(!c.NoMail), Charset: c.Charset}
		done, err := s.client.ImportMembers(ctx, list, &params)
		if refused, ok := errors.AsType[*turnpost.Problem](err); ok {
			for _, fault := range refused.Faults {
				warn("row %d%s: %s", fault.Row, either(fault.Column == "", "", ", "+fault.Column), fault.Detail)
			}
		}
		if err != nil {
			return err
		}
		if s.json {
			s.printJSON(s.recorder.answer)
		} else {
			s.showImport(done)
		}
		if len(done.IgnoredColumns) > 0 {
			s.remark("These columns were not read: %s.", strings.Join(done.IgnoredColumns, ", "))
		}
		return c.handOver(s, done)
	})
}

func (s *session) showImport(done *turnpost.MemberImport) {
	rows, counts := [][]string{{"ROW", "USERNAME", "NAME", "EMAIL", "RATINGS", "OUTCOME"}}, map[string]int{}
	for _, m := range done.Members {
		var ratings []string
		for _, variant := range slices.Sorted(maps.Keys(m.Ratings)) {
			ratings = append(ratings, variant+" "+strconv.Itoa(m.Ratings[variant]))
		}
		rows = append(rows, []string{strconv.Itoa(m.Row), m.Username, m.Name, m.Email, strings.Join(ratings, ", "), importOutcome(m)})
		counts[m.Status]++
	}
	s.table(rows)
	added, renewed := counts["added"], counts["renewed"]
	s.say("%s %d new, %d with a new link, %d left alone.",
		either(done.DryRun, "Nothing has changed. An import would give:", "Imported:"), added, renewed, len(done.Members)-added-renewed)
}

var linkNotes = map[string]string{
	"mail":           "link by mail",
	"list":           "link from you",
	"other_director": "another director has the link",
	"expired":        "the link has ended, so use --renew",
}

func importOutcome(m turnpost.ImportedMember) string {
	outcome := cmp.Or(map[string]string{
		"added":   "new",
		"waiting": "no password yet",
		"exists":  "left out: " + m.AccountName + " has this username",
		"erased":  "left out: an erased account had this username, so choose another",
	}[m.Status], m.Status)
	if m.Link != "" {
		outcome += "; " + cmp.Or(linkNotes[m.Link], m.Link)
	}
	if m.SharesEmailWith != nil {
		outcome += fmt.Sprintf("; same address as row %d", *m.SharesEmailWith)
	}
	return outcome
}

// handOver gives the director the links that are not mailed. Only they may read the file, since each link opens an account.
func (c *importMembersCommand) handOver(s *session, done *turnpost.MemberImport) error {
	switch {
	case done.LinksCsv == "":
	case c.Links != "":
		if err := writeNew(c.Links, 0o600, strings.NewReader(done.LinksCsv)); err != nil {
			return fmt.Errorf("the members are imported, so run this again without --renew to get their links: %w", err)
		}
		s.remark("%s has the links. Hand each to its member alone.", c.Links)
	case !s.json:
		s.say("Hand each link to its member alone. With --links FILE they are saved for a spreadsheet.")
		for _, m := range done.Members {
			if m.URL != "" {
				s.say("%s %s", m.Username, m.URL)
			}
		}
	}
	return nil
}

package prose

import (
	"context"
	"errors"
	"strings"

	"github.com/turnpost/turnpost/domain/announcement"
	"github.com/turnpost/turnpost/domain/line"
	"github.com/turnpost/turnpost/projections"
	"github.com/turnpost/turnpost/projections/words"
)

// excerptLength is how many characters of an announcement a push or a line of chat has.
const excerptLength = 400

func (s *Context) gatherAnnouncement(ctx context.Context, reads *projections.Reads) error {
	found, err := reads.Announcements.Get(ctx, s.Data.Announcement)
	if err != nil && !errors.Is(err, announcement.ErrNotFound) {
		return err
	}
	s.Announced = found.Text
	if s.Data.Tournament == "" {
		return nil
	}
	t, err := reads.Tournaments.Get(ctx, s.Data.Tournament)
	s.Tournament = t.State
	return err
}

// announcementHeadline names the author by username, so that no organizer can pass for a director.
func (s Context) announcementHeadline(locale words.Locale) string {
	values := words.Values{"author": s.name(locale, s.Actor)}
	if !s.Tournament.Exists() {
		return locale.Text("headline.announcement", values)
	}
	return locale.Text("headline.announcement_in_tournament", values, words.Values{"name": s.quote(line.Clean(s.Tournament.Plan.Name))})
}

func (s Context) announcementDetails(locale words.Locale) []string {
	if s.Announced == "" {
		return []string{locale.Text("detail.announcement_removed")}
	}
	return []string{s.quote(Shorten(line.Clean(s.Announced), excerptLength))}
}

// Shorten cuts a text that has more than some characters, and marks the cut.
func Shorten(text string, most int) string {
	if characters := []rune(text); len(characters) > most {
		return strings.TrimSpace(string(characters[:most])) + "…"
	}
	return text
}

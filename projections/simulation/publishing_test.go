package simulation

import (
	"fmt"

	"github.com/turnpost/turnpost/domain/announcement"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/identity"
	"github.com/turnpost/turnpost/domain/tournament"
	"github.com/turnpost/turnpost/events/catalog"
)

// publish returns something that the director does about the club's identity or its announcements.
func (sim *simulator) publish() command {
	latest, _, err := sim.Reads.Announcements.List(sim.t.Context(), "", "", 1)
	sim.must(err)
	switch n := sim.random.IntN(3); {
	case n == 0:
		text := pick(sim.random, "", "Skak", "Dam")
		change := identity.Change{Name: &text, About: &text, Privacy: &text, Logo: new([]byte(text))}
		return unkeyed(on(func(s *server) *catalog.IdentityRunner { return s.Identity }, catalog.ClubID, change))
	case n == 1 && len(latest) > 0:
		return toClub(club.RemoveAnnouncement{
			Act: club.Act{Director: sim.director()}, Announcement: latest[0].ID, Author: latest[0].Author,
		})
	}
	return sim.announce(sim.director(), tournament.State{})
}

// announce signs with the author's username, which no file may hold after their erasure.
func (sim *simulator) announce(author string, to tournament.State) command {
	player, err := sim.Reads.Players.Get(sim.t.Context(), author)
	sim.must(err)
	return on(func(s *server) *catalog.AnnouncementRunner { return s.Announcements }, author, announcement.Announce{
		ID: fmt.Sprint("announcement", len(sim.requests)), Author: author, Text: "Greetings from " + player.Username,
		Director: author == sim.director(), Tournament: to,
	})
}

package acts

import (
	"github.com/turnpost/turnpost/domain/announcement"
	"github.com/turnpost/turnpost/domain/club"
	"github.com/turnpost/turnpost/domain/identity"
	"github.com/turnpost/turnpost/events/catalog"
)

// publishingAct returns the act that an event of the club's identity or of an announcement is.
func publishingAct(event any, actor string) (Act, bool) {
	switch e := event.(type) {
	case identity.NameSet:
		return Act{Type: "name_changed", Director: actor}, true
	case identity.LogoSet:
		return Act{Type: "logo_changed", Director: actor}, true
	case identity.AboutSet:
		return Act{Type: "about_changed", Director: actor}, true
	case identity.PrivacySet:
		return Act{Type: "privacy_changed", Director: actor}, true
	case announcement.Announced:
		return announced(e.Envelope, actor)
	case catalog.Tombstone:
		if e.Envelope != nil {
			return announced(*e.Envelope, actor)
		}
	case club.AnnouncementRemoved:
		return Act{Type: "announcement_removed", Director: e.Director, Player: e.Author, Tournament: e.Tournament}, true
	}
	return Act{}, false
}

func announced(envelope announcement.Envelope, actor string) (Act, bool) {
	return Act{Type: "announced", Director: actor, Tournament: envelope.Tournament}, envelope.ByDirector
}

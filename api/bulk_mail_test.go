package api_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/turnpost/turnpost/projections/delivery/deliverytest"
)

const (
	crowdSize = 24
	// mailTime is how long the mail server takes over each mail to one of the crowd.
	mailTime = time.Minute
)

// slowCrowd returns the usernames of players whose mail takes mailTime.
func (s *server) slowCrowd() (names []string) {
	for i := range crowdSize {
		names = append(names, fmt.Sprint("member", i))
		s.office.Delay(names[i]+"@example.org", mailTime)
	}
	return names
}

// mailWithin returns the mail that has come when some time has passed.
func (s *server) mailWithin(wait time.Duration) []deliverytest.Mail {
	time.Sleep(wait)
	return s.mail()
}

func TestAPlayersOwnMailGoesAheadOfOthersAnnouncements(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		dora := s.director("dora")
		for i := range crowdSize {
			s.player(fmt.Sprint("member", i)).mailed("")
		}
		names := s.slowCrowd()
		dora.announce("/v1/club", "Hej").is(201)
		got := s.mail()
		waiting := slices.DeleteFunc(names, func(name string) bool { return slices.Contains(each(got, recipientOf), name+"@example.org") })
		dora.challenge(fmt.Sprintf(`{"variant": "dam", "opponent": %q}`, waiting[len(waiting)-1]))

		got = append(got, s.mailWithin(3*mailTime)...) // for a connection, for their own announcement, and for a connection again
		if !slices.Contains(each(got, subjectOf), "dora (director) challenges you (Dam)") {
			t.Errorf("the challenge waits behind %d announcements", len(got))
		}
		if got = append(got, s.mailWithin(crowdSize*mailTime)...); len(got) != crowdSize+1 {
			t.Errorf("the mail went to %q", each(got, recipientOf))
		}
	})
}

func TestAPasswordResetGoesAheadOfAnImportsLinks(t *testing.T) {
	t.Parallel()
	delivering(t, func(t *testing.T, s *server) {
		s.player("anna").mailed("")
		list := []byte("username,email")
		for _, name := range s.slowCrowd() {
			list = fmt.Appendf(list, "\n%s,%[1]s@example.org", name)
		}
		s.director("dora").post(membersPath, string(list)).is(200)
		got := s.mail()
		s.anyone.post("/v1/mail/forgot", `{"username_or_email": "anna"}`).is(202)

		if got = append(got, s.mailWithin(mailTime)...); !slices.Contains(each(got, recipientOf), "anna@example.org") {
			t.Errorf("the reset waits behind %d other links", len(got))
		}
		if got = append(got, s.mailWithin(crowdSize*mailTime)...); len(got) != crowdSize+1 {
			t.Errorf("the mail went to %q", each(got, recipientOf))
		}
	})
}

package email

import (
	"strings"
	"testing"
)

func TestAFailureHasTheFaultOfItsStep(t *testing.T) {
	for fault, s := range map[Fault]*server{
		NoConnection:  {answers: map[string]string{greeting: "554 go away"}},
		LoginRefused:  {answers: map[string]string{"MAIL": "530 log in"}},
		SenderRefused: {answers: map[string]string{"MAIL": "553 no"}},
		NotTaken:      {answers: map[string]string{"RCPT": "550 no"}},
	} {
		bubble(t, string(fault), func(t *testing.T) {
			err := s.relay(t, noLogin, "", "club.example").Send(t.Context(), messageTo("anna@example.org"))
			if err == nil || FaultOf(err) != fault {
				t.Errorf("%v has the fault %s", err, FaultOf(err))
			}
		})
	}
}

func TestAPasswordThatTheServerRepeatsIsNotShown(t *testing.T) {
	bubble(t, "as it is, and as PLAIN and LOGIN send it", func(t *testing.T) {
		const refusal = `535 hun"ter2 AGNsdWIAaHVuInRlcjI= aHVuInRlcjI=`
		s := &server{extensions: []string{"AUTH PLAIN"}, answers: map[string]string{"PLAIN": refusal}}
		relay := s.relay(t, "smtp://club:hun%22ter2@mail.example?starttls=off", "", "club.example")
		shown := relay.Showable(relay.Check(t.Context()).Error())
		if !strings.Contains(shown, "[password] [password]= [password]=") {
			t.Errorf("what is shown is %s", shown)
		}
	})
}

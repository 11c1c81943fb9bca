// Package email lays out mail, and hands it to an SMTP server.
package email

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	html "html/template"
	netmail "net/mail"
	"strings"
	text "text/template"

	"github.com/wneessen/go-mail"

	"github.com/turnpost/turnpost/projections/words"
)

// A Message is one mail to one address.
type Message struct {
	To, Subject string
	// Club is the club's name, if it has one.
	Club string
	// Locale words what the layout adds.
	Locale words.Locale
	// ID makes its Message-ID, by which a mailbox can drop a repeat.
	ID string
	// Notifications are the ids of those that it tells of.
	Notifications []string
	Sections      []Section
	// Unsubscribe is the link that ends such mail. Mail that was asked for has none.
	Unsubscribe string
}

// A Section is a part of a message. Any of its fields may be left out.
type Section struct {
	Heading string
	Lines   []string
	// Quoted are lines that a player wrote. They are set apart, so that they cannot pass for the server's own.
	Quoted []string
	// Board is a PNG, and Position the same for a reader who sees no pictures.
	Board    []byte
	Position string
	// Action says what following Link does.
	Action, Link string
}

//go:embed message.txt message.html
var layouts embed.FS

var (
	textLayout = text.Must(text.ParseFS(layouts, "message.txt"))
	htmlLayout = html.Must(html.ParseFS(layouts, "message.html"))
)

// render returns a message as it is sent, to its address in the form that SMTP takes.
func (l Message) render(from *netmail.Address, to, host string) ([]byte, error) {
	m := mail.NewMsg(mail.WithNoDefaultUserAgent())
	m.FromMailAddress(from)
	m.ToMailAddress(&netmail.Address{Address: to})
	m.Subject(l.Subject)
	m.SetDate()
	m.SetGenHeader(mail.HeaderContentLang, l.Locale.Language())
	m.SetMessageIDWithValue(l.ID + "@" + host)
	m.SetGenHeader("Auto-Submitted", "auto-generated") // or an out-of-office would answer every move
	if len(l.Notifications) > 0 {
		m.SetGenHeader("Turnpost-Notifications", strings.Join(l.Notifications, " "))
	}
	if l.Unsubscribe != "" {
		link, err := asciiURL(l.Unsubscribe)
		if err != nil {
			return nil, errors.New("the public URL cannot be put in a header") // the error would quote the link's token
		}
		m.SetGenHeaderPreformatted(mail.HeaderListUnsubscribe, "<"+link+">")
		m.SetListUnsubscribePost()
	}
	if err := m.SetBodyTextTemplate(textLayout, l); err != nil {
		return nil, err
	}
	if err := m.AddAlternativeHTMLTemplate(htmlLayout, l); err != nil {
		return nil, err
	}
	for i, section := range l.Sections {
		if section.Board == nil {
			continue
		}
		name := fmt.Sprintf("board-%d.png", i)
		if err := m.EmbedReader(name, bytes.NewReader(section.Board), mail.WithFileContentType("image/png")); err != nil {
			return nil, err
		}
	}
	var whole bytes.Buffer
	_, err := m.WriteTo(&whole)
	return whole.Bytes(), err
}

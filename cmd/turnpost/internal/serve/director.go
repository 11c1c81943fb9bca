package serve

import (
	"context"
	"io"
	"log/slog"
	"time"

	"github.com/turnpost/turnpost/api/auth"
	"github.com/turnpost/turnpost/events/retry"
)

// lookForDirectorEvery is how soon a club that has lost its last director gets a link. Looking after each commit would slow every move.
const lookForDirectorEvery = 2 * time.Second

// A directorNotice shows the operator the link that makes a director. The link is a secret, so it never goes to the log.
type directorNotice struct {
	links   auth.DirectorLinks
	baseURL string
	log     *slog.Logger
	// shown is the token of the latest link that was shown.
	shown string
}

// next returns the text to print, which is empty unless there is a new link.
func (n *directorNotice) next(ctx context.Context) string {
	token, err := n.links.Token(ctx)
	if err != nil {
		n.log.Debug("it is not known whether the club has a director", "error", err) // whatever else uses the log reports the fault
	}
	if token == "" || token == n.shown {
		return ""
	}
	n.shown = token
	// A browser sends a fragment neither to the server nor in a Referer.
	return "The club has no director. Open this link to become one. It works once, so keep it to yourself:\n\n  " +
		n.baseURL + "/setup#" + token + "\n\n"
}

// printTo returns the task that prints each new link.
func (n *directorNotice) printTo(out io.Writer) func(context.Context) {
	return func(ctx context.Context) {
		for retry.Wait(ctx, lookForDirectorEvery) {
			text := n.next(ctx)
			if text == "" {
				continue
			}
			if _, err := io.WriteString(out, text); err != nil {
				n.log.Error("the club has no director, and its link cannot be printed; restart the server to see it", "error", err)
			}
		}
	}
}

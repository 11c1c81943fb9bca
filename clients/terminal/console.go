package terminal

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"golang.org/x/term"
)

const (
	byteOrderMark = "\ufeff"
	maxLine       = 64 << 10
)

// A console is where a command prints and asks.
type console struct {
	out  io.Writer
	keys *bufio.Scanner
	now  func() time.Time
	json bool
	// typing is whether a person is at the keyboard.
	typing bool
	paint
	// failure is the first error in printing.
	failure error
}

func newConsole() *console {
	c := &console{out: os.Stdout, keys: bufio.NewScanner(os.Stdin), now: time.Now, typing: isTerminal(os.Stdin)}
	c.keys.Buffer(nil, maxLine)
	// Windows' older console prints escapes as they are.
	understood := os.Getenv("TERM") != "dumb" && (runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != "")
	c.paint = paint(understood && os.Getenv("NO_COLOR") == "" && isTerminal(os.Stdout))
	return c
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// warn says what has gone wrong, though the command goes on.
func warn(format string, arguments ...any) {
	fmt.Fprintln(os.Stderr, "turnpost:", clean(fmt.Sprintf(format, arguments...)))
}

// paint is whether there is colour.
type paint bool

// styled is text that may hold escapes of this program's own, and has none from elsewhere.
type styled string

// Select Graphic Rendition codes.
const (
	bold  = "1"
	faint = "2"
)

func (p paint) in(codes, text string) styled {
	if !p {
		return styled(clean(text))
	}
	return styled("\x1b[" + codes + "m" + clean(text) + "\x1b[0m")
}

// clean keeps what others have written from steering the terminal, or from turning the line around.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r == '\r':
			return -1
		case r != '\n' && unicode.IsControl(r), '\u202a' <= r && r <= '\u202e', '\u2066' <= r && r <= '\u2069':
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// say prints a line. It cleans each argument that is a plain string.
func (c *console) say(format string, arguments ...any) {
	for i, argument := range arguments {
		if text, ok := argument.(string); ok {
			arguments[i] = clean(text)
		}
	}
	_, err := fmt.Fprintf(c.out, format+"\n", arguments...)
	c.failure = cmp.Or(c.failure, err)
}

func (c *console) printJSON(answer json.RawMessage) {
	var line bytes.Buffer
	if json.Compact(&line, answer) == nil {
		c.say("%s", line.Bytes())
	}
}

// table prints rows in columns, of which the first is the heading.
func (c *console) table(rows [][]string) {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			fmt.Fprint(columns, strings.ReplaceAll(clean(cell), "\n", " "), "\t")
		}
		fmt.Fprintln(columns)
	}
	_ = columns.Flush() // to memory
	for i, line := range strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n") {
		if line = strings.TrimRight(line, " "); i == 0 {
			c.say("%s", c.in(faint, line))
		} else {
			c.say("%s", line)
		}
	}
}

// ask returns a line of input, or [io.EOF]. The question is shown only to a person, and stays out of what is piped on.
func (c *console) ask(ctx context.Context, question string) (string, error) {
	if c.typing {
		fmt.Fprint(os.Stderr, clean(question))
	}
	return interruptibly(ctx, func() (string, error) {
		if !c.keys.Scan() {
			if errors.Is(c.keys.Err(), bufio.ErrTooLong) {
				return "", fmt.Errorf("a line of input is longer than the limit of %d KiB", maxLine>>10)
			}
			return "", cmp.Or(c.keys.Err(), io.EOF)
		}
		return strings.TrimPrefix(c.keys.Text(), byteOrderMark), nil
	})
}

func (c *console) confirm(ctx context.Context, question string) (bool, error) {
	answer, err := c.ask(ctx, question+" [y/N] ")
	answer = strings.ToLower(strings.TrimSpace(answer))
	if errors.Is(err, io.EOF) {
		return false, nil
	}
	return answer == "y" || answer == "yes", err
}

// password reads one without echo, or takes a line from a pipe.
func (c *console) password(ctx context.Context, question string) (string, error) {
	if !c.typing {
		password, err := c.ask(ctx, "")
		if errors.Is(err, io.EOF) {
			err = badUsage("there is no terminal to ask for the password, so give it as a line on standard input")
		}
		return password, err
	}
	keyboard := int(os.Stdin.Fd())
	before, err := term.GetState(keyboard)
	if err != nil {
		return "", err
	}
	defer fmt.Fprintln(os.Stderr)
	defer func() { _ = term.Restore(keyboard, before) }() // an interrupt would leave the echo off
	fmt.Fprint(os.Stderr, question)
	return interruptibly(ctx, func() (string, error) {
		password, err := term.ReadPassword(keyboard)
		return string(password), err
	})
}

// newPassword has a person type it twice.
func (c *console) newPassword(ctx context.Context) (string, error) {
	password, err := c.password(ctx, "New password: ")
	if err != nil || !c.typing {
		return password, err
	}
	again, err := c.password(ctx, "Once more: ")
	if err == nil && again != password {
		err = errors.New("the two passwords differ, so nothing was done")
	}
	return password, err
}

// interruptibly abandons a read when the context ends, after which the program does too.
func interruptibly(ctx context.Context, read func() (string, error)) (string, error) {
	type line struct {
		text string
		err  error
	}
	done := make(chan line, 1)
	go func() {
		text, err := read()
		done <- line{text, err}
	}()
	select {
	case l := <-done:
		return l.text, l.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// Package console is the command line's contact with its user: streams, language, notices,
// progress, and the guard that keeps an output from replacing an input.
package console

import (
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/maze/maze/internal/i18n"
)

// A Console sends results to Stdout, and all else to Stderr.
type Console struct {
	Stdin, Stdout, Stderr *os.File
	Lang                  i18n.Lang
	// inputs and outputs are the files that exist, and that the command reads or is about to write.
	inputs, outputs []namedFile
}

// An AnswerNo is an error that is an answer, such as "no route". Its exit code is 1. Err is nil if the answer has been printed.
type AnswerNo struct{ Err error }

func (a AnswerNo) Error() string { return fmt.Sprint(a.Err) }
func (a AnswerNo) Unwrap() error { return a.Err }

// Say picks the user's language.
func (c *Console) Say(en, ko string) string { return c.Lang.Pick(en, ko) }

// Tell prints a line on stderr.
func (c *Console) Tell(text i18n.Text) {
	fmt.Fprintln(c.Stderr, printable(AsFlags.Message(text, c.Lang)))
}

// printable keeps text that other packages quote from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

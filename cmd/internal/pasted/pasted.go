// Package pasted tells a maze code or a link from a file and from its name.
// It stands apart so that the page's first download holds no regular expressions.
package pasted

import (
	"regexp"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/infile"
)

// MaxCodeFile is room for the longest code, wrapped and in UTF-16.
const MaxCodeFile = 1 << 20

var (
	// These are loose, so that a damaged code is called one and not a missing file.
	bareCode   = regexp.MustCompile(`^\s*[mMwW]\d+-[^./\\]*$`)
	lonelyCode = regexp.MustCompile(`^\s*[mMwW]\d+-[\w\s-]+$`)
	link       = regexp.MustCompile(`^\s*(https?://\S+|\S*\?\S+=\S*|.*[?&]code=.*)\s*$`)
	lonelyLink = regexp.MustCompile(`^\s*https?://\S+\s*$`)
)

// IsCode reports whether a text is meant as a maze code.
func IsCode(text string) bool { return bareCode.MatchString(text) }

// IsLink reports whether a text is meant as a link to the page.
func IsLink(text string) bool { return link.MatchString(text) }

// CodeInFile returns the code or the link in a file that holds nothing else,
// however it was saved or wrapped.
func CodeInFile(data []byte) (code string, found bool) {
	text := strings.NewReplacer("\ufeff", "", "\u00a0", " ", "\u3000", " ").Replace(string(infile.Text(data)))
	text = strings.TrimSpace(text)
	if !lonelyLink.MatchString(text) && !lonelyCode.MatchString(text) {
		return "", false
	}
	// A maze drawn in letters or digits can stand under its whole code, as a title.
	if first, _, more := strings.Cut(text, "\n"); more {
		if _, err := maze.ParseCode(first); err == nil {
			return "", false
		}
	}
	return text, true
}

package open

import (
	"regexp"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/infile"
)

// maxCodeFile is room for the longest code, wrapped and in UTF-16.
const maxCodeFile = 1 << 20

var (
	// These are loose, so that a damaged code is called one and not a missing file.
	bareCode  = regexp.MustCompile(`^\s*[mMwW]\d+-[^./\\]*$`)
	codeAlone = regexp.MustCompile(`^\s*[mMwW]\d+-[\w\s-]+$`)
	link      = regexp.MustCompile(`^\s*(https?://\S+|\S*\?\S+=\S*|.*[?&]code=.*)\s*$`)
	linkAlone = regexp.MustCompile(`^\s*https?://\S+\s*$`)
)

// isCode reports whether a text is meant as a maze code.
func isCode(text string) bool { return bareCode.MatchString(text) }

// isLink reports whether a text is meant as a link to the page.
func isLink(text string) bool { return link.MatchString(text) }

// codeInFile returns the code or the link in a file that holds nothing else,
// however it was saved or wrapped.
func codeInFile(data []byte) (code string, found bool) {
	text := strings.NewReplacer("\ufeff", "", "\u00a0", " ", "\u3000", " ").Replace(string(infile.Text(data)))
	text = strings.TrimSpace(text)
	if !linkAlone.MatchString(text) && !codeAlone.MatchString(text) {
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

package params

import (
	"regexp"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/infile"
)

// MaxCodeFile is room for the longest code, wrapped and in UTF-16.
const MaxCodeFile = 1 << 20

var (
	// Both are loose, so that a damaged code is called one and not a missing file.
	bareCode   = regexp.MustCompile(`^\s*[mM]\d+-[^./\\]*$`)
	linkedCode = regexp.MustCompile(`[?&]code=([^&#]*)`)

	lonelyCode = regexp.MustCompile(`^\s*[mM]\d+-[\w\s-]+$`)
	lonelyLink = regexp.MustCompile(`^\s*https?://\S+\s*$`)
)

// CodeIn finds the maze code that a text is, or that a link holds.
func CodeIn(text string) (code string, found bool) {
	if match := linkedCode.FindStringSubmatch(text); match != nil {
		return match[1], true
	}
	return text, bareCode.MatchString(text)
}

// CodeInFile is CodeIn for a file that holds nothing else, however it was saved or wrapped.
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
	return CodeIn(text)
}

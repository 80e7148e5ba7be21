package batch

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// placeholders are what a file name can hold: {n}, {seed}, and printf's %d and
// %03d, which are matched with the letter that follows them.
var placeholders = regexp.MustCompile(`\{n\}|\{seed\}|(%(?:0\d)?d)(\pL?)`)

// Names fills in the names of a batch's files.
type Names struct {
	Count int
	// Counted says that the user asked for a count. Without one, a name such as
	// 50%discount.pdf is more likely meant as it stands.
	Counted bool
}

// Numbered reports whether a name has a placeholder.
func (names Names) Numbered(pattern string) bool { return names.Fill(pattern, 1, 0) != pattern }

// Fill names file number n. {n} has as many digits as the count, so that the files sort.
func (names Names) Fill(pattern string, n int, seed uint64) string {
	return placeholders.ReplaceAllStringFunc(pattern, func(placeholder string) string {
		switch placeholder {
		case "{n}":
			return fmt.Sprintf("%0*d", len(strconv.Itoa(names.Count)), n)
		case "{seed}":
			return strconv.FormatUint(seed, 10)
		}
		match := placeholders.FindStringSubmatch(placeholder)
		verb, letter := match[1], match[2]
		if letter != "" && !names.Counted {
			return placeholder
		}
		return fmt.Sprintf(verb, n) + letter
	})
}

// Existing lists the files that look as if the pattern had named them.
func (names Names) Existing(pattern string) []string {
	literal := strings.NewReplacer("[", "[[]", "*", "[*]", "?", "[?]").Replace(pattern)
	// A name that is no valid glob has no matches to tell of.
	found, _ := filepath.Glob(placeholders.ReplaceAllString(literal, "[0-9]*$2"))
	return found
}

package cli

import (
	"fmt"
	"regexp"
	"strconv"
)

// placeholders are what a file name can hold: {n}, {seed}, and printf's %d and %03d.
var placeholders = regexp.MustCompile(`\{n\}|\{seed\}|%(0\d)?d`)

func isNamePattern(path string) bool { return placeholders.MatchString(path) }

// name fills in a pattern. {n} has as many digits as the count, so that the files sort.
func (b *batch) name(pattern string, n int, seed uint64) string {
	return placeholders.ReplaceAllStringFunc(pattern, func(placeholder string) string {
		switch placeholder {
		case "{n}":
			return fmt.Sprintf("%0*d", len(strconv.Itoa(b.count)), n)
		case "{seed}":
			return strconv.FormatUint(seed, 10)
		}
		return fmt.Sprintf(placeholder, n)
	})
}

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

// replace gives each placeholder to number, as a verb of printf, or else makes it the seed.
func (names Names) replace(pattern string, number func(verb string) string, seed string) string {
	return placeholders.ReplaceAllStringFunc(pattern, func(placeholder string) string {
		switch placeholder {
		case "{n}":
			return number("%0" + strconv.Itoa(len(strconv.Itoa(names.Count))) + "d")
		case "{seed}":
			return seed
		}
		match := placeholders.FindStringSubmatch(placeholder)
		verb, letter := match[1], match[2]
		if letter != "" && !names.Counted {
			return placeholder
		}
		return number(verb) + letter
	})
}

// Fill names file number n. {n} has as many digits as the count, so that the files sort.
func (names Names) Fill(pattern string, n int, seed uint64) string {
	return names.replace(pattern, func(verb string) string { return fmt.Sprintf(verb, n) }, strconv.FormatUint(seed, 10))
}

// An Existing file has a name that a pattern gives, with any count.
type Existing struct {
	Path string
	// Foreign marks a file that this batch is sure not to write.
	Foreign bool
}

// Existing lists the files that a pattern matches. Their paths are clean.
func (names Names) Existing(pattern string, seeds Seeds) (found []Existing) {
	// No file name holds these.
	const numberMark, seedMark = "\x00n", "\x00s"
	pattern = filepath.Clean(pattern)
	marked := names.replace(pattern, func(string) string { return numberMark }, seedMark)
	glob := strings.NewReplacer(numberMark, "[0-9]*", seedMark, "[0-9]*", "[", "[[]", "*", "[*]", "?", "[?]", `\`, `\\`).Replace(filepath.ToSlash(marked))
	number := fmt.Sprintf(`(?P<n>\d{%d}|\d+)`, len(strconv.Itoa(names.Count)))
	name, err := regexp.Compile("^" + strings.NewReplacer(numberMark, number, seedMark, `(?P<seed>\d+)`).Replace(regexp.QuoteMeta(strings.ToValidUTF8(marked, "\ufffd"))) + "$")
	// Only a pattern of thousands of placeholders fails, and no file has so long a name.
	paths, _ := filepath.Glob(filepath.FromSlash(glob))
	for i := 0; err == nil && i < len(paths); i++ {
		match := name.FindStringSubmatch(paths[i])
		if match == nil {
			continue
		}
		n, seed := 1, seeds.First
		if i := name.SubexpIndex("n"); i >= 0 {
			n, _ = strconv.Atoi(match[i])
		}
		if i := name.SubexpIndex("seed"); i >= 0 {
			seed, _ = strconv.ParseUint(match[i], 10, 64)
		}
		found = append(found, Existing{paths[i], n < 1 || n > names.Count || !seeds.Has(seed) || names.Fill(pattern, n, seed) != paths[i]})
	}
	return found
}

package mask

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// insideFence returns what stands in a Markdown code block, if there is one.
func insideFence(lines []string) []string {
	isFence := func(line string) bool {
		line = strings.TrimSpace(line)
		return strings.HasPrefix(line, "```") && !strings.ContainsAny(strings.TrimLeft(line, "`"), "`Xx") || line == "```text" || line == "```txt"
	}
	begin := slices.IndexFunc(lines, isFence)
	if begin < 0 {
		return lines
	}
	if length := slices.IndexFunc(lines[begin+1:], isFence); length > 0 {
		return lines[begin+1:][:length]
	}
	return lines
}

// hasWord reports whether two different letters, neither of them X, stand side by side.
func hasWord(line string) bool {
	before := ' '
	for _, char := range line {
		if unicode.IsLetter(before) && unicode.IsLetter(char) && before != char && !isOff(before) && !isOff(char) {
			return true
		}
		before = char
	}
	return false
}

// withoutTitles drops the lines above and below that are words, in other
// characters than the picture's.
func withoutTitles(lines []string) []string {
	drawn := map[rune]bool{}
	for _, line := range lines {
		if !hasWord(line) && !sizeLine.MatchString(line) {
			for _, char := range strings.TrimSpace(line) {
				drawn[char] = true
			}
		}
	}
	isTitle := func(line string) bool {
		var all, foreign int
		for _, char := range strings.Join(strings.Fields(line), "") {
			if all++; !drawn[char] {
				foreign++
			}
		}
		return len(drawn) > 0 && hasWord(line) && 2*foreign > all
	}
	for y := 0; y < len(lines) && (isTitle(lines[y]) || !inked(lines[y])); y++ {
		if isTitle(lines[y]) {
			lines, y = lines[y+1:], -1
		}
	}
	for y := len(lines) - 1; y >= 0 && (isTitle(lines[y]) || !inked(lines[y])); y-- {
		if isTitle(lines[y]) {
			lines = lines[:y]
		}
	}
	return lines
}

// withoutSeparators makes a character of each value in a table, in which an
// empty value is on. Other lines come back as they are.
func withoutSeparators(lines []string) []string {
	for _, separator := range []string{",", ";", "\t", " "} {
		if rows, ok := splitTable(lines, separator); ok {
			return rows
		}
	}
	return lines
}

// splitTable needs as many values in every row, since a comma or a space may also stand for a cell.
func splitTable(lines []string, separator string) (rows []string, ok bool) {
	width, signs := 0, false
	for _, line := range lines {
		if !strings.Contains(line, separator) && !inked(line) {
			continue
		} else if separator == " " {
			line = strings.TrimSpace(line)
		}
		var row []rune
		for value := range strings.SplitSeq(line, separator) {
			value = strings.Trim(value, ` "`)
			if utf8.RuneCountInString(value) > 1 || value == "" && separator == " " {
				return nil, false
			}
			char, _ := utf8.DecodeRuneInString(value + ".")
			row, signs = append(row, char), signs || !isOff(char)
		}
		if len(row) < 2 || width != 0 && len(row) != width {
			return nil, false
		}
		rows, width = append(rows, string(row)), len(row)
	}
	return rows, len(rows) > 1 && signs
}

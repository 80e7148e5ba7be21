package tiletext

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/maze/maze/internal/codec"
)

// A rowKind is what one line looks like.
type rowKind int

const (
	noRow rowKind = iota
	listRow
	tileRow
	eitherRow // "1 1 1": a list, or walls with spaces for floor
	rowKinds
)

// looksLikeTiles tells a character a tile from a list of values, by which most lines are.
func looksLikeTiles(s codec.Sample) bool {
	var counts [rowKinds]int
	for _, l := range s.Lines {
		counts[classifyRow(l, s.Wall)]++
	}
	if counts[tileRow] == 0 {
		counts[listRow] += counts[eitherRow]
	}
	return counts[listRow] <= counts[tileRow] && checkNotPositions(s.Lines) == nil && !nestedArray.Match(s.Head)
}

var nestedArray = regexp.MustCompile(`\[\s*\[\s*[^\s\[\],]+\s*,`)

func classifyRow(l codec.Line, wall string) rowKind {
	if match := quotedRow.FindSubmatch(l.Text); match != nil && len(match[2]) > 2 && !bytes.ContainsAny(match[1], listSeparators) {
		l.Text = match[2]
	}
	row := values(l)
	var numbers, bits, signs int
	for _, value := range row {
		switch {
		case codec.IsOneOf(value, "01"):
			bits++
			fallthrough
		case codec.IsInteger(value):
			numbers++
		case utf8.RuneCountInString(value) <= 1:
			signs++
		}
	}
	text := bytes.TrimSpace(l.Text)
	parted := bytes.ContainsAny(text, ",;\t") || bytes.Count(text, []byte("|")) >= len(row)-1 && bits > 0 && signs+bits == len(row)
	// With spaces for floor, a row of walls that are digits is a list of that digit.
	digits := slices.Compact(slices.Sorted(strings.SplitSeq(strings.Join(row, ""), "")))
	oneDigit := len(slices.DeleteFunc(digits, func(char string) bool { return char != "-" && !codec.IsInteger(char) })) < 2
	switch {
	case len(row) < 2 && (bytes.HasSuffix(text, []byte(",,")) || len(text) == 1 && l.Text[0] == '\t'):
		return listRow // its other cells are empty
	case len(row) < 2:
	case len(row) == 2 && numbers == 2 && bits < 2:
		return noRow // a size or a position
	case parted && (2*(numbers+signs) > len(row) || 2*bits >= len(row)), 2*numbers >= len(row) && !oneDigit:
		return listRow
	case 2*bits >= len(row) && bits+signs == len(row) && len(text) > 2*len(row) && !bytes.Contains(text, []byte("  ")):
		return listRow // 1.0 1.0, or True True
	case parted && len(slices.Compact(slices.Sorted(slices.Values(row)))) <= len(row)/2:
		return listRow // wall,path,wall,wall
	case 2*bits >= len(row) && len(text) == 2*len(row)-1:
		return eitherRow
	case 2*bits >= len(row):
		return tileRow
	}
	if (bytes.ContainsAny(l.Text, usualWalls+wall) || bytes.Contains(l.Text, []byte("000"))) && l.Length() > 2 && !codec.HasWord(l, isTileCharacter) {
		return tileRow
	}
	return noRow
}

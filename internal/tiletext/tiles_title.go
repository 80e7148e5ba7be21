package tiletext

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"

	"github.com/maze/maze/internal/codec"
)

func isTileCharacter(char rune) bool {
	return strings.ContainsRune(usualWalls+usualFloors+codec.UsualStarts+codec.UsualGoals+"Pp", char)
}

// hasTitle reports whether any line was left out of the rows, but for their size.
func hasTitle(lines, rows []codec.Line, size *codec.SizeLine) bool {
	return len(lines) > len(rows)+1 || len(lines) > len(rows) && size == nil
}

// A lineStats is what the lines of tile text have in common, which tells a row from a title.
type lineStats struct {
	// walls are the characters that rows are built of, though some may prove to be floor.
	walls string
	// width is the most common length of a line.
	width, lines int
	// chosen is set if the user named the walls, so that all else is floor.
	chosen bool
}

func newLineStats(lines []codec.Line, chosen string) *lineStats {
	s := &lineStats{walls: chosen, chosen: chosen != "", lines: len(lines)}
	sample := lines[:min(len(lines), codec.SampleLines)]
	counts, plain, inLines, lengths, total := map[rune]int{}, map[rune]int{}, map[rune]int{}, map[int]int{}, 0
	for _, l := range sample {
		length := l.Length()
		if lengths[length]++; lengths[length] > lengths[s.width] || lengths[length] == lengths[s.width] && length > s.width {
			s.width = length
		}
		l.Text = l.Text[:min(len(l.Text), codec.SampleBytes)]
		here, wordy := map[rune]int{}, codec.HasWord(l, isTileCharacter)
		for _, char := range string(l.Text) {
			if !unicode.IsSpace(char) {
				here[char]++
			}
		}
		for char, count := range here {
			counts[char], inLines[char], total = counts[char]+count, inLines[char]+1, total+count
			if !wordy {
				plain[char] += count
			}
		}
	}
	usual := ' '
	for _, char := range usualWalls {
		if plain[char] > plain[usual] {
			usual = char
		}
	}
	if !s.chosen && usual != ' ' {
		s.walls = string([]rune{unicode.ToLower(usual), unicode.ToUpper(usual)})
	}
	for char, count := range counts {
		if 8*count >= total && inLines[char] > 1 && 2*inLines[char] >= len(sample) && !strings.ContainsRune(usualFloors, char) {
			s.walls += string(char)
		}
	}
	return s
}

// tally counts a line's walls, and the characters that no row would have.
func (s *lineStats) tally(l codec.Line) (walls, unknown int) {
	known := usualFloors + codec.UsualStarts + codec.UsualGoals
	if strings.Contains(s.walls, "%") && bytes.Contains(l.Text, []byte("%")) {
		known += "PpOo1234"
	}
	for _, char := range string(bytes.TrimSpace(l.Text)) {
		if strings.ContainsRune(s.walls, char) {
			walls++
		} else if !strings.ContainsRune(known, char) {
			unknown++
		}
	}
	return walls, unknown
}

// isSize tells "4 5" and "11" from a row of digits.
func (s *lineStats) isSize(l codec.Line) bool {
	size := codec.ParseSizeLine(l)
	if size == nil {
		return false
	}
	text := bytes.TrimSpace(l.Text)
	if _, unknown := s.tally(l); l.Length() == s.width {
		return unknown > 0 && (bytes.ContainsAny(text, " ,;x") || len(text) < 3)
	} else if unknown > 0 {
		return true
	}
	return bytes.ContainsFunc(text, unicode.IsSpace) || string(text) == strconv.Itoa(s.width) || string(text) == strconv.Itoa(s.lines-1)
}

// isTitle tells a title from a row with a slip in it, which must be reported.
func (s *lineStats) isTitle(l codec.Line) bool {
	// Letters that are walls, as X is, make no word however many there are.
	prose := codec.Line{Text: bytes.Map(func(char rune) rune {
		if strings.ContainsRune(s.walls, char) {
			return ' '
		}
		return char
	}, l.Text)}
	walls, unknown := s.tally(l)
	switch {
	case s.isSize(l):
		return true
	case codec.HasWord(prose, isTileCharacter):
		return !s.chosen || walls < 3
	case s.chosen, l.Length() == s.width && unknown <= 2 && 3*unknown <= s.width:
		return false
	}
	return unknown > 0 && 2*unknown >= walls
}

// isHeading is true of a line among the rows that can only stand above another maze.
func (s *lineStats) isHeading(l codec.Line) bool {
	if len(l.Text) > 200 {
		return false
	}
	walls, unknown := s.tally(l)
	return unknown > 0 && (s.isSize(l) || l.Length() != s.width && walls < 2 && s.isTitle(l))
}

package format

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
)

// The rows of a file are judged by a sample of this many lines, and bytes of each.
const sampleLines, sampleBytes = 200, 4096

func isTileCharacter(char rune) bool {
	return strings.ContainsRune(usualWalls+usualFloors+usualStarts+usualGoals+"Pp", char)
}

// A survey is what the lines of tile text have in common, which tells a row from a title.
type survey struct {
	// walls are the characters that rows are built of, though some may prove to be floor.
	walls string
	// width is the most common length of a line.
	width, lines int
	// chosen is set if the user named the walls, so that all else is floor.
	chosen bool
}

func newSurvey(lines []line, chosen string) *survey {
	s := &survey{walls: chosen, chosen: chosen != "", lines: len(lines)}
	sample := lines[:min(len(lines), sampleLines)]
	counts, plain, inLines, lengths, total := map[rune]int{}, map[rune]int{}, map[rune]int{}, map[int]int{}, 0
	for _, l := range sample {
		length := l.length()
		if lengths[length]++; lengths[length] > lengths[s.width] || lengths[length] == lengths[s.width] && length > s.width {
			s.width = length
		}
		l.text = l.text[:min(len(l.text), sampleBytes)]
		here, wordy := map[rune]int{}, hasWord(l, isTileCharacter)
		for _, char := range string(l.text) {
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
func (s *survey) tally(l line) (walls, strange int) {
	known := usualFloors + usualStarts + usualGoals
	if strings.Contains(s.walls, "%") && bytes.Contains(l.text, []byte("%")) {
		known += "PpOo1234"
	}
	for _, char := range string(bytes.TrimSpace(l.text)) {
		if strings.ContainsRune(s.walls, char) {
			walls++
		} else if !strings.ContainsRune(known, char) {
			strange++
		}
	}
	return walls, strange
}

// isSize tells "4 5" and "11" from a row of digits.
func (s *survey) isSize(l line) bool {
	size := parseSizeLine(l)
	if size == nil {
		return false
	}
	text := bytes.TrimSpace(l.text)
	if _, strange := s.tally(l); l.length() == s.width {
		return strange > 0 && (bytes.ContainsAny(text, " ,;x") || len(text) < 3)
	} else if strange > 0 {
		return true
	}
	return bytes.ContainsFunc(text, unicode.IsSpace) || string(text) == strconv.Itoa(s.width) || string(text) == strconv.Itoa(s.lines-1)
}

// isTitle tells a title from a row with a slip in it, which must be reported.
func (s *survey) isTitle(l line) bool {
	// Letters that are walls, as X is, make no word however many there are.
	prose := line{text: bytes.Map(func(char rune) rune {
		if strings.ContainsRune(s.walls, char) {
			return ' '
		}
		return char
	}, l.text)}
	walls, strange := s.tally(l)
	switch {
	case s.isSize(l):
		return true
	case hasWord(prose, isTileCharacter):
		return !s.chosen || walls < 3
	case s.chosen, l.length() == s.width && strange <= 2 && 3*strange <= s.width:
		return false
	}
	return strange > 0 && 2*strange >= walls
}

// isHeading is true of a line among the rows that can only stand above another maze.
func (s *survey) isHeading(l line) bool {
	if len(l.text) > 200 {
		return false
	}
	walls, strange := s.tally(l)
	return strange > 0 && (s.isSize(l) || l.length() != s.width && walls < 2 && s.isTitle(l))
}

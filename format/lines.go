package format

import (
	"bytes"
	"iter"
	"regexp"
	"unicode"
	"unicode/utf8"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/infile"
)

// plainText returns UTF-8 with \n line ends, no byte-order mark, and ordinary
// spaces and ASCII, whatever the editor saved.
func plainText(data []byte) ([]byte, error) {
	// A file may have been given its mark twice, and UTF-16 may end in half a character.
	data = bytes.TrimSuffix(bytes.TrimLeft(infile.Text(data), "\ufeff"), []byte("\ufffd"))
	for _, swap := range [][2]string{{"\u00a0", " "}, {"\u3000", " "}} {
		if bytes.Contains(data, []byte(swap[0])) {
			data = bytes.ReplaceAll(data, []byte(swap[0]), []byte(swap[1]))
		}
	}
	if bytes.Contains(data, []byte("\xef\xbc")) || bytes.Contains(data, []byte("\xef\xbd")) {
		data = bytes.Map(halfWidth, data)
	}
	if bytes.Contains(data, []byte("```")) {
		data = fencePattern.ReplaceAll(data, nil)
	}
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return nil, i18n.Errorf("there is no maze: the input is empty", "미로가 없습니다. 입력이 비어 있습니다")
	case bytes.IndexByte(data, 0) >= 0:
		return nil, i18n.Errorf("this is neither text nor a PNG, GIF or JPEG image: save it as one of those",
			"텍스트도 아니고 PNG, GIF, JPEG 그림도 아닙니다. 이 가운데 하나로 저장하세요")
	}
	return data, nil
}

// fencePattern matches the lines round a maze that was copied from Markdown.
var fencePattern = regexp.MustCompile("(?m)^[ \t]*```\\w*[ \t]*$")

// halfWidth undoes the full-width ASCII that East Asian keyboards can type.
func halfWidth(char rune) rune {
	if char >= '！' && char <= '～' {
		return char - '！' + '!'
	}
	return char
}

// A line is a line of text that is not blank, less its trailing space.
type line struct {
	text   []byte
	number int
	indent int // how many characters have been cut from its front
}

// at is the place of the character that has index i in the line.
func (l line) at(i int) place { return place{l.number, l.indent + i + 1} }

func (l line) length() int { return utf8.RuneCount(l.text) }

func eachLine(text []byte) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		for text := range bytes.Lines(text) {
			number++
			text = bytes.TrimRightFunc(text, unicode.IsSpace)
			if len(text) > 0 && !yield(line{text, number, 0}) {
				return
			}
		}
	}
}

// maxPictureSide is in tiles, and lets the longest maze be folded.
const maxPictureSide = 2*grid.MaxSide + 1

// pictureLines splits a text that has a line for each row of a picture.
func pictureLines(text []byte) (lines []line, err error) {
	const roomForTitles = 100
	for l := range eachLine(text) {
		if len(lines) == maxPictureSide+roomForTitles {
			return nil, l.at(0).errorf("there are too many rows: the most is %d", "줄이 너무 많습니다. 최대 %d줄입니다", maxPictureSide)
		}
		lines = append(lines, l)
	}
	return lines, nil
}

// body splits off the lines above and below the maze, and says so. A size
// among those above is returned, and its line is not reported.
func (r *reader) body(lines []line, isTitle func(line) bool) (body []line, size *sizeLine) {
	var skipped []line
	for ; len(lines) > 0 && isTitle(lines[0]); lines = lines[1:] {
		if found := parseSizeLine(lines[0]); found != nil && size == nil {
			size = found
		} else {
			skipped = append(skipped, lines[0])
		}
	}
	end := len(lines)
	for end > 0 && isTitle(lines[end-1]) {
		end--
	}
	r.noteSkipped(append(skipped, lines[end:]...))
	return lines[:end], size
}

func (r *reader) noteSkipped(skipped []line) {
	switch {
	case len(skipped) == 1:
		r.notef("Line %d (%s) is no part of the maze, and was skipped.", "%d번째 줄(%s)은 미로가 아니라서 건너뛰었습니다.",
			skipped[0].number, i18n.Quote(string(skipped[0].text)))
	case len(skipped) > 1:
		r.notef("Line %d (%s) and %d more are no part of the maze, and were skipped.", "%d번째 줄(%s) 외 %d줄은 미로가 아니라서 건너뛰었습니다.",
			skipped[0].number, i18n.Quote(string(skipped[0].text)), len(skipped)-1)
	}
}

// unindent cuts the white space that all lines begin with.
func unindent(lines []line) (cut int) {
	indent := lines[0].text[:len(lines[0].text)-len(bytes.TrimLeft(lines[0].text, " \t"))]
	for _, l := range lines {
		for !bytes.HasPrefix(l.text, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	for i := range lines {
		lines[i].text, lines[i].indent = lines[i].text[len(indent):], lines[i].indent+len(indent)
	}
	return len(indent)
}

// hasWord reports whether a line has three letters in a row, not all of them known.
func hasWord(l line, known func(rune) bool) bool {
	letters, strange := 0, false
	for _, char := range string(l.text) {
		if !unicode.IsLetter(char) && char != utf8.RuneError {
			letters, strange = 0, false
		} else if letters, strange = letters+1, strange || !known(char); letters >= 3 && strange {
			return true
		}
	}
	return false
}

func quoteRune(char rune) string { return i18n.Quote(string(char)) }

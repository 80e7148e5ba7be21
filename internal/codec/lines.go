package codec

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
		return nil, i18n.Errorf("this is neither text nor a PNG, JPEG, GIF, BMP or WebP image. If it is text, it may be UTF-16 with no byte-order mark: save it as UTF-8",
			"텍스트도 아니고 PNG, JPEG, GIF, BMP, WebP 그림도 아닙니다. 텍스트라면 BOM 없는 UTF-16일 수 있으니 UTF-8로 저장하세요")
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

// A Line is a line of text that is not blank, less its trailing space.
type Line struct {
	Text   []byte
	Number int
	Indent int // how many characters have been cut from its front
}

// At is the place of the character that has index i in the line.
func (l Line) At(i int) Position { return Position{l.Number, l.Indent + i + 1} }

// Length counts characters.
func (l Line) Length() int { return utf8.RuneCount(l.Text) }

// BreaksOff reports whether the text ends in this line, with no line end and fewer than so many characters, spaces included.
func (l Line) BreaksOff(text []byte, length int) bool {
	rest := text[bytes.LastIndexByte(text, '\n')+1:]
	return len(rest) > 0 && utf8.RuneCount(rest) < l.Indent+length && l.Length() < length && bytes.Count(text, []byte("\n"))+1 == l.Number
}

// EachLine yields the lines that are not blank.
func EachLine(text []byte) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := 0
		for text := range bytes.Lines(text) {
			number++
			text = bytes.TrimRightFunc(text, unicode.IsSpace)
			if len(text) > 0 && !yield(Line{text, number, 0}) {
				return
			}
		}
	}
}

// MaxRows is in tiles, and lets the longest maze be folded.
const MaxRows = 2*grid.MaxSide + 1

// SplitRows splits a text that has a line for each row of a picture.
func SplitRows(text []byte) (lines []Line, err error) {
	const roomForTitles = 100
	for l := range EachLine(text) {
		if len(lines) == MaxRows+roomForTitles {
			return nil, l.At(0).Errorf("there are too many rows: the most is %d", "줄이 너무 많습니다. 최대 %d줄입니다", MaxRows)
		}
		lines = append(lines, l)
	}
	return lines, nil
}

// TrimTitles splits off the lines above and below the maze, and says so. A size
// among those above is returned, and its line is not reported.
func (r *Reader) TrimTitles(lines []Line, isTitle func(Line) bool) (body []Line, size *SizeLine) {
	var skipped []Line
	for ; len(lines) > 0 && isTitle(lines[0]); lines = lines[1:] {
		if found := ParseSizeLine(lines[0]); found != nil && size == nil {
			size = found
		} else {
			skipped = append(skipped, lines[0])
		}
	}
	end := len(lines)
	for end > 0 && isTitle(lines[end-1]) {
		end--
	}
	r.NoteSkipped(append(skipped, lines[end:]...))
	return lines[:end], size
}

// NoteSkipped says which lines are no part of the maze.
func (r *Reader) NoteSkipped(skipped []Line) {
	switch {
	case len(skipped) == 1:
		r.Notef("Line %d (%s) is no part of the maze, and was skipped.", "%d번째 줄(%s)은 미로가 아니라서 건너뛰었습니다.",
			skipped[0].Number, i18n.Quote(string(skipped[0].Text)))
	case len(skipped) > 1:
		r.Notef("Line %d (%s) and %d more are no part of the maze, and were skipped.", "%d번째 줄(%s) 외 %d줄은 미로가 아니라서 건너뛰었습니다.",
			skipped[0].Number, i18n.Quote(string(skipped[0].Text)), len(skipped)-1)
	}
}

// Unindent cuts the white space that all lines begin with.
func Unindent(lines []Line) (cut int) {
	indent := lines[0].Text[:len(lines[0].Text)-len(bytes.TrimLeft(lines[0].Text, " \t"))]
	for _, l := range lines {
		for !bytes.HasPrefix(l.Text, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	for i := range lines {
		lines[i].Text, lines[i].Indent = lines[i].Text[len(indent):], lines[i].Indent+len(indent)
	}
	return len(indent)
}

// HasWord reports whether a line has three letters in a row, not all of them known.
func HasWord(l Line, known func(rune) bool) bool {
	letters, unknown := 0, false
	for _, char := range string(l.Text) {
		if !unicode.IsLetter(char) && char != utf8.RuneError {
			letters, unknown = 0, false
		} else if letters, unknown = letters+1, unknown || !known(char); letters >= 3 && unknown {
			return true
		}
	}
	return false
}

// QuoteRune is i18n.Quote for one character.
func QuoteRune(char rune) string { return i18n.Quote(string(char)) }

// Widest returns the greatest Length.
func Widest(rows []Line) (width int) {
	for _, l := range rows {
		width = max(width, l.Length())
	}
	return width
}

// GCD returns the greatest common divisor.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// The rows of a file are judged by a sample of this many lines, and bytes of each.
const SampleLines, SampleBytes = 200, 4096

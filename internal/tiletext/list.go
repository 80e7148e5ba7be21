package tiletext

import (
	"bytes"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/maze/maze/internal/codec"
)

// Brackets count as padding, so that an array pasted from a program is a list too.
const (
	listSeparators = ";\t|," // the comma last, since it may be a decimal one
	listPadding    = " \"'[]{}()"
)

// Fields yields the values of a line, each with its offset. Values are parted
// by a separator, or by spaces in a line that has none.
func Fields(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		text := bytes.TrimRight(text, listSeparators+listPadding)
		offset := len(text) - len(bytes.TrimLeft(text, listPadding+"\t"))
		separator := byte(' ')
		for _, candidate := range []byte(listSeparators) {
			if bytes.IndexByte(text[offset:], candidate) >= 0 {
				separator = candidate
				break
			}
		}
		for offset < len(text) {
			field := text[offset:]
			if len(field) > 1 && field[1] == separator && field[0]-'0' <= 9 { // by far the most common
				if !yield(offset, field[:1]) {
					return
				}
				offset += 2
				continue
			}
			field, _, _ = bytes.Cut(field, []byte{separator})
			value := bytes.TrimLeft(field, listPadding+"\t")
			if len(value) == 0 && (bytes.Contains(field, []byte(`" "`)) || bytes.Contains(field, []byte("' '"))) {
				value = []byte(".") // a space in quotes is floor
			}
			if (len(value) > 0 || separator != ' ') && !yield(offset+len(field)-len(value), bytes.TrimRight(value, listPadding+"\t")) {
				return
			}
			offset += len(field) + 1
		}
	}
}

func countFields(l codec.Line) (count int) {
	for range Fields(l.Text) {
		count++
	}
	return count
}

var numberPattern = regexp.MustCompile(`^[+-]?\d+([.,]\d*)?([eE][+-]?\d+)?$`)

// plainValue spells a value one way, though spreadsheets and NumPy write 1 as
// 1.0 or 1e+00, and programs as True.
func plainValue(value []byte) string {
	switch {
	case len(value) <= 1:
	case bytes.EqualFold(value, []byte("true")):
		return "1"
	case bytes.EqualFold(value, []byte("false")):
		return "0"
	case bytes.ContainsAny(value, ".,eE") && numberPattern.Match(value):
		if number, err := strconv.ParseFloat(strings.Replace(string(value), ",", ".", 1), 64); err == nil {
			return strconv.FormatFloat(number, 'f', -1, 64)
		}
	}
	return string(value)
}

// values returns the first values of a line, plainly spelt.
func values(l codec.Line) (found []string) {
	for _, value := range Fields(l.Text) {
		if found = append(found, plainValue(value)); len(found) == codec.SampleBytes {
			break
		}
	}
	return found
}

// listRows splits a text into rows, of which an array can have several on a line.
func listRows(text []byte) ([]codec.Line, error) {
	lines, err := codec.SplitRows(joinRows(text))
	var rows []codec.Line
	for _, l := range lines {
		opening, closing := byte('['), "],"
		if bytes.Contains(l.Text, []byte("},")) {
			opening, closing = '{', "},"
		}
		for row := range bytes.SplitAfterSeq(l.Text, []byte(closing)) {
			// An array's first row may follow its name.
			cut := bytes.LastIndexByte(row, opening) + 1
			if len(bytes.Trim(row[cut:], listSeparators+listPadding)) > 0 && len(rows) <= codec.MaxRows {
				rows = append(rows, codec.Line{Text: row[cut:], Number: l.Number, Indent: l.Indent + utf8.RuneCount(row[:cut])})
			}
			l.Indent += utf8.RuneCount(row)
		}
	}
	return rows, err
}

// joinRows puts each row of a nested array on one line, in place, since NumPy
// wraps long rows and JSON is often printed a value a line.
func joinRows(text []byte) []byte {
	nested := bytes.Count(text, []byte("[")) > 1
	for rest := text; nested; {
		end := bytes.IndexByte(rest, ']')
		if end < 0 {
			break
		}
		if begin := bytes.LastIndexByte(rest[:end], '['); begin >= 0 {
			commas := bytes.Contains(rest[begin:end], []byte(","))
			for i, char := range rest[begin:end] {
				if char == '\n' || char == '\t' && commas {
					rest[begin+i] = ' '
				}
			}
		}
		rest = rest[end+1:]
	}
	return text
}

// FieldPosition finds value number x of a line, or else the line's end.
func FieldPosition(l codec.Line, x int) codec.Position {
	for offset := range Fields(l.Text) {
		x--
		if x < 0 {
			return l.At(utf8.RuneCount(l.Text[:offset]))
		}
	}
	return l.At(l.Length())
}

package codec

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/maze/maze/internal/i18n"
)

// rowSeparators stand for line ends in a maze that is written on one line. Those that may also part values come last.
var rowSeparators = []string{`\r\n`, `\n`, "/", ";", "|", ",", " "}

// breakOneLine puts back the line ends of a text that has a separator between rows of one length.
func (r *Reader) breakOneLine(text []byte) []byte {
	// With fewer rows or shorter ones, the pieces could be values of a single row.
	const fewest = 3
	line := bytes.TrimSpace(text)
	if bytes.IndexByte(line, '\n') >= 0 {
		return text
	}
	if line = bytes.Trim(line, `"'[]`); bytes.ContainsAny(line, `"'[]{}<`) {
		return text // arrays and markup have readers of their own
	}
	for _, separator := range rowSeparators {
		if count := bytes.Count(line, []byte(separator)); count < fewest-1 || count > MaxRows {
			continue
		}
		rows := bytes.Split(bytes.TrimSuffix(line, []byte(separator)), []byte(separator))
		if bytes.Count(line, []byte(separator+" ")) == len(rows)-1 && !bytes.HasPrefix(line, []byte(" ")) {
			rows = bytes.Split(bytes.TrimSuffix(line, []byte(separator)), []byte(separator+" "))
		}
		width := utf8.RuneCount(rows[0])
		even := width >= fewest && !slices.ContainsFunc(rows, func(row []byte) bool { return utf8.RuneCount(row) != width })
		if len(rows) >= fewest && (even || separator[0] == '\\') {
			r.Notef("The maze is on one line, and %s was taken for the end of a row.", "미로가 한 줄에 적혀 있어 %s 표시를 행의 끝으로 보았습니다.", i18n.Quote(separator))
			return append(bytes.Join(rows, []byte("\n")), '\n')
		}
	}
	return text
}

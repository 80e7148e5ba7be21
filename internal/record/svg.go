package record

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"slices"
)

// The page has the same rules, in web/src/shell/recorded.ts.
const intactField = `"intact":true,`

// EndOfSVG closes a file with the CRC-32 of all before it, from its root's tag on.
// In small cells a wall is lost in the difference between two painters, so only the text can show that none was changed.
func EndOfSVG(sum uint32) string { return fmt.Sprintf("<!-- crc32 %08x -->\n</svg>", sum) }

// FromSVG returns a record's text for the PNG that its SVG is drawn as. It sets Intact if the file, with Unix line ends, is as it was written.
func FromSVG(file, text []byte) []byte {
	file = bytes.TrimSpace(file[max(0, bytes.Index(file, []byte("<svg"))):])
	end := max(0, len(file)-len(EndOfSVG(0)))
	if len(text) == 0 || string(file[end:]) != EndOfSVG(crc32.ChecksumIEEE(file[:end])) {
		return text
	}
	return slices.Concat(text[:1], []byte(intactField), text[1:])
}

// ForCopy returns a record's text for a picture that is handed on, and may be painted on.
func ForCopy(text []byte) []byte { return bytes.Replace(text, []byte(intactField), nil, 1) }

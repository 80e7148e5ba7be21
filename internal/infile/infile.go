// Package infile takes in a user's file: its bytes within a limit, and its text or its image.
package infile

import (
	"bufio"
	"bytes"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/maze/maze/internal/i18n"
)

// MaxBytes is the most of one maze's file.
const MaxBytes = 256 << 20

// ErrTooLarge is ReadAll's refusal.
var ErrTooLarge = i18n.Errorf("the file is too large: the most is %d MiB", "파일이 너무 큽니다. 최대 %d MiB입니다", MaxBytes>>20)

// ReadAll reads up to 256 MiB. An [fs.File] that is larger is refused from its size.
func ReadAll(from io.Reader) ([]byte, error) {
	var data bytes.Buffer
	if file, ok := from.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > MaxBytes {
				return nil, ErrTooLarge
			}
			data.Grow(int(info.Size()) + bytes.MinRead)
		}
	} else if inMemory, ok := from.(*bytes.Reader); ok {
		data.Grow(min(inMemory.Len(), MaxBytes) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(from, MaxBytes)); err != nil {
		return nil, err
	}
	if data.Len() == MaxBytes {
		if extra, _ := io.ReadFull(from, make([]byte, 1)); extra > 0 {
			return nil, ErrTooLarge
		}
	}
	return data.Bytes(), nil
}

// Peek returns the first bytes of a file, and the file as if they had not been
// read. A failure shows again when that is read.
func Peek(file fs.File, count int) (head []byte, whole fs.File) {
	buffered := bufio.NewReaderSize(file, count)
	head, _ = buffered.Peek(count)
	return head, peeked{file, buffered}
}

type peeked struct {
	fs.File
	buffered *bufio.Reader
}

func (p peeked) Read(into []byte) (int, error) { return p.buffered.Read(into) }

// Text returns UTF-8 with \n line ends. Only a byte-order mark makes a file UTF-16.
// Bytes that are not UTF-8 stay, for the reader to report where they matter.
func Text(data []byte) []byte {
	// These decoders replace what they cannot read, and so never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	// Old DOS editors end a file with Ctrl-Z.
	text = bytes.TrimSuffix(text, []byte{0x1a})
	for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
		if bytes.Contains(text, []byte(end)) {
			text = bytes.ReplaceAll(text, []byte(end), []byte("\n"))
		}
	}
	return text
}

// decoded is [Text] for a stream, but leaves its line ends as they are.
func decoded(from io.Reader) io.Reader {
	return transform.NewReader(from, unicode.BOMOverride(transform.Nop))
}

// Lines reads a text of any length a line at a time, whichever of the three usual ends its lines have.
func Lines(from io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(decoded(from))
	scanner.Buffer(make([]byte, 64<<10), MaxBytes)
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		advance, line, err := bufio.ScanLines(data, atEOF)
		if line == nil {
			line = data[:max(len(data)-2, 0)]
		}
		if at := bytes.IndexByte(bytes.TrimRight(line, "\r"), '\r'); at >= 0 {
			return at + 1, line[:at], nil
		} else if advance == 0 {
			return 0, nil, err
		}
		return advance, bytes.TrimRight(line, "\r\x1a"), err
	})
	return scanner
}

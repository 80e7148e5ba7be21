package infile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"iter"

	"github.com/maze/maze/internal/i18n"
)

// An Object is a JSON object, and the line on which it begins.
type Object struct {
	Text json.RawMessage
	Line int
}

// ErrNoObject is for what stands among the objects and is none.
var ErrNoObject = i18n.Errorf("this is not a complete and valid JSON object", "온전하고 올바른 JSON 객체가 아닙니다")

// A lineCounter counts the line ends that have been read.
type lineCounter struct {
	io.LimitedReader
	lines int
}

func (c *lineCounter) Read(into []byte) (int, error) {
	n, err := c.LimitedReader.Read(into)
	c.lines += bytes.Count(into[:n], []byte("\n"))
	return n, err
}

// Objects reads JSON of any length an object at a time: JSON Lines, objects that
// follow each other in any layout, or the elements of an array. It ends at its first error.
func Objects(from io.Reader) iter.Seq2[Object, error] {
	return func(yield func(Object, error) bool) {
		text := &lineCounter{LimitedReader: io.LimitedReader{R: decoded(from), N: MaxBytes}}
		decoder, inArray := json.NewDecoder(text), false
		// The decoder is at most one read ahead, and transform's reads are short.
		var buffered bytes.Buffer
		ahead := func() []byte {
			buffered.Reset()
			io.Copy(&buffered, decoder.Buffered()) // from memory to memory
			return buffered.Bytes()
		}
		lineOf := func(rest []byte) int { return 1 + text.lines - bytes.Count(rest, []byte("\n")) }
		for {
			text.N = MaxBytes
			decoder.More() // passes white space
			next := bytes.TrimLeft(ahead(), ", \t\r\n")
			object := Object{Line: lineOf(next)}
			var err error
			if len(next) > 0 && (next[0] == '[' && !inArray || next[0] == ']' && inArray) {
				if _, err = decoder.Token(); err == nil {
					inArray = !inArray
					continue
				}
			} else if err = decoder.Decode(&object.Text); err == io.EOF && !inArray {
				return
			} else if err == nil {
				object.Line = lineOf(ahead()) - bytes.Count(object.Text, []byte("\n"))
			}
			switch _, unreadable := errors.AsType[*fs.PathError](err); {
			case unreadable:
			case err != nil && text.N == 0:
				err = ErrTooLarge
			case err != nil || object.Text[0] != '{':
				err = ErrNoObject
			}
			if !yield(object, err) || err != nil {
				return
			}
		}
	}
}

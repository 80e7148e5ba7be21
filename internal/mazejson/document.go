package mazejson

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/maze/maze/internal/i18n"
)

// A document is a JSON object whose values are left as spans of its text, so
// that every fault has a place and a long array is never boxed.
type document struct {
	text   []byte
	values map[string]span
	err    error // the first fault; once it is set, readings are zero
}

type span struct{ from, to int }

// measured is a JSON value that keeps only its length.
type measured int

func (m *measured) UnmarshalJSON(value []byte) error {
	*m = measured(len(value))
	return nil
}

var knownFields = []string{"version", "code", "shape", "width", "height", "tiles", "start", "goals", "mask", "cells", "layers",
	"rooms", "cave", "keys", "floors", "crossings", "stairs"}

// A Fault is an error at one place in the text.
type Fault struct {
	// Line and Column count characters from 1.
	Line, Column int
	Err          error
}

func (f *Fault) Error() string { return f.Err.Error() }
func (f *Fault) Unwrap() error { return f.Err }

func (d *document) place(offset int) (line, column int) {
	return PlaceAfter(d.text[:min(max(offset, 0), len(d.text))])
}

// PlaceAfter returns the place of what follows the beginning of a text, as a Fault counts it.
func PlaceAfter(before []byte) (line, column int) {
	return bytes.Count(before, []byte("\n")) + 1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
}

func (d *document) failf(offset int, en, ko string, args ...any) {
	if d.err == nil {
		line, column := d.place(offset)
		d.err = &Fault{line, column, i18n.Errorf(en, ko, args...)}
	}
}

// parse reads the first object, and returns what follows it.
func (d *document) parse() (rest []byte) {
	decoder := json.NewDecoder(bytes.NewReader(d.text))
	token, err := decoder.Token()
	if err == nil && token != json.Delim('{') {
		d.failf(0, "a maze in JSON is an object, which begins with {", "JSON 미로는 {로 시작하는 객체여야 합니다")
	}
	for err == nil && d.err == nil && decoder.More() {
		var length measured
		token, err = decoder.Token()
		if err == nil {
			err = decoder.Decode(&length)
		}
		if name, _ := token.(string); err == nil && slices.Contains(knownFields, name) {
			end := int(decoder.InputOffset())
			if _, twice := d.values[name]; twice {
				d.failf(end-int(length), "%q is given twice", "%q 항목이 두 번 나옵니다", name)
			}
			d.values[name] = span{end - int(length), end}
		}
	}
	if err == nil {
		_, err = decoder.Token()
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		d.failf(len(bytes.TrimRight(d.text, " \t\n")), "the JSON ends too soon: the file seems cut off", "JSON이 도중에 끝납니다. 파일이 잘린 것 같습니다")
	} else if err != nil {
		// Only a scan from the top gives an offset from the top.
		offset := int(decoder.InputOffset())
		if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(d.text, new(measured))); ok {
			offset, err = int(syntax.Offset)-1, syntax
		}
		d.failf(offset, "this is not valid JSON: %v", "올바른 JSON이 아닙니다: %v", err)
	}
	return bytes.TrimSpace(d.text[decoder.InputOffset():])
}

func (d *document) has(name string) bool {
	s, ok := d.values[name]
	return ok && string(d.text[s.from:s.to]) != "null"
}

func (d *document) required(name string) span {
	if !d.has(name) {
		d.failf(0, "%q is missing: a maze in JSON has version, width, height and cells, or else a grid of tiles", "%q 항목이 없습니다. JSON 미로에는 version, width, height, cells가 있거나 타일 격자가 있어야 합니다", name)
	}
	return d.values[name]
}

// optional reads a value, if it is there.
func (d *document) optional(name string, into any, kind string) {
	if s := d.values[name]; d.has(name) && json.Unmarshal(d.text[s.from:s.to], into) != nil {
		d.failf(s.from, "%q must be a %s", "%q 항목은 %s 값이어야 합니다", name, kind)
	}
}

func (d *document) number(name string, s span, least, most int) int {
	text := d.text[s.from:s.to]
	value, err := strconv.Atoi(string(text))
	if err != nil {
		// Some programs write every number with a fraction.
		if whole, fraction, _ := bytes.Cut(text, []byte(".")); len(bytes.Trim(fraction, "0")) == 0 {
			value, err = strconv.Atoi(string(whole))
		}
	}
	if err != nil || value < least || value > most {
		d.failf(s.from, "%q has %s, where a whole number from %d to %d belongs", "%q 항목의 값 %s: %d부터 %d까지의 정수여야 합니다",
			name, i18n.Quote(string(text)), least, most)
		return least
	}
	return value
}

// items yields the spans of an array of numbers, until there is a fault.
func (d *document) items(name string) iter.Seq2[int, span] {
	return func(yield func(int, span) bool) {
		array := d.required(name)
		if d.err == nil && d.text[array.from] != '[' {
			d.failf(array.from, "%q must be an array of numbers", "%q 항목은 숫자의 배열이어야 합니다", name)
		}
		parts := func(char byte) bool { return char == ',' || char <= ' ' }
		for i, at := 0, array.from+1; at < array.to-1 && d.err == nil; at++ {
			if from := at; !parts(d.text[at]) {
				for at < array.to-1 && !parts(d.text[at]) {
					at++
				}
				if !yield(i, span{from, at}) {
					return
				}
				i++
			}
		}
	}
}

// checkLength makes sure that an array has a value a cell.
func (d *document) checkLength(name string, cells int) {
	count := 0
	for range d.items(name) {
		count++
	}
	if count != cells {
		d.failf(d.values[name].from, "%q has %d values, but the board has %d cells", "%q 항목에는 값이 %d개인데 판은 %d칸입니다", name, count, cells)
	}
}

func (d *document) itemOffset(name string, index int) int {
	for i, s := range d.items(name) {
		if i == index {
			return s.from
		}
	}
	return 0
}

package open

import (
	"bufio"
	"bytes"
	"image"
	"io"
	"iter"
	"regexp"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/edgelist"
	"github.com/maze/maze/internal/infile"
)

// A setMember is one maze of a set, not yet read.
type setMember struct {
	infile.Object
	// whole marks text that is in the file as it stands here, from the start of its line.
	whole     bool
	isPicture bool
}

var (
	jsonSet      = regexp.MustCompile(`^\s*(\{|\[\s*[{\]])`)
	titlePattern = regexp.MustCompile(`^[\s#=*-]*(?i:maze|seed|run|미로|시드)[\s#:]*\d`)
	upperFloor   = regexp.MustCompile(`^[2-9]F$`)
)

// members splits a file of many mazes, in constant memory. It ends at its first error. A picture is a set of one.
func (o Options) members(from io.Reader) iter.Seq2[setMember, error] {
	return func(yield func(setMember, error) bool) {
		file := bufio.NewReaderSize(from, 64<<10)
		head, _ := file.Peek(file.Size()) // a failure shows again when the file is read
		switch text := infile.Text(head); {
		case jsonSet.Match(text):
			for object, err := range infile.Objects(file) {
				if !yield(setMember{Object: object}, err) {
					return
				}
			}
		case bytes.IndexByte(text, 0) >= 0 || infile.IsImage(head) || bytes.Contains(text, []byte("<svg")) || bytes.HasPrefix(text, []byte("<?xml")):
			data, err := infile.ReadAll(file)
			yield(setMember{infile.Object{Text: data, Line: 1}, true, true}, err)
		default:
			splitText(infile.Lines(file), newSplitter(text, o.Size), yield)
		}
	}
}

// A splitter says where the mazes of a text begin.
type splitter struct {
	// cells is set for lists of edges. Where those have titles, blank lines mean nothing.
	cells    int
	inTokens bool
	byTitles bool
	numbers  []int
}

func newSplitter(head []byte, size *image.Point) *splitter {
	s := &splitter{inTokens: bytes.Contains(head, []byte(edgelist.FirstToken))}
	if size == nil {
		return s
	}
	if format, _ := codec.DetectText(head, codec.ReadOptions{Size: size}); format.Has(codec.TakesSize) {
		s.cells = size.X * size.Y
		passed := false
		// The head may end within a line.
		for l := range codec.EachLine(head[:bytes.LastIndexByte(head, '\n')+1]) {
			isBody, _ := s.classify(l.Text)
			s.byTitles, passed = s.byTitles || passed && !isBody, passed || isBody
		}
	}
	return s
}

// classify tells a line of a maze from a title, and whether a maze must begin on it.
func (s *splitter) classify(line []byte) (isBody, begins bool) {
	switch {
	case s.inTokens:
		return true, bytes.Contains(line, []byte(edgelist.FirstToken))
	case s.cells > 0:
		// A line with half a maze's passages is a maze.
		s.numbers = edgelist.NumbersOfLine(s.numbers[:0], line)
		return len(s.numbers) > 0 || len(bytes.Trim(line, "0123456789 \t,;")) == 0, len(s.numbers) > max(s.cells, 4)
	}
	return !titlePattern.Match(line), codeAlone.Match(line)
}

// splitText ends a maze at a blank line or a title. Titles stay with the maze that follows them.
func splitText(lines *bufio.Scanner, s *splitter, yield func(setMember, error) bool) {
	member, bodyLines, parted := setMember{whole: true}, 0, false
	for number := 1; lines.Scan(); number++ {
		line := lines.Bytes()
		if blank := len(bytes.Trim(line, " \t,;")) == 0; blank || bytes.HasPrefix(line, []byte("```")) {
			// A row of spaces as wide as a drawing is floor, and a single line before a gap is a title.
			parted = parted || !s.inTokens && !s.byTitles && (s.cells > 0 || bodyLines > 1 && len(line) < 3)
		} else {
			isBody, begins := s.classify(line)
			if bodyLines > 0 && (begins || !isBody || parted && !upperFloor.Match(line)) {
				if !yield(member, nil) {
					return
				}
				member.Text, bodyLines = nil, 0
			}
			if parted = false; isBody {
				bodyLines++
			} else if !bytes.ContainsAny(line, ",;\t") {
				line = nil // a title is expected here, and needs no notice
			}
			if len(member.Text) == 0 {
				member.Line = number
			}
		}
		if member.Line > 0 {
			member.Text = append(append(member.Text, line...), '\n')
		}
		if len(member.Text) > infile.MaxBytes {
			yield(member, infile.ErrTooLarge)
			return
		}
	}
	if err := lines.Err(); err != nil || bodyLines > 0 || len(member.Text) > 0 && len(s.numbers) == 0 && member.Line == 1 {
		yield(member, err)
	}
}

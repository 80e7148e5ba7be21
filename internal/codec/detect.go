package codec

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/maze/maze/internal/i18n"
)

// A Sniffer tests whether a file is of its format. The first that matches, by Rank and then by the format's Order, decides.
type Sniffer struct {
	Rank  Rank
	Match func(Sample) bool
	// Refusal is set for a file that can be told but not read.
	Refusal error

	format *Format
}

// A Rank is the kind of evidence that a Sniffer goes by, the surest first.
type Rank int

// The ranks. The first two see a file's bytes, and the others its plain text.
const (
	ByMagicNumber Rank = iota
	ByLength
	BySignature  // how the text begins
	ByHeader     // a row of names, or rows that check each other
	ByFirstLines // any one of Sample.Lines, since the maze may stand under a title
	ByMajority   // most of Sample.Lines
	ByDefault
)

// A Sample is a file as sniffers see it.
type Sample struct {
	// Data is all of it, and Head its first HeadBytes.
	Data, Head []byte
	// Lines are the first lines of a text, each cut to SampleBytes.
	Lines []Line
	// Wall is ReadOptions.Wall.
	Wall string
	// Sized is set if ReadOptions.Size is.
	Sized bool
}

// HeadBytes is how far into a text a format's signature is looked for.
const HeadBytes = 1024

// Begins reports whether the text begins with a prefix, after any white space.
func (s Sample) Begins(prefix string) bool {
	return bytes.HasPrefix(bytes.TrimSpace(s.Head), []byte(prefix))
}

// HasElement reports whether the text is XML with an element of that name in its Head.
func (s Sample) HasElement(name string) bool {
	return s.Begins("<") && bytes.Contains(s.Head, []byte("<"+name))
}

// sniffers begins with those for the files that no format claims.
var sniffers = []Sniffer{
	{
		Rank: ByHeader, Match: func(s Sample) bool { return s.HasElement("svg") }, format: &Format{},
		Refusal: i18n.Errorf("SVG cannot be read here: save it as PNG, or give it to the command line or the page",
			"여기서는 SVG를 읽을 수 없습니다. PNG로 저장하거나 명령줄, 페이지에서 여세요"),
	}, {
		Rank: ByHeader, Match: func(s Sample) bool { return s.Begins("<?xml") || s.Begins("%PDF-") }, format: &Format{},
		Refusal: i18n.Errorf("XML and PDF cannot be read: use the maze's code, its JSON or a PNG",
			"XML과 PDF는 읽을 수 없습니다. 미로 코드나 JSON, PNG를 쓰세요"),
	},
}

func sortSniffers() {
	slices.SortStableFunc(sniffers, func(a, b Sniffer) int { return cmp.Or(cmp.Compare(a.Rank, b.Rank), a.format.Order-b.format.Order) })
}

// sniff tries the ranks from first to last, and returns nil if nothing matches.
func sniff(sample Sample, first, last Rank) (*Format, error) {
	sample.Head = sample.Data[:min(len(sample.Data), HeadBytes)]
	for _, s := range sniffers {
		if first <= s.Rank && s.Rank <= last && s.Match(sample) {
			return s.format, s.Refusal
		}
	}
	return nil, nil
}

// DetectText tells the format of a plain text. With no error there is one, since some format matches ByDefault.
func DetectText(text []byte, options ReadOptions) (*Format, error) {
	const mostLines = 40
	sample := Sample{Data: text, Wall: options.Wall, Sized: options.Size != nil}
	for l := range EachLine(text) {
		l.Text = l.Text[:min(len(l.Text), SampleBytes)]
		if sample.Lines = append(sample.Lines, l); len(sample.Lines) == mostLines {
			break
		}
	}
	return sniff(sample, BySignature, ByDefault)
}

package svgimage

import "github.com/maze/maze/internal/i18n"

// What each kind of work costs, in about nanoseconds. What allocates costs at
// least four a byte, so that a small file cannot take a gigabyte either.
const (
	costOfElement       = 1000 // to parse one, or to visit it
	costOfByte          = 40   // of an attribute or a style, each time that it is parsed
	costOfLookUp        = 20   // a selector against an element, or a declaration or an ancestor in the cascade
	costOfEdge          = 200
	costOfCrossing      = 6         // an edge and a row of samples
	costOfSample        = 1.0 / 128 // to pass over one in a box
	costOfPixel         = 8
	costOfGradientPixel = 60
	costOfNewLayerPixel = 16
)

const (
	// baseWork is a few seconds, and fills the largest canvas four times.
	baseWork = 3e9
	// workPerByte lets a large file be drawn: our own largest mazes need about half of it.
	workPerByte = 1000
	// mostWork is what the largest of those needs in all, with 2^22 cells.
	mostWork = 6e10
	// mostEdges are held at once, for one fill or stroke: 512 MiB.
	mostEdges = 1 << 24
	// deepest bounds recursion, through nesting or references.
	deepest = 256
)

var errIntricate = i18n.Errorf("the SVG is too intricate to draw: save it as PNG", "SVG가 너무 복잡해서 그릴 수 없습니다. PNG로 저장하세요")

// A budget counts all the work of one picture, and holds its first error. Every loop that
// a file can prolong spends from it, and so stops at any error.
type budget struct {
	left float64
	err  error
}

func newBudget(fileSize int) *budget {
	return &budget{left: min(mostWork, baseWork+workPerByte*float64(fileSize))}
}

// spend reports whether the work may go on.
func (b *budget) spend(cost float64, count int) bool {
	if b.left -= cost * float64(count); !(b.left >= 0) {
		b.fail(errIntricate)
	}
	return b.err == nil
}

func (b *budget) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// refuse names a part of the file, as it is written there.
func (b *budget) refuse(part string) {
	b.fail(i18n.Errorf("the SVG has %s, which cannot be drawn: save it as PNG", "SVG에 있는 %s은(는) 그릴 수 없습니다. PNG로 저장하세요", i18n.Quote(part)))
}

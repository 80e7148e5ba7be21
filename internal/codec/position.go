package codec

import (
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/mazejson"
)

// A ParseError is a fault at one place in a file.
type ParseError struct {
	// Line and Column count from 1, in characters; in an image, in pixels, and
	// in a Tiled map, in tiles.
	Line, Column int
	// Err says what is wrong there.
	Err error
}

func (e *ParseError) Error() string { return e.Unwrap().Error() }

// Unwrap returns Err with the place put before it.
func (e *ParseError) Unwrap() error {
	return i18n.Errorf("line %d, column %d: %v", "%d번째 줄 %d번째 칸: %v", e.Line, e.Column, e.Err)
}

// A Position is a line and a column, from 1.
type Position struct{ Line, Column int }

// Errorf returns a ParseError at the position.
func (p Position) Errorf(en, ko string, args ...any) error {
	return p.Wrap(i18n.Errorf(en, ko, args...))
}

// Wrap is Errorf for an error that exists.
func (p Position) Wrap(err error) error { return &ParseError{p.Line, p.Column, err} }

// PositionAfter returns where the text that follows before begins.
func PositionAfter(before []byte) (at Position) {
	at.Line, at.Column = mazejson.PlaceAfter(before)
	return at
}

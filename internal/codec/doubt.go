package codec

import (
	"errors"

	"github.com/maze/maze/internal/grid"
)

// A Doubt is the error for a file that can be read in several ways, or whose reading could not be confirmed.
type Doubt struct {
	// Err says what was seen, and which option settles it.
	Err error
	// Guess is the likeliest maze. Read fills it in.
	Guess *grid.Sealed
	// OnlyEnds is set if the walls of Guess are sure.
	OnlyEnds bool
}

func (d *Doubt) Error() string { return d.Err.Error() }
func (d *Doubt) Unwrap() error { return d.Err }

// DoubtEnds makes Read fail with a Doubt about the ends of the maze that the reader goes on to return.
func (r *Reader) DoubtEnds(why error) {
	if r.Report.Doubt == nil {
		r.Report.Doubt = &Doubt{Err: why, OnlyEnds: true}
	}
}

// DoubtWalls is DoubtEnds for the walls, and comes before it.
func (r *Reader) DoubtWalls(why error) {
	if r.Report.Doubt == nil || r.Report.Doubt.OnlyEnds {
		r.Report.Doubt = &Doubt{Err: why}
	}
}

// SureWalls returns the guess of an error that doubts only the ends, or else nil.
func SureWalls(err error) *grid.Sealed {
	if doubt, found := errors.AsType[*Doubt](err); found && doubt.OnlyEnds {
		return doubt.Guess
	}
	return nil
}

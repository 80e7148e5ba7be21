package book

import (
	"slices"

	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// pictureShares are the sizes that the pictures at the ends may shrink to, for the sake of the maze.
var pictureShares = []float64{1, 0.82, 0.65}

// An annotated picture is a maze with its callouts, fitted into an area together.
type annotated struct {
	picture
	callouts [2]callout
	text     print.Style
	// span is the larger of the maze's shares of the area's width and height, or 0 if a tag has left its opening.
	span float64
}

// annotate shrinks a maze until its callouts fit into the area too, though not below a pencil's
// width. It shrinks the pictures while the maze is small, and gives up first one tag and then both.
func (s calloutStyle) annotate(f *figure.Figure, area print.Box, with look) annotated {
	openings, fullSize := f.Openings(), s.pictureSize
	for _, fallback := range [][2]bool{{false, false}, {false, true}, {true, false}, {true, true}} {
		var best annotated
		for _, share := range pictureShares {
			s.pictureSize = share * fullSize
			found := s.largest(placeTurned(f, area, with, false), openings, area, fallback)
			if with.turns(f) {
				if turned := s.largest(placeTurned(f, area, with, true), openings, area, fallback); turned.Scale > 1.05*found.Scale {
					found = turned
				}
			}
			if found.Scale > 1.02*best.Scale {
				best = found
			}
			if best.span >= choose.LeastSpan || fullSize == 0 {
				break
			}
		}
		if best.Figure != nil {
			if fallback != [2]bool{} {
				best.span = 0
			}
			return best
		}
	}
	return annotated{picture: place(f, area, with)}
}

// largest returns the zero value if the callouts fit at no scale.
func (s calloutStyle) largest(p picture, openings [2]figure.Opening, area print.Box, fallback [2]bool) annotated {
	const steps = 48
	least := 0.4 * p.Scale
	if !s.isSample {
		least = max(least, print.LeastPitch(p.Features))
	}
	if p.Scale < least && p.look.pitch(p.Figure, area) > 1.05*p.Scale {
		return annotated{}
	}
	for step := 0.0; step <= steps; step++ {
		if found, fits := s.fit(p.scaled(p.Scale+min(least-p.Scale, 0)*step/steps, area.Centre()), openings, area, fallback); fits {
			return found
		}
	}
	return annotated{}
}

func (s calloutStyle) fit(p picture, openings [2]figure.Opening, area print.Box, fallback [2]bool) (annotated, bool) {
	goals := s.choices(p, 1, p.opening(openings[1]), fallback[1])
	for _, start := range s.choices(p, 0, p.opening(openings[0]), fallback[0]) {
		for _, goal := range goals {
			all, goalParts := p.inked(), goal.parts()
			clash := false
			for _, part := range start.parts() {
				all, clash = all.Union(part), clash || slices.ContainsFunc(goalParts, part.Overlaps)
			}
			for _, part := range goalParts {
				all = all.Union(part)
			}
			unnamed := !s.wordless && (start.parts() == nil || goalParts == nil)
			if clash || unnamed && fallback != [2]bool{true, true} || all.Width() > area.Width()+1e-6 || all.Height() > area.Height()+1e-6 {
				continue
			}
			// The maze stays in the middle unless its callouts would then stick out.
			shift := print.Pt(max(area.Left-all.Left, 0)+min(area.Right-all.Right, 0), max(area.Top-all.Top, 0)+min(area.Bottom-all.Bottom, 0))
			p.Box = p.Box.Moved(shift)
			span := max(p.Box.Width()/area.Width(), p.Box.Height()/area.Height())
			return annotated{p, [2]callout{start.moved(shift), goal.moved(shift)}, s.Bold(s.size, black), span}, true
		}
	}
	return annotated{}, false
}

// draw leaves out the mark of an end at which a picture stands.
func (p annotated) draw(c print.Canvas, route []grid.Edge) {
	p.picture.draw(c, route, func(end int) bool {
		return end < len(p.callouts) && p.callouts[end].picture != nil && p.callouts[end].word == ""
	})
	for end, s := range p.callouts {
		if s.arrow != nil {
			c.Fill(s.arrow, endInks[end])
		}
		if s.picture != nil {
			s.picture.Draw(c, print.Contain(s.picture, s.frame))
		}
		if p.text.Ink = endInks[end]; s.word != "" {
			p.text.Write(c, s.word, print.Pt(s.tag.Centre().X, p.text.Baseline(s.tag.Centre().Y)), print.Centred)
		}
	}
}

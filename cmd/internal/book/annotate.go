package book

import (
	"slices"

	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// The pictures at the ends may shrink to these shares of their size, so that the maze fits.
var pictureShares = []float64{1, 0.82, 0.65}

// Large ones may shrink further, to this many points, so that it fills the page.
const leastLargePicture = 26

// An annotated picture is a maze with its callouts, fitted into an area together.
type annotated struct {
	picture
	callouts [2]callout
	text     print.Style
	// span is the larger of the maze's shares of the area's width and height, or 0 if a tag has left its opening.
	span float64
	// fills marks a maze that spans the width, or the height that its callouts leave it.
	fills bool
}

// annotate shrinks a maze until its callouts fit into the area too, though not below a pencil's
// width. It shrinks the pictures while the maze is small, and if it stays so gives up first one tag and then both.
func (s calloutStyle) annotate(f *figure.Figure, area print.Box, with look) annotated {
	openings, fullSize := f.Openings(), s.pictureSize
	for _, sign := range f.Signs(black) {
		if label, ok := sign.Form.(figure.Label); ok {
			s.labels = append(s.labels, label)
		}
	}
	var small annotated
	for _, fallback := range [][2]bool{{false, false}, {false, true}, {true, false}, {true, true}} {
		var best annotated
		for _, share := range append(slices.Clone(pictureShares), min(max(leastLargePicture/fullSize, 0.45), slices.Min(pictureShares))) {
			s.pictureSize = share * fullSize
			found := s.largest(placeTurned(f, area, with, false), openings, area, fallback)
			// What may be two lines of text stays upright if it can.
			if width, height := f.Size(); with.turns(f) && (found.Figure == nil || !s.isWord(f.Board) || width > 2.6*height) {
				if turned := s.largest(placeTurned(f, area, with, true), openings, area, fallback); turned.Scale > 1.05*found.Scale {
					found = turned
				}
			}
			if found.Scale > 1.02*best.Scale && (share >= slices.Min(pictureShares) || found.fills && !best.fills) {
				if best = found; share < slices.Min(pictureShares) {
					// Ends that leave room for larger pictures are better.
					best.span = min(best.span, 0.99*choose.LeastSpan)
				}
			}
			if best.span >= choose.LeastSpan || fullSize == 0 {
				break
			}
		}
		if fallback != [2]bool{} {
			best.span = 0
		}
		if best.fills || best.Figure != nil && s.isSample {
			return best
		} else if small.Figure == nil {
			small = best
		}
	}
	if small.Figure != nil {
		return small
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
			left := area.Height() - (all.Height() - p.inked().Height())
			fills := p.inked().Width() >= choose.LeastSpan*area.Width() || p.inked().Height() >= choose.LeastSpan*left
			return annotated{p, [2]callout{start.moved(shift), goal.moved(shift)}, s.Bold(s.size, black), span, fills}, true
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
			// Its finest lines are drawn wider than they are.
			s.picture.Draw(c, print.Contain(s.picture, s.frame.Inset(print.ThinnestLine/2, print.ThinnestLine/2, print.ThinnestLine/2)))
		}
		if p.text.Ink = endInks[end]; s.word != "" {
			p.text.Write(c, s.word, print.Pt(s.tag.Centre().X, p.text.Baseline(s.tag.Centre().Y)), print.Centred)
		}
	}
}

package book

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book/choose"
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/progress"
)

// A layout gives the first card of some options' pages, over a legend.
type layout func(o Options, on paper, l legend) card

// request asks for the puzzles of checked options.
func (d design) request(o Options, on paper, first layout) choose.Request {
	r := choose.Request{
		Audience: d.audience, Count: o.Count, Levels: o.Levels, Base: o.Base, Given: o.Given, Shapes: o.Shapes, Masks: o.Masks, Word: o.Word,
		Series: d.theme.Title.En, Suited: d.suited, Where: where(o, on), Crowded: o.PerPage > 1, LevelsOption: option("Levels"),
		Page: func(features grid.Features, choosesEnds bool) choose.Page {
			return first(o, on, legendFor(features, o.Base.Reveal != nil)).page(features, choosesEnds)
		},
	}
	for n := 0; o.MixesMasks && n < cmp.Or(len(d.theme.Stories), len(choose.MixedMasks())); n++ {
		// A heart suits a story that names no outline.
		r.Masks = append(r.Masks, cmp.Or(d.suited(n), choose.MixedMasks()[0]))
	}
	return r
}

func where(o Options, on paper) i18n.Text {
	if o.PerPage < 2 {
		return i18n.Textf("on %s paper", "%s 용지에서는", on.name)
	}
	return i18n.Textf("on %s paper at %d a page", "%s 용지 한 쪽에 %d문제를 넣으면", on.name, o.PerPage)
}

// puzzles returns those that checked options give or ask for. If they do not fit, it says on which pages they would.
func (d design) puzzles(ctx context.Context, o Options, on paper, first layout, alike bool) (puzzles []choose.Puzzle, err error) {
	what := i18n.Text{En: "such mazes are", Ko: "이런 미로의"}
	request := func(o Options, on paper) choose.Request {
		r := d.request(o, on, first)
		r.Alike = alike
		return r
	}
	fits := func(o Options, on paper) bool {
		return !errors.Is(choose.Check(ctx, request(o, on)), choose.NoRoom{}) && ctx.Err() == nil
	}
	if o.Puzzles == nil {
		if puzzles, err = choose.Select(ctx, request(o, on)); !errors.Is(err, choose.NoRoom{}) {
			return puzzles, err
		} else if o.Base.Width != 0 {
			what = i18n.Textf("size %dx%d is", "크기 %dx%d의", o.Base.Width, cmp.Or(o.Base.Height, o.Base.Width))
		}
	} else {
		tooFine := func(o Options, on paper) int {
			return slices.IndexFunc(o.Puzzles, func(m *maze.Maze) bool { return !first(o, on, legendOf(boardOf(m))).holds(figure.New(boardOf(m)), 0) })
		}
		index := tooFine(o, on)
		if index < 0 {
			return measure(ctx, o.Puzzles)
		}
		what, fits = i18n.Textf("maze %d is", "%d번 미로의", 1+index), func(o Options, on paper) bool { return tooFine(o, on) < 0 }
	}
	problem := i18n.Textf("%v too fine for a pencil %v", "%[2]v %[1]v 길이 연필로 풀기에 너무 좁습니다", what, where(o, on))
	for _, perPage := range []int{4, 2, 1} {
		if fewer := o; perPage < o.PerPage {
			if fewer.PerPage = perPage; fits(fewer, on) {
				return nil, blame("PerPage", i18n.Errorf("%v: choose %v", "%v. 이렇게 바꾸세요: %v", problem, option("PerPage").With(perPage)))
			}
		}
	}
	o.PerPage = 1
	if larger := slices.DeleteFunc([]paper{a4, letter}, func(p paper) bool { return p == on || !fits(o, p) }); len(larger) > 0 {
		return nil, blame("Paper", i18n.Errorf("%v: choose %v, with one maze a page", "%v. 한 쪽에 미로를 하나씩 넣고 이렇게 바꾸세요: %v", problem, option("Paper").With(larger[0].name)))
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	field := "Mask"
	if o.Word != nil {
		field = "Name"
	}
	return nil, blame(field, i18n.Errorf("%v, and on any other: choose a smaller size, a simpler outline or a shorter text, or fewer rooms, keys or floors",
		"%v. 다른 용지에서도 마찬가지이니 크기를 줄이거나, 윤곽과 글자를 단순하게 하거나, 방·열쇠·층을 줄이세요", problem))
}

func measure(ctx context.Context, mazes []*maze.Maze) (puzzles []choose.Puzzle, err error) {
	for i, m := range mazes {
		if err := progress.Report(ctx, i, len(mazes)); err != nil {
			return nil, err
		} else if m.Solve() == nil {
			return nil, blame("Puzzles", i18n.Errorf("maze %d has no route from its start to its goal: mend it, or leave it out", "%d번 미로에는 출발에서 도착까지 가는 길이 없습니다. 고치거나 빼세요", i+1))
		}
		puzzles = append(puzzles, choose.PuzzleOf(m))
	}
	return puzzles, nil
}

// CheckPrintable refuses, before it is carved, a maze that no paper of a book could hold.
func CheckPrintable(spec maze.Spec) error {
	if most := int(a4.height / print.PencilWidth); spec.Width*spec.Height > 2*most*most {
		return i18n.Errorf("a maze of %dx%d is too fine for a pencil on any paper: leave it out", "%dx%d 미로는 어떤 용지에서도 길이 연필로 풀기에 너무 좁습니다. 빼세요", spec.Width, spec.Height)
	}
	return nil
}

package batch

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"path/filepath"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/console"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/safefile"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
)

// A maze of more cells than this is streamed, not encoded ahead in memory.
const maxEncodedAhead = 1 << 18

// A Run is one "maze new": one maze, or those of many seeds.
type Run struct {
	Writer
	Base maze.Spec
	// Seeded marks a seed that the user gave.
	Seeded bool
	// Level, unless 0, is what FindLevel searches for from each seed.
	Level     int
	FindLevel func(context.Context, maze.Spec) (maze.Spec, error)

	Count int
	// Counted marks a count that the user gave, and so must get.
	Counted          bool
	Unique, Solution bool
	SolutionPath     string
	MinLength        int
	// Shares and SeedRange are --split and --seeds as they were typed.
	Shares, SeedRange string

	seeds Seeds
	// answers is set where the solutions share one PDF.
	answers *Writer
}

// Make writes the mazes. It must follow Check.
func (r *Run) Make(ctx context.Context) error {
	if r.makesMany() || r.numbered() || r.SolutionPath != "" || r.isSet() {
		return r.run(ctx)
	}
	return r.single(ctx)
}

// Check refuses all that it can before any work is done.
func (r *Run) Check() (err error) {
	r.names = Names{Count: r.Count, Counted: r.Counted || r.SeedRange != ""}
	if err := r.checkSet(); err != nil {
		return err
	}
	if r.SeedRange == "" {
		r.seeds = SeedsFrom(r.Base.Seed)
	}
	most, t := r.mostMazes(), r.Target
	if r.Count < 1 || r.Count > most {
		return i18n.Errorf("--count %d is not allowed: give 1 to %d", "--count %d: 1부터 %d까지입니다", r.Count, most)
	}
	if r.Target.Options.Sheet.Numbered = r.sharesPDF(); r.Count > 1 {
		err = r.checkHoldsMany()
	}
	if err == nil && r.SolutionPath != "" {
		err = r.checkSolutionPath()
	}
	if err := cmp.Or(err, t.CheckShape(r.Base.Shape), t.CheckFeatures(r.Base)); err != nil {
		return err
	}
	if r.Level == 0 {
		err = t.CheckRecipe(r.Base, t.Options)
	}
	for part := range r.split.Parts() {
		err = cmp.Or(err, r.CheckWritable(r.name(t.Path, part, 1, r.Base.Seed), r.name(r.SolutionPath, part, 1, r.Base.Seed)))
	}
	return err
}

func (r *Run) firstName(pattern string) string { return r.name(pattern, 0, 1, r.Base.Seed) }

func (r *Run) checkSolutionPath() error {
	switch first := r.firstName(r.SolutionPath); {
	case console.IsStdout(r.SolutionPath) || r.SameOutput(first, r.firstName(r.Target.Path)):
		return i18n.Errorf("--solution-file needs a file of its own", "--solution-file에는 미로와 다른 파일 이름을 주세요")
	case filepath.Ext(first) != filepath.Ext(r.Target.Path) && filepath.Ext(first) != r.Target.Extension():
		return i18n.Errorf("--solution-file is in the maze's format, so end its name in %s",
			"--solution-file은 미로와 같은 형식으로 저장됩니다. 확장자를 맞추세요 (%s)", r.Target.Extension())
	case r.Count > 1 && !r.names.Numbered(r.SolutionPath) && !r.Target.Has(export.Printed):
		return i18n.Errorf("--solution-file needs {n} in its name, to number the files", "--solution-file의 이름에 파일 번호 자리인 {n}을 넣으세요")
	}
	return r.Target.Needs("solution-file", codec.ShowsRoute)
}

func (r *Run) spec(ctx context.Context, index int) (maze.Spec, error) {
	spec := r.Base
	spec.Seed = r.seeds.At(index)
	if r.Level != 0 {
		return r.FindLevel(ctx, spec)
	}
	return spec, nil
}

func (r *Run) route(m *maze.Maze) []int {
	if r.Solution {
		return m.Solve()
	}
	return nil
}

// A made maze is what a worker hands on.
type made struct {
	*maze.Maze
	part int
	// encoded and answer are its files, or nil if they are to be streamed.
	encoded, answer []byte
}

// choose makes the maze of an index, and finds its part or turns it down.
func (r *Run) choose(ctx context.Context, index int) (m *maze.Maze, item made, err error) {
	spec, err := r.spec(ctx, index)
	if err != nil {
		return nil, item, err
	}
	if m, err = params.Generate(ctx, spec); err != nil {
		return nil, item, err
	}
	if r.MinLength > 0 && len(m.Solve()) < r.MinLength {
		return m, item, ErrSkip
	}
	return m, made{Maze: m, part: r.split.PartOf(m)}, nil
}

func (r *Run) make(ctx context.Context, index int, scratch *bytes.Buffer) (m *maze.Maze, item made, err error) {
	if m, item, err = r.choose(ctx, index); err != nil || m.Len() > maxEncodedAhead || r.Target.Has(export.Printed) && (r.streams != nil || r.answers != nil) {
		return m, item, err
	}
	encode := func(route []int, alone bool) ([]byte, error) {
		from := scratch.Len()
		err := r.encode(ctx, scratch, item.Maze, route, alone)
		return scratch.Bytes()[from:], err
	}
	item.encoded, err = encode(r.route(item.Maze), r.streams == nil)
	if err == nil && r.SolutionPath != "" {
		item.answer, err = encode(item.Solve(), true)
	}
	return m, item, err
}

func (r *Run) run(ctx context.Context) error {
	var shut int
	var first *maze.Maze
	var failed params.Skips
	if r.makesMany() {
		if err := r.checkLeftovers(ctx); err != nil {
			return err
		}
	}
	tellSlowWalk(r.Console, r.Base, r.Count)
	barCtx, stop := ctx, func() {}
	if !console.IsStdout(r.Target.Path) || !console.IsTerminal(r.Stdout) {
		barCtx, stop = r.ShowProgress(ctx, i18n.Text{En: "making mazes", Ko: "미로 만드는 중"})
	}
	all := func(ctx context.Context) error {
		return r.openBoth(ctx, func() (err error) {
			failed, err = r.job().Each(barCtx, func(item made) error {
				if r.Target.ShutEnds(item.Maze) != nil {
					shut++
				}
				first = cmp.Or(first, item.Maze)
				return r.deliver(ctx, item)
			})
			if err == nil && first == nil {
				return r.errTooFew(failed)
			}
			return err
		})
	}
	var err error
	if r.isSet() || r.sharesPDF() {
		err = safefile.Together(ctx, all)
	} else {
		err = all(ctx)
	}
	stop()
	if err == nil {
		err = r.finish(ctx)
	} else if !r.isSet() {
		r.tellEnds() // of the files that stay
	}
	if err != nil {
		return err
	}
	if shut > 0 {
		r.Tell(i18n.Textf("In %d of the mazes an end does not lie by the outer wall, and got no gap.", "미로 %d개는 출발이나 도착이 바깥 벽에 닿아 있지 않아 그곳에 틈을 내지 않았습니다.", shut))
	}
	return r.conclude(first, failed)
}

// sharesPDF reports whether several sheets go into one file. A class must then get no maze twice.
func (r *Run) sharesPDF() bool {
	return r.Target.Has(export.Printed) && r.Count > 1 && (!r.numbered() || r.SolutionPath != "" && !r.names.Numbered(r.SolutionPath))
}

// openBoth is open for the mazes, and for their solutions if those share a file.
func (r *Run) openBoth(ctx context.Context, fill func() error) error {
	return r.open(ctx, r.describe, func() error {
		if !r.sharesPDF() || r.SolutionPath == "" || r.names.Numbered(r.SolutionPath) {
			return fill()
		}
		r.answers = &Writer{Console: r.Console, Target: r.Target, names: r.names, split: r.split, taken: r.taken}
		r.answers.Target.Path = r.SolutionPath
		return r.answers.open(ctx, r.describe, fill)
	})
}

func (r *Run) conclude(first *maze.Maze, failed params.Skips) error {
	TellIslands(r.Console, first)
	if failed.Skipped > 0 {
		r.Tell(failed.Notice())
	}
	r.tellSplit()
	switch spec, _ := first.Spec(); {
	case r.Count == 1:
		r.tellCode(spec)
	case r.Level != 0:
		r.Tell(i18n.Textf("First maze code: %s", "첫 미로 코드: %s", first.Code()))
	case !r.Seeded:
		r.Tell(i18n.Textf("--seed %d makes these mazes again. First maze code: %s", "--seed %d 옵션으로 같은 미로들을 다시 만들 수 있습니다. 첫 미로 코드: %s", r.Base.Seed, first.Code()))
	}
	if r.total() == r.Count || !r.Counted && r.triedAll(failed) {
		return nil
	}
	return r.errTooFew(failed)
}

func (r *Run) job() Job[made] {
	job := Job[made]{
		Count: r.Count, Seeds: r.seeds.Len, Unique: r.Unique || r.sharesPDF() && r.SeedRange == "", Picky: r.MinLength > 0, SkipsFailures: r.makesMany(),
		Make: r.make,
	}
	// A level's search makes many mazes, of a size that may not be known yet.
	const searchedCells = 1 << 14
	if job.Cells, _ = params.CountCells(r.Base); r.Level != 0 {
		job.Cells = max(job.Cells, searchedCells)
	}
	job.Bulky = r.Target.Has(export.Styled) || r.Target.Has(codec.Binary) && !r.Target.Has(export.Arrays)
	return job
}

// deliver writes the next maze, and its solution if that has a file.
func (r *Run) deliver(ctx context.Context, item made) error {
	content := func(encoded []byte, route func(*maze.Maze) []int, alone bool) func(io.Writer) error {
		return func(w io.Writer) error {
			if encoded == nil {
				return r.encode(ctx, w, item.Maze, route(item.Maze), alone)
			}
			_, err := w.Write(encoded)
			return err
		}
	}
	if r.answers != nil {
		if err := r.answers.put(ctx, item.part, item.Maze, content(nil, (*maze.Maze).Solve, false)); err != nil {
			return err
		}
	} else if r.SolutionPath != "" {
		spec, _ := item.Spec()
		path := r.name(r.SolutionPath, item.part, r.total()+1, spec.Seed)
		if err := r.toFile(ctx, path, content(item.answer, (*maze.Maze).Solve, true)); err != nil {
			return err
		}
	}
	return r.put(ctx, item.part, item.Maze, content(item.encoded, r.route, r.streams == nil))
}

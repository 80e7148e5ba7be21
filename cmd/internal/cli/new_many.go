package cli

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/cmd/internal/safefile"
	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// A maze of more cells than this is streamed, not encoded ahead in memory.
const maxEncodedAhead = 1 << 18

// A maker is one run of "maze new": one maze, or those of many seeds.
type maker struct {
	shelf
	recipe           *recipeFlags
	level            *levelFlag
	count            int
	unique, solution bool
	solutionPath     string
	minLength        int
	shares           string
	seedRange        string
	// counted marks a count that the user gave, and so must get.
	counted bool

	base  maze.Spec
	seeds batch.Seeds
}

func (b *maker) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.IntVar(&b.count, "count", 1, b.say(
		"make `N` mazes: the seed's own, then others that follow from it; in -o, {n} numbers the files and {seed} names them",
		"만들 `개수`. 첫 미로는 시드 그대로, 나머지는 그 시드에서 뽑은 시드로 만듭니다. -o의 {n}에는 번호가, {seed}에는 시드가 들어갑니다"))
	flags.StringVar(&b.seedRange, "seeds", "", b.say(
		"make the mazes of the seeds `A-B` in turn, in place of --seed; --count stops it early",
		"--seed 대신 시드 `A-B`의 미로를 차례로 만듭니다. --count를 주면 그 개수에서 멈춥니다"))
	flags.BoolVar(&b.unique, "unique", false, b.say("skip the seeds that repeat a maze", "같은 미로가 또 나오는 시드는 건너뜁니다"))
	flags.StringVar(&b.solutionPath, "solution-file", "", b.say(
		"also write each maze with its solution to this `file`", "정답 길을 표시한 미로도 이 `파일`에 저장합니다"))
	b.addSetFlags(flags)
	group(command, b.say("Many mazes", "여러 개 만들기"))
}

func (b *maker) readRecipe() (err error) {
	several := len(b.recipe.algorithms()) > 1 || b.recipe.text("algo") == "all"
	switch {
	case several && !b.target.Has(export.NeedsRecipe):
		return i18n.Errorf("several algorithms can only carve side by side in a GIF: choose one, or add -o carve.gif",
			"여러 알고리즘을 나란히 보여 주는 것은 GIF에서만 됩니다. 하나만 고르거나 -o carve.gif를 더하세요")
	case several && b.level.given():
		return i18n.Errorf("--level fits a maze to one algorithm: give one, or leave --level out",
			"--level은 알고리즘 하나에 맞춰 미로를 찾습니다. 하나만 고르거나 --level을 빼세요")
	case several:
		b.base, err = b.recipe.spec(sideBySideAcross, sideBySideDown)
		algorithms := b.recipe.algorithmsFor(b.base)
		b.base.Algorithm, b.target.options.Algorithms = algorithms[0], algorithms
		// The base is a recipe in its own right, with a code, so its algorithm must be one that takes its settings.
		for _, field := range slices.Backward(recipe.Fields) {
			if field.IsSet((*recipe.Spec)(&b.base)) && slices.Contains(algorithms, field.Algorithm()) {
				b.base.Algorithm = field.Algorithm()
			}
		}
	case b.level.given():
		b.base, err = b.recipe.openSpec()
		return err
	case b.target.options.Sheet.IsWorksheet():
		b.base, err = b.recipe.specFor(b.target.options.Sheet)
	case !grid.TraitsOf(b.recipe.text("shape")).Square:
		b.base, err = b.recipe.spec(picturedAcross, picturedDown)
	default:
		b.base, err = b.recipe.spec(defaultAcross, defaultDown)
	}
	if err != nil {
		return err
	}
	return b.base.Validate()
}

// check refuses all that it can before any work is done.
func (b *maker) check() (err error) {
	if err := b.readRecipe(); err != nil {
		return err
	}
	if err := b.checkSet(); err != nil {
		return err
	}
	if b.seedRange == "" {
		b.seeds = batch.SeedsFrom(b.base.Seed)
	}
	most, t := b.mostMazes(), b.target
	if b.count < 1 || b.count > most {
		return i18n.Errorf("--count %d is not allowed: give 1 to %d", "--count %d: 1부터 %d까지입니다", b.count, most)
	}
	if b.count > 1 {
		err = b.checkHoldsMany()
	}
	if err == nil && b.solutionPath != "" {
		err = b.checkSolutionPath()
	}
	if err := cmp.Or(err, t.checkShape(b.base.Shape), t.CheckFeatures(b.base)); err != nil {
		return err
	}
	if !b.level.given() {
		err = t.CheckRecipe(b.base, t.options)
	}
	for part := range b.split.Parts() {
		err = cmp.Or(err, b.checkWritable(b.name(t.path, part, 1, b.base.Seed), b.name(b.solutionPath, part, 1, b.base.Seed)))
	}
	return err
}

func (b *maker) firstName(pattern string) string { return b.name(pattern, 0, 1, b.base.Seed) }

func (b *maker) checkSolutionPath() error {
	switch first := b.firstName(b.solutionPath); {
	case isStdout(b.solutionPath) || b.sameOutput(first, b.firstName(b.target.path)):
		return i18n.Errorf("--solution-file needs a file of its own", "--solution-file에는 미로와 다른 파일 이름을 주세요")
	case filepath.Ext(first) != filepath.Ext(b.target.path) && filepath.Ext(first) != b.target.Extension():
		return i18n.Errorf("--solution-file is in the maze's format, so end its name in %s",
			"--solution-file은 미로와 같은 형식으로 저장됩니다. 확장자를 맞추세요 (%s)", b.target.Extension())
	case b.count > 1 && !b.names.Numbered(b.solutionPath):
		return i18n.Errorf("--solution-file needs {n} in its name, to number the files", "--solution-file의 이름에 파일 번호 자리인 {n}을 넣으세요")
	}
	return b.target.needs("solution-file", codec.ShowsRoute)
}

func (b *maker) spec(ctx context.Context, index int) (maze.Spec, error) {
	spec := b.base
	spec.Seed = b.seeds.At(index)
	if b.level.given() && b.target.options.Sheet.IsWorksheet() {
		return b.level.find(ctx, spec, sheetAcross, sheetDown)
	} else if b.level.given() {
		return b.level.find(ctx, spec, defaultAcross, defaultDown)
	}
	return spec, nil
}

func (b *maker) route(m *maze.Maze) []int {
	if b.solution {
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
func (b *maker) choose(ctx context.Context, index int) (m *maze.Maze, item made, err error) {
	spec, err := b.spec(ctx, index)
	if err != nil {
		return nil, item, err
	}
	if m, err = params.Generate(ctx, spec); err != nil {
		return nil, item, err
	}
	if b.minLength > 0 && len(m.Solve()) < b.minLength {
		return m, item, batch.ErrSkip
	}
	return m, made{Maze: m, part: b.split.PartOf(m)}, nil
}

func (b *maker) make(ctx context.Context, index int, scratch *bytes.Buffer) (m *maze.Maze, item made, err error) {
	if m, item, err = b.choose(ctx, index); err != nil || m.Len() > maxEncodedAhead {
		return m, item, err
	}
	encode := func(route []int, alone bool) ([]byte, error) {
		from := scratch.Len()
		err := b.encode(ctx, scratch, item.Maze, route, alone)
		return scratch.Bytes()[from:], err
	}
	item.encoded, err = encode(b.route(item.Maze), b.streams == nil)
	if err == nil && b.solutionPath != "" {
		item.answer, err = encode(item.Solve(), true)
	}
	return m, item, err
}

func (b *maker) run(ctx context.Context) error {
	var shut int
	var first *maze.Maze
	var failed params.Skips
	if b.makesMany() {
		if err := b.checkLeftovers(ctx); err != nil {
			return err
		}
	}
	b.tellSlowWalk(b.base, b.count)
	barCtx, stop := ctx, func() {}
	if !isStdout(b.target.path) || !isTerminal(b.stdout) {
		barCtx, stop = b.showProgress(ctx, i18n.Text{En: "making mazes", Ko: "미로 만드는 중"})
	}
	all := func(ctx context.Context) error {
		return b.open(ctx, b.describe, func() (err error) {
			failed, err = b.job().Each(barCtx, func(item made) error {
				if b.target.shutEnds(item.Maze) != nil {
					shut++
				}
				first = cmp.Or(first, item.Maze)
				return b.deliver(ctx, item)
			})
			if err == nil && first == nil {
				return b.errTooFew(failed)
			}
			return err
		})
	}
	var err error
	if b.isSet() {
		err = safefile.Together(ctx, all)
	} else {
		err = all(ctx)
	}
	stop()
	if err == nil {
		err = b.finish(ctx)
	} else if !b.isSet() {
		b.tellEnds() // of the files that stay
	}
	if err != nil {
		return err
	}
	if shut > 0 {
		b.tell(i18n.Textf("In %d of the mazes an end does not lie by the outer wall, and got no gap.", "미로 %d개는 출발이나 도착이 바깥 벽에 닿아 있지 않아 그곳에 틈을 내지 않았습니다.", shut))
	}
	return b.conclude(first, failed)
}

func (b *maker) conclude(first *maze.Maze, failed params.Skips) error {
	b.tellIslands(first)
	if failed.Skipped > 0 {
		b.tell(failed.Notice())
	}
	b.tellSplit()
	switch spec, _ := first.Spec(); {
	case b.count == 1:
		b.tellCode(spec)
	case b.level.given():
		b.tell(i18n.Textf("First maze code: %s", "첫 미로 코드: %s", first.Code()))
	case !b.recipe.seeded():
		b.tell(i18n.Textf("--seed %d makes these mazes again. First maze code: %s", "--seed %d 옵션으로 같은 미로들을 다시 만들 수 있습니다. 첫 미로 코드: %s", b.base.Seed, first.Code()))
	}
	if b.total() == b.count || !b.counted && b.triedAll(failed) {
		return nil
	}
	return b.errTooFew(failed)
}

func (b *maker) job() batch.Job[made] {
	job := batch.Job[made]{
		Count: b.count, Seeds: b.seeds.Len, Unique: b.unique, Picky: b.minLength > 0, SkipsFailures: b.makesMany(),
		Make: b.make,
	}
	// A level's search makes many mazes, of a size that may not be known yet.
	const searchedCells = 1 << 14
	if job.Cells, _ = params.CountCells(b.base); b.level.given() {
		job.Cells = max(job.Cells, searchedCells)
	}
	job.Bulky = b.target.Has(export.Styled) || b.target.Has(codec.Binary) && !b.target.Has(export.Arrays)
	return job
}

// deliver writes the next maze, and its solution if that has a file.
func (b *maker) deliver(ctx context.Context, item made) error {
	content := func(encoded []byte, route func(*maze.Maze) []int, alone bool) func(io.Writer) error {
		return func(w io.Writer) error {
			if encoded == nil {
				return b.encode(ctx, w, item.Maze, route(item.Maze), alone)
			}
			_, err := w.Write(encoded)
			return err
		}
	}
	if b.solutionPath != "" {
		spec, _ := item.Spec()
		path := b.name(b.solutionPath, item.part, b.total()+1, spec.Seed)
		if err := b.toFile(ctx, path, content(item.answer, (*maze.Maze).Solve, true)); err != nil {
			return err
		}
	}
	return b.put(ctx, item.part, item.Maze, content(item.encoded, b.route, b.streams == nil))
}

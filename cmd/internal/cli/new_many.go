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
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// A maze of more cells than this is streamed, not encoded ahead in memory.
const maxEncodedAhead = 1 << 18

// A maker is one run of "maze new": the mazes of seeds that follow each other.
type maker struct {
	*app
	recipe           *recipeFlags
	level            *levelFlag
	target           target
	count            int
	unique, solution bool
	solutionPath     string

	names batch.Names
	base  maze.Spec
	// taken holds the files written so far, if two patterns could give one name.
	taken map[string]bool
}

func (b *maker) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.IntVar(&b.count, "count", 1, b.say(
		"make `N` mazes, from seed, seed+1, ...; in -o, {n} numbers the files and {seed} names them",
		"시드, 시드+1, ...로 만들 `개수`. -o의 {n}에는 번호가, {seed}에는 시드가 들어갑니다"))
	flags.BoolVar(&b.unique, "unique", false, b.say("skip the seeds that repeat a maze", "같은 미로가 또 나오는 시드는 건너뜁니다"))
	flags.StringVar(&b.solutionPath, "solution-file", "", b.say(
		"also write each maze with its solution to this `file`", "정답 길을 표시한 미로도 이 `파일`에 저장합니다"))
	group(command, b.say("Many mazes", "여러 개 만들기"))
}

func (b *maker) numbered() bool { return b.names.Numbered(b.target.path) }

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
		// The base is a recipe in its own right, with a code, so it must be able to hold the bias.
		if b.base.Bias != 0 && slices.Contains(algorithms, maze.GrowingTree) {
			b.base.Algorithm = maze.GrowingTree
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
	most, t := batch.MaxCount, b.target
	if b.unique {
		most = batch.MaxUniqueCount
	}
	switch {
	case b.count < 1 || b.count > most:
		return i18n.Errorf("--count %d is not allowed: give 1 to %d", "--count %d: 1부터 %d까지입니다", b.count, most)
	case b.count > 1 && !b.numbered() && !t.Has(export.Streams):
		return i18n.Errorf("a file of %s holds one maze: number the files, as in -o 'maze-{n}%s', or choose one of %s",
			"%s 파일 하나에는 미로가 하나만 들어갑니다. -o 'maze-{n}%s'처럼 번호를 붙이거나 %s 중에서 고르세요",
			t.Name, cmp.Or(filepath.Ext(t.path), t.Extension), i18n.List(export.Names(export.Streams)))
	case b.solutionPath != "":
		err = b.checkSolutionPath()
	}
	if err := cmp.Or(err, t.checkShape(b.base.Shape), t.CheckLayers(b.base.Weave > 0, b.base.Floors)); err != nil {
		return err
	}
	if !b.level.given() {
		err = t.CheckRecipe(b.base, t.options)
	}
	return cmp.Or(err, checkWritable(b.firstName(t.path), b.firstName(b.solutionPath)))
}

func (b *maker) firstName(pattern string) string { return b.names.Fill(pattern, 1, b.base.Seed) }

var errSharedFile = i18n.Errorf("--solution-file needs a file of its own", "--solution-file에는 미로와 다른 파일 이름을 주세요")

func (b *maker) checkSolutionPath() error {
	switch first := b.firstName(b.solutionPath); {
	case isStdout(b.solutionPath) || b.sameOutput(first, b.firstName(b.target.path)):
		return errSharedFile
	case filepath.Ext(first) != filepath.Ext(b.target.path) && filepath.Ext(first) != b.target.Extension:
		return i18n.Errorf("--solution-file is in the maze's format, so end its name in %s",
			"--solution-file은 미로와 같은 형식으로 저장됩니다. 확장자를 맞추세요 (%s)", b.target.Extension)
	case b.count > 1 && !b.names.Numbered(b.solutionPath):
		return i18n.Errorf("--solution-file needs {n} in its name, to number the files", "--solution-file의 이름에 파일 번호 자리인 {n}을 넣으세요")
	}
	return b.target.needs("solution-file", export.ShowsRoute)
}

func (b *maker) spec(ctx context.Context, index int) (maze.Spec, error) {
	spec := b.base
	spec.Seed += uint64(index)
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
	// encoded and answer are its files, or nil if they are to be streamed.
	encoded, answer []byte
}

func (b *maker) make(ctx context.Context, index int, scratch *bytes.Buffer) (m *maze.Maze, item made, err error) {
	spec, err := b.spec(ctx, index)
	if err != nil {
		return nil, item, err
	}
	if m, err = maze.GenerateContext(ctx, spec); err != nil {
		return nil, item, err
	}
	item.Maze = m
	if m.Len() > maxEncodedAhead {
		return m, item, nil
	}
	encode := func(route []int) ([]byte, error) {
		from := scratch.Len()
		err := b.target.write(ctx, scratch, item.Maze, route)
		return scratch.Bytes()[from:], err
	}
	item.encoded, err = encode(b.route(item.Maze))
	if err == nil && b.solutionPath != "" {
		item.answer, err = encode(item.Solve())
	}
	return m, item, err
}

func (b *maker) run(ctx context.Context) error {
	var written, shut int
	var first *maze.Maze
	barCtx, stop := ctx, func() {}
	if !isStdout(b.target.path) || !isTerminal(b.stdout) {
		barCtx, stop = b.showProgress(ctx, i18n.Text{En: "making mazes", Ko: "미로 만드는 중"})
	}
	folders := map[string]string{} // a file in each folder written to
	all := func(stream io.Writer) error {
		return b.job().Each(barCtx, func(item made) error {
			written++
			if b.target.shutEnds(item.Maze) != nil {
				shut++
			}
			if written == 1 {
				first = item.Maze
			}
			return b.deliver(ctx, stream, item, written, folders)
		})
	}
	var err error
	if b.numbered() {
		err = all(nil)
	} else {
		folders[filepath.Dir(b.target.path)] = b.target.path
		err = b.output(ctx, b.target.path, all)
	}
	stop()
	for _, path := range folders {
		if err == nil {
			err = b.saveCompanions(ctx, b.target, path)
		}
	}
	if err != nil {
		return err
	}
	b.tellFormat(b.target, first)
	if shut > 0 {
		b.tell(i18n.Textf("In %d of the mazes an end does not lie by the outer wall, and got no gap.", "미로 %d개는 출발이나 도착이 바깥 벽에 닿아 있지 않아 그곳에 틈을 내지 않았습니다.", shut))
	}
	return b.conclude(first, written)
}

func (b *maker) conclude(first *maze.Maze, written int) error {
	b.tellIslands(first)
	if b.count == 1 {
		b.tellCode(first.Code())
	} else if b.recipe.seeded() && b.level.given() {
		b.tell(i18n.Textf("First maze code: %s", "첫 미로 코드: %s", first.Code()))
	} else if !b.recipe.seeded() {
		b.tell(i18n.Textf("The seeds begin at %d. First maze code: %s", "시드는 %d부터입니다. 첫 미로 코드: %s", b.base.Seed, first.Code()))
	}
	if written < b.count {
		return answerNo{i18n.Errorf("this recipe has too few different mazes: only %d of %d were found and written, so choose a larger size",
			"이 설정으로는 서로 다른 미로가 모자랍니다. %[2]d개 중 %[1]d개만 찾아 저장했습니다. 크기를 키우세요", written, b.count)}
	}
	return nil
}

func (b *maker) job() batch.Job[made] {
	job := batch.Job[made]{Count: b.count, Unique: b.unique, Cells: maxEncodedAhead, Make: b.make}
	// What --level chooses is not known yet.
	if cells, err := params.CountCells(b.base); err == nil && !b.level.given() {
		job.Cells = cells
	}
	job.Bulky = b.target.Has(export.Styled) || b.target.Has(export.Binary)
	return job
}

// take keeps a solution from replacing a maze of the same run, or the reverse.
func (b *maker) take(path string) error {
	identity := safefile.Identity(path)
	if b.taken[identity] {
		return i18n.Errorf("-o and --solution-file both name %s: %v", "-o와 --solution-file이 모두 %s 파일을 가리킵니다. %v", i18n.Quote(path), errSharedFile)
	}
	b.taken[identity] = true
	return nil
}

// deliver writes maze number n to the stream, or if that is nil to its own file.
func (b *maker) deliver(ctx context.Context, stream io.Writer, item made, n int, folders map[string]string) error {
	content := func(encoded []byte, route func(*maze.Maze) []int) func(io.Writer) error {
		return func(w io.Writer) error {
			if encoded == nil {
				return b.target.write(ctx, w, item.Maze, route(item.Maze))
			}
			_, err := w.Write(encoded)
			return err
		}
	}
	toFile := func(pattern string, write func(io.Writer) error) error {
		spec, _ := item.Spec()
		path := b.names.Fill(pattern, n, spec.Seed)
		if b.solutionPath != "" {
			if err := b.take(path); err != nil {
				return err
			}
		}
		if b.target.Companions != nil {
			folders[filepath.Dir(path)] = path
		}
		return b.output(ctx, path, write)
	}
	if b.solutionPath != "" {
		if err := toFile(b.solutionPath, content(item.answer, (*maze.Maze).Solve)); err != nil {
			return err
		}
	}
	if stream == nil {
		return toFile(b.target.path, content(item.encoded, b.route))
	}
	if n > 1 && b.target.Name != "jsonl" {
		if _, err := io.WriteString(stream, "\n"); err != nil {
			return err
		}
	}
	return content(item.encoded, b.route)(stream)
}

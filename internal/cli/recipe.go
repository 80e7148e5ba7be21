package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/fit"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// recipeFlags are the flags that make up a maze.Spec.
type recipeFlags struct {
	set                                         *pflag.FlagSet
	algo, size, tiles, seed, shape, start, goal string
	ends                                        string
	braid, bias                                 float64
	maskFlags
}

// addRecipeFlags gives a command the recipe flags.
func addRecipeFlags(command *cobra.Command) *recipeFlags {
	f := &recipeFlags{set: pflag.NewFlagSet("recipe", pflag.ContinueOnError)}
	algorithms := maze.Spec{}.Algorithms()
	ends := []maze.Ends{maze.Corners, maze.Farthest, maze.Border, maze.Centre}
	f.set.StringVar(&f.algo, "algo", "", "`algorithm`: "+i18n.List(algorithms))
	f.set.StringVar(&f.size, "size", "", "size in cells, `WxH` or N; N is a circle's rings, or a mask's columns")
	f.set.StringVar(&f.tiles, "tiles", "", "size in tiles (2n+1), `WxH` or N, in place of --size")
	f.set.StringVar(&f.seed, "seed", "", "a number, or any `text` (default: drawn at random)")
	f.set.StringVar(&f.shape, "shape", "", "cell `shape`: "+i18n.List(maze.Shapes()))
	f.set.Float64Var(&f.braid, "braid", 0, "`share` of dead ends to open into loops, 0 to 1")
	f.set.Float64Var(&f.bias, "bias", 0, "growing-tree's `dial`, from -1 (corridors) to 1 (branches)")
	f.set.StringVar(&f.ends, "ends", "", "`rule` for the start and goal: "+i18n.List(ends))
	f.set.StringVar(&f.start, "start", "", "start cell, `X,Y` from 0 at the top left")
	f.set.StringVar(&f.goal, "goal", "", "goal cell, `X,Y`")
	f.printsText = command.Name() == "book"
	f.maskFlags.addTo(f.set)
	command.Flags().AddFlagSet(f.set)
	completeMaskFlags(command)
	complete(command, "algo", algorithms)
	complete(command, "shape", maze.Shapes())
	complete(command, "ends", ends)
	return f
}

// given lists the recipe flags that the user set, without their dashes.
func (f *recipeFlags) given() []string { return changedFlags(f.set) }

func changedFlags(set *pflag.FlagSet) (names []string) {
	set.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			names = append(names, flag.Name)
		}
	})
	return names
}

// seeded reports whether the user chose the seed.
func (f *recipeFlags) seeded() bool { return f.set.Changed("seed") }

// algorithms reads --algo as a list, for commands that show several.
func (f *recipeFlags) algorithms(otherwise ...maze.Algorithm) (list []maze.Algorithm) {
	if f.algo == "" {
		return otherwise
	}
	for name := range strings.SplitSeq(f.algo, ",") {
		list = append(list, maze.Algorithm(strings.TrimSpace(name)))
	}
	return list
}

// algorithmsFor is algorithms, where "all" is all that can carve the board.
func (f *recipeFlags) algorithmsFor(board maze.Spec, otherwise ...maze.Algorithm) []maze.Algorithm {
	if f.algo == "all" {
		return board.Algorithms()
	}
	return f.algorithms(otherwise...)
}

// openSpec returns what the flags say and no more: an algorithm or a size that
// was not given is zero. With no --seed, one is drawn. A mask is scaled to
// the size; with no size it keeps its best resolution, for package fit.
func (f *recipeFlags) openSpec() (spec maze.Spec, err error) {
	spec = maze.Spec{
		Algorithm: maze.Algorithm(f.algo), Shape: maze.Shape(f.shape), Seed: recipe.RandomSeed(),
		Braid: f.braid, Bias: f.bias, Ends: maze.Ends(f.ends), Islands: maze.Islands(f.islands),
	}
	if f.seeded() {
		spec.Seed = maze.ParseSeed(f.seed)
	}
	if spec.Ends == "center" {
		spec.Ends = maze.Centre
	}
	switch sized, tiled := f.set.Changed("size"), f.set.Changed("tiles"); {
	case sized && tiled:
		err = i18n.Errorf("--size and --tiles both set the size: give one", "--size와 --tiles는 둘 다 크기를 정합니다. 하나만 쓰세요")
	case sized:
		spec.Width, spec.Height, err = recipe.ParseSize(f.size)
	case tiled && cmp.Or(spec.Shape, maze.Square) != maze.Square:
		err = i18n.Errorf("--tiles is for square cells: use --size", "--tiles는 사각형 칸에만 씁니다. --size를 쓰세요")
	case tiled:
		spec.Width, spec.Height, err = recipe.ParseTiles(f.tiles)
	}
	if err == nil {
		spec.Start, err = f.point("start", grid.StartRole, f.start)
	}
	if err == nil {
		spec.Goal, err = f.point("goal", grid.GoalRole, f.goal)
	}
	if err == nil {
		spec.Mask, err = f.readMask()
	}
	switch {
	case err != nil || spec.Mask == nil || spec.Width == 0:
		return spec, err
	case strings.ContainsAny(f.size+f.tiles, "xX×"):
		return fit.Exactly(spec, spec.Width, spec.Height)
	}
	return fit.Columns(spec, spec.Width)
}

func (f *recipeFlags) point(flag string, role i18n.Text, text string) (*maze.Point, error) {
	if !f.set.Changed(flag) {
		return nil, nil
	}
	point, err := recipe.ParsePoint(role, text)
	return &point, err
}

// spec is openSpec with a size, if none was given, of about across×down cells.
// A mask gets its own size if it was drawn cell for cell, and else enough cells
// to be recognised.
func (f *recipeFlags) spec(across, down int) (maze.Spec, error) {
	spec, err := f.openSpec()
	switch {
	case err != nil || spec.Width != 0:
		return spec, err
	case spec.Mask == nil:
		return fit.Within(spec, across, down)
	case f.cellForCell:
		return fit.Own(spec)
	}
	return fit.Legible(spec, across*down)
}

// generate makes a maze with a progress bar, and says what became of islands.
func (a *app) generate(ctx context.Context, spec maze.Spec) (*maze.Maze, error) {
	ctx, stop := a.showProgress(ctx, i18n.Text{En: "carving", Ko: "미로 만드는 중"})
	m, err := maze.GenerateContext(ctx, spec)
	stop()
	if err == nil {
		a.tellIslands(m)
	}
	return m, err
}

func (a *app) tellIslands(m *maze.Maze) {
	switch spec, _ := m.Spec(); {
	case m.Islands() == 1:
	case spec.Islands == maze.JoinIslands:
		a.tell(i18n.Textf("The mask is in %d pieces, which were joined by bridges. --islands largest keeps only the largest.",
			"마스크가 %d조각이라 다리를 놓아 이었습니다. 가장 큰 조각만 쓰려면 --islands largest를 쓰세요.", m.Islands()))
	default:
		a.tell(i18n.Textf("The mask is in %d pieces, of which the largest was kept. --islands join keeps them all.",
			"마스크가 %d조각이라 가장 큰 조각만 남겼습니다. 모두 쓰려면 --islands join을 쓰세요.", m.Islands()))
	}
}

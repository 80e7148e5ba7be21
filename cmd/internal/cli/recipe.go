package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/book"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// recipeFlags are the flags that make up a maze.Spec.
type recipeFlags struct {
	app *app
	set *pflag.FlagSet
	maskFlags
	// sizesLater leaves even a hidden picture unsized.
	sizesLater bool
}

func (a *app) puzzleHeading() string { return recipe.Headings[recipe.Puzzle].In(a.Lang) }

// addRecipeFlags gives a command a flag for each field of a recipe, and those
// that are other ways to give a size or a mask. A flag for a feature that the command
// cannot show is left out of the help, and still parsed so that its refusal can say why.
func (a *app) addRecipeFlags(command *cobra.Command, shown grid.Features) *recipeFlags {
	f := &recipeFlags{app: a, set: newFlagSet()}
	for _, field := range recipe.Fields {
		usage := field.Usage.In(a.Lang)
		if field.Choices != nil {
			usage += ": " + i18n.List(field.Choices)
		}
		if field.Kind == recipe.Size && shown&grid.NonSquare == 0 {
			usage = a.Say("size in cells, `WxH` or N; N is a mask's columns", "칸 수로 센 크기, `WxH` 또는 N. N은 마스크에서는 가로 칸 수")
		}
		switch field.Kind {
		case recipe.Number:
			f.set.Float64(field.Name, 0, usage)
		case recipe.Count:
			f.set.Int(field.Name, 0, usage)
		case recipe.Switch:
			f.set.Bool(field.Name, false, usage)
		default:
			f.set.String(field.Name, "", usage)
		}
		f.set.Lookup(field.Name).Hidden = field.Gives&^shown != 0
		if field.Kind == recipe.Size {
			f.set.String("tiles", "", a.Say("size in tiles (2n+1), `WxH` or N, in place of --size", "--size 대신 타일 수(2n+1)로 센 크기, `WxH` 또는 N"))
		}
	}
	f.maskFlags.addTo(a, f.set)
	command.Flags().AddFlagSet(f.set)
	for _, field := range recipe.Fields {
		group(command, recipe.Headings[field.Group].In(a.Lang), field.Name)
		if field.Kind == recipe.Word {
			f.completeWord(command, field)
		} else if field.Kind == recipe.Picture {
			completeOrFiles(command, field.Name, field.Choices)
		}
	}
	group(command, recipe.Headings[recipe.Board].In(a.Lang))
	return f
}

// completeWord offers the choices that work with the flags typed so far.
func (f *recipeFlags) completeWord(command *cobra.Command, field *recipe.Field) {
	_ = command.RegisterFlagCompletionFunc(field.Name, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		typed, _ := f.read() // what does not parse rules nothing out
		if recipe.Named("algo").Check((*recipe.Spec)(&typed)) != nil {
			// A list of algorithms, or "all", leaves every choice open.
			return field.Choices, cobra.ShellCompDirectiveNoFileComp
		}
		return field.ChoicesFor(recipe.Spec(typed)), cobra.ShellCompDirectiveNoFileComp
	})
}

func (f *recipeFlags) read() (maze.Spec, error) {
	return params.Read(func(name string) (string, bool) { return f.text(name), f.set.Changed(name) })
}

// text returns a flag as it was given, or its default.
func (f *recipeFlags) text(name string) string { return f.set.Lookup(name).Value.String() }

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
	if f.text("algo") == "" {
		return otherwise
	}
	for name := range strings.SplitSeq(f.text("algo"), ",") {
		list = append(list, maze.Algorithm(strings.TrimSpace(name)))
	}
	return list
}

// algorithmsFor is algorithms, where "all" is all that can carve the board.
func (f *recipeFlags) algorithmsFor(board maze.Spec, otherwise ...maze.Algorithm) []maze.Algorithm {
	if f.text("algo") == "all" {
		return board.Algorithms()
	}
	return f.algorithms(otherwise...)
}

// openSpec returns what the flags say and no more: an algorithm or a size that
// was not given is zero. With no --seed, one is drawn. A mask is scaled to
// the size; with no size it keeps its best resolution.
func (f *recipeFlags) openSpec() (spec maze.Spec, err error) {
	if spec, err = f.read(); err != nil {
		return spec, err
	}
	if !f.seeded() {
		spec.Seed = params.RandomSeed()
	}
	switch sized, tiled := f.set.Changed("size"), f.set.Changed("tiles"); {
	case sized && tiled:
		err = i18n.Errorf("--size and --tiles both set the size: give one", "--size와 --tiles는 둘 다 크기를 정합니다. 하나만 쓰세요")
	case sized:
		spec.Width, spec.Height, err = params.ParseSize(f.text("size"))
	case tiled && !grid.TraitsOf(spec.Shape).Square:
		err = i18n.Errorf("--tiles is for square cells: use --size", "--tiles는 사각형 칸에만 씁니다. --size를 쓰세요")
	case tiled:
		spec.Width, spec.Height, err = params.ParseTiles(f.text("tiles"))
	}
	if err == nil {
		spec.Mask, err = f.readMask()
	}
	if err == nil {
		spec.Reveal, err = f.readReveal()
	}
	switch {
	case err != nil || spec.Reveal == nil && spec.Mask == nil || spec.Width == 0 && (spec.Reveal == nil || f.sizesLater):
		return spec, err
	case params.HasBothSides(f.text("size") + f.text("tiles")):
		return params.Exactly(spec, spec.Width, spec.Height)
	case spec.Reveal != nil:
		return params.RevealColumns(spec, spec.Width)
	}
	return params.Columns(spec, spec.Width)
}

// spec is openSpec with a size, if none was given, of about across×down cells.
// A mask gets its own size if it was drawn cell for cell, and else enough cells
// to be recognised.
func (f *recipeFlags) spec(across, down int) (maze.Spec, error) {
	spec, err := f.openSpec()
	switch {
	case err != nil || spec.Width != 0:
		return spec, err
	}
	across, down = params.Roomy(spec, across, down)
	switch {
	case spec.Mask == nil:
		return params.Within(spec, across, down)
	case f.cellForCell:
		return params.Own(spec)
	}
	return params.Legible(spec, across*down)
}

// specFor is spec for a worksheet, which may be too small for a mask's usual size.
func (f *recipeFlags) specFor(ctx context.Context, sheet book.Sheet) (maze.Spec, error) {
	spec, err := f.spec(sheetAcross, sheetDown)
	word, wordErr := f.unsizedWord()
	if err == nil && word != nil {
		spec.Width, spec.Height = 0, 0
		return sheet.WordRecipe(ctx, spec, word, 0)
	}
	across, down, paperErr := sheet.Holds()
	if err := cmp.Or(err, wordErr, paperErr); err != nil || spec.Mask == nil && spec.Reveal == nil || f.cellForCell && spec.Reveal == nil || f.set.Changed("size") || f.set.Changed("tiles") {
		return spec, err
	}
	shape, err := params.Shape(spec)
	if err != nil {
		return spec, err
	}
	extent := shape.Extent()
	if extent.X > 1.7*extent.Y && down > across+2 {
		across, down = down, across
	}
	if extent.X <= float64(across) && extent.Y <= float64(down) {
		return spec, nil
	}
	if spec.Reveal != nil {
		if spec.Reveal, err = f.readReveal(); err != nil {
			return spec, err
		}
		return params.RevealColumns(spec, min(across, spec.Width*(down-2)/spec.Height))
	}
	spec.Mask = f.loaded
	return params.Within(spec, across-2, down-2)
}

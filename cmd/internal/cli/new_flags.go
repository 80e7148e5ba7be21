package cli

import (
	"context"
	"slices"
	"strconv"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/batch"
	"github.com/maze/maze/cmd/internal/export"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/recipe"
)

// newFlags are those of "maze new". They fill in its run.
type newFlags struct {
	batch.Run
	recipe *recipeFlags
	level  *levelFlag
	// word is a worksheet's, for which a level is found one search at a time.
	word      *lettering.Word
	searching sync.Mutex
}

func (b *newFlags) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.IntVar(&b.Count, "count", 1, b.Say(
		"make `N` mazes: the seed's own, then others that follow from it; in -o, {n} numbers the files and {seed} names them",
		"만들 `개수`. 첫 미로는 시드 그대로, 나머지는 그 시드에서 뽑은 시드로 만듭니다. -o의 {n}에는 번호가, {seed}에는 시드가 들어갑니다"))
	flags.StringVar(&b.SeedRange, "seeds", "", b.Say(
		"make the mazes of the seeds `A-B` in turn, in place of --seed; --count stops it early",
		"--seed 대신 시드 `A-B`의 미로를 차례로 만듭니다. --count를 주면 그 개수에서 멈춥니다"))
	flags.BoolVar(&b.Unique, "unique", false, b.Say("skip the seeds that repeat a maze", "같은 미로가 또 나오는 시드는 건너뜁니다"))
	flags.StringVar(&b.SolutionPath, "solution-file", "", b.Say(
		"also write each maze with its solution to this `file`", "정답 길을 표시한 미로도 이 `파일`에 저장합니다"))
	b.addSetFlags(flags)
	group(command, b.Say("Many mazes", "여러 개 만들기"))
}

func (b *newFlags) readRecipe(ctx context.Context) (err error) {
	several := len(b.recipe.algorithms()) > 1 || b.recipe.text("algo") == "all"
	switch {
	case several && !b.Target.Has(export.NeedsRecipe):
		return i18n.Errorf("several algorithms can only carve side by side in a GIF: choose one, or add -o carve.gif",
			"여러 알고리즘을 나란히 보여 주는 것은 GIF에서만 됩니다. 하나만 고르거나 -o carve.gif를 더하세요")
	case several && b.level.given():
		return i18n.Errorf("--level fits a maze to one algorithm: give one, or leave --level out",
			"--level은 알고리즘 하나에 맞춰 미로를 찾습니다. 하나만 고르거나 --level을 빼세요")
	case several:
		b.Base, err = b.recipe.spec(sideBySideAcross, sideBySideDown)
		algorithms := b.recipe.algorithmsFor(b.Base)
		b.Base.Algorithm, b.Target.Options.Algorithms = algorithms[0], algorithms
		// The base is a recipe in its own right, with a code, so its algorithm must be one that takes its settings.
		for _, field := range slices.Backward(recipe.Fields) {
			if field.IsSet((*recipe.Spec)(&b.Base)) && slices.Contains(algorithms, field.Algorithm()) {
				b.Base.Algorithm = field.Algorithm()
			}
		}
	case b.level.given():
		if b.Base, err = b.recipe.openSpec(); err == nil && b.Target.Options.Sheet.IsWorksheet() {
			b.word, err = b.recipe.unsizedWord()
		}
		return err
	case b.Target.Options.Sheet.IsWorksheet():
		b.Base, err = b.recipe.specFor(ctx, b.Target.Options.Sheet)
	case !grid.TraitsOf(b.recipe.text("shape")).Square:
		b.Base, err = b.recipe.spec(picturedAcross, picturedDown)
	default:
		b.Base, err = b.recipe.spec(defaultAcross, defaultDown)
	}
	if err != nil {
		return err
	}
	return b.Base.Validate()
}

func (b *newFlags) addSetFlags(flags *pflag.FlagSet) {
	flags.IntVar(&b.MinLength, "min-length", 0, b.Say("skip the mazes with fewer than `N` cells on the route", "정답 길이 `N`칸보다 짧은 미로는 건너뜁니다"))
	flags.StringVar(&b.Shares, "split", "", b.Say(
		"`shares` such as 80,20 or 80,10,10, by a maze's passages; in -o, {split} becomes train, validation or test",
		"미로의 통로에 따라 나눌 `비율` (예: 80,20 또는 80,10,10). -o의 {split}에 train, validation, test가 들어갑니다"))
}

// readSeeds makes the first of --seeds the recipe's seed.
func (b *newFlags) readSeeds() error {
	first, err := b.ReadSeeds()
	if err != nil {
		return err
	}
	return b.recipe.set.Set("seed", strconv.FormatUint(first, 10))
}

func (b *newFlags) findLevel(ctx context.Context, spec maze.Spec) (maze.Spec, error) {
	if b.word != nil {
		b.searching.Lock()
		defer b.searching.Unlock()
		return b.Target.Options.Sheet.WordRecipe(ctx, spec, b.word, b.level.level)
	} else if b.Target.Options.Sheet.IsWorksheet() {
		return b.level.find(ctx, spec, sheetAcross, sheetDown)
	}
	return b.level.find(ctx, spec, defaultAcross, defaultDown)
}

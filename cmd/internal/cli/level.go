package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

// levelFlag is --level. It is no part of a recipe: it searches for one.
type levelFlag struct {
	recipe *recipeFlags
	level  int // 0 if not given
}

// addLevelFlag gives --level to a command that has the recipe flags.
func (a *app) addLevelFlag(command *cobra.Command, recipe *recipeFlags) *levelFlag {
	f := &levelFlag{recipe: recipe}
	usage := fmt.Sprintf(a.Say("`difficulty`, 1 to %d: chooses the size, algorithm and seed that you leave open", "`난이도`, 1부터 %d까지. 정하지 않은 크기, 알고리즘, 시드를 여기에 맞춰 고릅니다"), maze.MaxLevel)
	command.Flags().Func("level", usage, func(text string) (err error) {
		f.level, err = strconv.Atoi(text)
		if err != nil || f.level < 1 || f.level > maze.MaxLevel {
			return i18n.Errorf("give a whole number from 1 to %d", "1부터 %d까지의 정수를 쓰세요", maze.MaxLevel)
		}
		return nil
	})
	group(command, a.puzzleHeading())
	complete(command, "level", []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"})
	return f
}

// given reports whether the user asked for a level.
func (f *levelFlag) given() bool { return f.level != 0 }

// find searches from a base that came from openSpec, for a maze in the
// proportions of across to down.
func (f *levelFlag) find(ctx context.Context, base maze.Spec, across, down int) (maze.Spec, error) {
	options := maze.LevelOptions{KeepSeed: f.recipe.seeded(), Across: across, Down: down}
	spec, err := maze.FindLevel(ctx, base, f.level, options)
	// The library would advise leaving open a size that the user never gave.
	if errors.Is(err, maze.ErrOutOfReach) && base.Reveal != nil && !f.recipe.set.Changed("size") && !f.recipe.set.Changed("tiles") {
		err = i18n.Errorf("%[4]v: this hidden picture takes %[1]dx%[2]d cells, which do not give level %[3]d, so add a --size or leave --level out",
			"%[4]v. 이 숨은 그림은 %[1]dx%[2]d칸이어서 난이도 %[3]d 미로가 되지 않습니다. --size를 주거나 --level을 빼세요", base.Width, base.Height, f.level, maze.ErrOutOfReach)
	}
	return spec, err
}

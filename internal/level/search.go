package level

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/progress"
	"github.com/maze/maze/internal/recipe"
	"github.com/maze/maze/internal/refine"
	"github.com/maze/maze/internal/rng"
	"github.com/maze/maze/internal/solve"
)

// The search counts work and never time, so that it ends alike everywhere.
const (
	shortlist     = 6       // how many fitting mazes it compares
	choosyTries   = 32      // after these, any algorithm and any effort in the band will do
	mostTries     = 1500    // bounds the work on small boards
	choiceBudget  = 40_000  // cells to spend on comparing, once a maze fits
	totalBudget   = 400_000 // cells to make and measure in all
	loopSurcharge = 8       // with loops, effort is sampled and costs this much more
)

// puzzleAlgorithms give routes with many forks and deep wrong turns, and have no
// grain that gives the answer away.
var puzzleAlgorithms = []recipe.Algorithm{"wilson", "growing-tree", "hunt-and-kill", "kruskal"}

// searchAlgorithms are tried once those have failed. The search is frozen, so a
// new algorithm must join neither list.
var searchAlgorithms = []recipe.Algorithm{
	"dfs", "kruskal", "wilson", "binary-tree", "prim", "eller", "sidewinder", "hunt-and-kill", "aldous-broder", "division", "growing-tree",
}

// A search draws recipes until enough of them land in one band of effort.
type search struct {
	base     recipe.Spec
	level    int
	keepSeed bool
	random   rng.Stream
	// favourite is tried first, so that different seeds give different textures.
	favourite  recipe.Algorithm
	algorithms []recipe.Algorithm // those of searchAlgorithms that can carve the board
	sizer      *sizer             // nil if the size is fixed
	outline    *masks.Scaler      // the mask, unless the size is fixed

	best      recipe.Spec
	bestMerit int64
	fitting   int
	reached   []int // the levels seen
}

func newSearch(base recipe.Spec, level int, options Options) (s *search, err error) {
	s = &search{base: base, level: level, keepSeed: options.KeepSeed, random: rng.New(base.Seed, "level")}
	s.favourite = puzzleAlgorithms[s.random.Below(len(puzzleAlgorithms))]
	allowed := base.Algorithms()
	s.algorithms = slices.DeleteFunc(slices.Clone(searchAlgorithms), func(a recipe.Algorithm) bool { return !slices.Contains(allowed, a) })
	if base.Width != 0 || base.Height != 0 {
		return s, base.Validate()
	}
	if base.Reveal != nil {
		return nil, recipe.Blame("reveal", i18n.Errorf("a level cannot choose the size for reveal: give the size too",
			"reveal의 크기는 난이도로 정할 수 없습니다. 크기도 함께 정하세요"))
	}
	if base.Mask != nil {
		s.outline = masks.NewScaler((*masks.Bitmap)(base.Mask))
	}
	// Aiming anywhere in the band lets a series of mazes rise evenly through it.
	low, high := bounds[level-1], bounds[level]
	s.sizer, err = newSizer(base, options, low+int64(s.random.Below(int(high-low))))
	return s, err
}

func (s *search) run(ctx context.Context) (recipe.Spec, error) {
	quiet := progress.With(ctx, nil)
	tried := map[recipe.Spec]bool{}
	var refusal error
	for try, spent := 0, int64(0); try < mostTries && spent < totalBudget && s.fitting < shortlist; try++ {
		if err := progress.Report(ctx, int(spent), totalBudget); err != nil {
			return recipe.Spec{}, err
		}
		choosy := try < choosyTries && spent < totalBudget/2
		if s.fitting > 0 && spent >= choiceBudget || !choosy && s.bestMerit > 0 {
			break
		}
		spec := s.draw(try, choosy)
		if tried[spec] {
			continue
		}
		tried[spec] = true
		spent += searchCost(spec)
		m, err := s.generate(quiet, &spec)
		switch {
		case err == nil:
			s.judge(spec, solve.Measure(m.Board()))
		case errors.Is(err, refine.ErrOutOfReach) && s.sizer == nil:
			refusal = err
		case s.sizer == nil || ctx.Err() != nil:
			return recipe.Spec{}, err
		default:
			// At another size the mask may leave some cells, or the ends may be on it.
			refusal = err
			s.sizer.grow()
		}
	}
	switch {
	case s.bestMerit > 0:
		return withShortMask(s.best)
	case s.reached == nil && refusal != nil:
		return recipe.Spec{}, refusal
	}
	return recipe.Spec{}, i18n.Errorf("%[2]v: %[1]v", "%[2]v. %[1]v", s.whyOutOfReach(), ErrOutOfReach)
}

// generate makes a recipe's maze, after scaling the mask to a size that the search chose.
func (s *search) generate(ctx context.Context, spec *recipe.Spec) (m *grid.Sealed, err error) {
	if s.outline != nil {
		if spec.Mask, err = scaledMask(s.outline, *spec); err != nil {
			return nil, err
		}
	}
	return refine.Generate(ctx, *spec)
}

func searchCost(spec recipe.Spec) int64 {
	spec = spec.WithDefaults()
	cells := int64(spec.Width) * int64(spec.Height)
	if grid.TraitsOf(spec.Shape).Round {
		cells *= 3
	}
	cells *= int64(max(spec.Floors, 1))
	if spec.Braid > 0 || spec.Features()&grid.WithHalls != 0 {
		cells *= loopSurcharge
	}
	return cells
}

// draw returns the next recipe to try. With a fixed size, the series does not
// depend on the level, so the levels that an error names can all be had.
func (s *search) draw(try int, choosy bool) recipe.Spec {
	spec := s.base
	if !s.keepSeed {
		spec.Seed = uint64(s.random.Below(1e9))
	}
	switch {
	case spec.Algorithm != "":
	case choosy && try < choosyTries*3/4:
		spec.Algorithm = s.favourite
	case choosy:
		spec.Algorithm = puzzleAlgorithms[try%len(puzzleAlgorithms)]
	case try%2 == 0:
		spec.Algorithm = s.algorithms[try/2%len(s.algorithms)]
	default:
		// With seed and size both fixed, the bias is all that is left to vary.
		spec.Algorithm, spec.Bias = "growing-tree", float64(s.random.Below(201)-100)/100
	}
	if s.sizer != nil {
		spec.Width, spec.Height = s.sizer.draw(&s.random, try)
	}
	return spec
}

// judge keeps the maze if it is the best so far. Effort alone would be content
// with a short route beside one huge wrong turn, so of the mazes that fit, the
// one with the longest route and the most forks wins.
func (s *search) judge(spec recipe.Spec, stats solve.Stats) {
	level := Of(stats.Effort)
	if level > 0 && !slices.Contains(s.reached, level) {
		s.reached = append(s.reached, level)
	}
	// The search stays in integers, in which every processor agrees.
	onTarget := s.sizer == nil || s.sizer.learn(int64(math.Round(stats.Effort)))
	if level != s.level {
		return
	}
	merit := int64(1)
	if onTarget {
		s.fitting++
		// The cap keeps the product within 64 bits.
		length, forks := int64(min(stats.SolutionLength, 1<<20)), int64(min(stats.Forks, 1<<20))
		merit += length * length * (forks + 1)
	}
	if merit > s.bestMerit {
		s.best, s.bestMerit = spec, merit
	}
}

func (s *search) whyOutOfReach() error {
	slices.Sort(s.reached)
	if len(s.reached) == 0 {
		return i18n.Errorf("the start is the goal, so choose a larger size or other ends",
			"출발과 도착이 같은 칸이니 크기를 키우거나 다른 칸을 고르세요")
	}
	if s.sizer != nil {
		above, _ := slices.BinarySearch(s.reached, s.level)
		return i18n.Errorf("the nearest to level %d is level %d",
			"난이도 %d에 가장 가까운 것은 난이도 %d입니다", s.level, s.reached[max(above-1, 0)])
	}
	names := make([]string, len(s.reached))
	for i, level := range s.reached {
		names[i] = strconv.Itoa(level)
	}
	levels := i18n.Textf("levels %s", "난이도 %s", i18n.List(names))
	if len(names) == 1 {
		levels.En = "level " + names[0]
	}
	spec := s.base.WithDefaults()
	fixed := i18n.Textf("size %dx%d", "크기 %dx%d", spec.Width, spec.Height)
	if s.keepSeed {
		fixed = i18n.Textf("%v with seed %d", "%v, 시드 %d", fixed, spec.Seed)
	}
	return i18n.Errorf("%v reaches %v, not %d; leave the size open to get any level",
		"%v에서는 %v만 나옵니다. 크기를 비워 두면 난이도 %d도 만들 수 있습니다", fixed, levels, s.level)
}

package choose

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/lettering"
	"github.com/maze/maze/internal/i18n"
)

// A window is a range of effort.
type window struct{ low, high float64 }

func (w window) width() float64  { return w.high - w.low }
func (w window) middle() float64 { return (w.low + w.high) / 2 }

func (w window) within(other window) window {
	return window{max(w.low, other.low), min(w.high, other.high)}
}

// efforts returns those that the puzzles of some levels rise through.
func (l Levels) efforts() window {
	const hardest = 2600
	w := window{}
	for maze.LevelOf(w.low+0.5) < l.First {
		w.low++
	}
	for w.high = w.low; w.high < hardest && maze.LevelOf(w.high+0.5) <= l.Last; w.high++ {
	}
	return w
}

// levels returns those of which the window holds more than a sliver.
func (w window) levels() Levels {
	const sliver = 1.03
	if first, last := maze.LevelOf(w.low*sliver), maze.LevelOf(w.high/sliver); first <= last {
		return Levels{max(first, 1), max(last, 1)}
	}
	level := max(maze.LevelOf(w.middle()), 1)
	return Levels{level, level}
}

// NoRoom is the error for mazes of which even the smallest does not fit. The caller knows which pages would do.
type NoRoom struct{}

func (NoRoom) Error() string { return "no room" }

// The options that a refusal proposes.
var forOption, countOption = i18n.Option{Name: "Options.For"}, i18n.Option{Name: "Options.Count"}

// plan returns the efforts that each puzzle may have, or says what would fit.
func (c *chooser) plan(ctx context.Context) ([]window, error) {
	if c.Word != nil {
		return c.planWord(ctx)
	}
	reach, err := c.reach(ctx, nil)
	if err == nil {
		err = c.resolveLevels(reach)
	}
	if err != nil {
		return nil, err
	}
	return c.share(reach, c.Count)
}

// planWord spells the word letter by letter while the whole would be too hard, and for good if the whole does not fit.
func (c *chooser) planWord(ctx context.Context) ([]window, error) {
	c.letters = c.Word.Letters()
	whole, wholeErr := c.reach(ctx, c.Word)
	letters, lettersErr := window{}, error(NoRoom{})
	if !c.Alike && len(c.letters) > 1 {
		letters, lettersErr = c.reach(ctx, c.letters...)
	}
	last := cmp.Or(c.Levels, c.Audience.Levels).Last
	k, _ := c.kindOf(c.requiredKey(0)) // an error is in wholeErr too
	readable := wholeErr == nil && whole.levels().First <= last && k.nearest(0).pitch >= 0.8*k.usualPitch && c.Levels.Last <= whole.levels().Last
	reach, asked := whole, c.Levels
	switch rounds := (c.Count - 1) / max(len(c.letters), 1); {
	case lettersErr != nil && wholeErr != nil:
		return nil, wholeErr
	case lettersErr != nil:
	case !readable:
		reach, c.spelled = letters, c.Count
	case letters.low < whole.low && cmp.Or(c.Levels, c.Audience.Levels).First < whole.levels().First && (rounds > 0 || c.Levels.First > 0 && c.Count > 1):
		// Letters take whole rounds, and about a third of the book.
		reach.low, c.spelled = letters.low, min(max(c.Count/3/len(c.letters), 1)*len(c.letters), c.Count-1)
	}
	if err := c.resolveLevels(reach); err != nil {
		return nil, err
	} else if c.spelled == 0 || c.spelled == c.Count {
		return c.share(reach, c.Count)
	}
	turn := max(whole.low, letters.low*1.25)
	first, err := c.share(letters.within(window{0, turn}), c.spelled)
	rest, restErr := c.share(window{turn, max(whole.high, 1.2*turn)}, c.Count-c.spelled)
	if err == nil && restErr == nil {
		return append(first, rest...), nil
	}
	// The two parts do not meet, so letters fill the book.
	c.Levels, c.spelled = asked, c.Count
	if err := c.resolveLevels(letters); err != nil {
		return nil, err
	}
	return c.share(letters, c.Count)
}

// reach returns the efforts that all the required kinds can have, with any of some words. Its samples ignore the book's seed, so that what fits does not come and go with it.
func (c *chooser) reach(ctx context.Context, words ...*lettering.Word) (window, error) {
	reach, wanted := window{0, math.Inf(1)}, cmp.Or(c.Levels, c.Audience.Levels).efforts().high
	kinds, err := c.requiredKinds(words...)
	if err != nil {
		return reach, err
	}
	for _, k := range kinds {
		b := k.nearest(0)
		if b == nil {
			return reach, NoRoom{}
		}
		smallest, err := c.sample(ctx, k, b, usualRarity)
		// A small board may not hold the recipe's rooms, keys or ends.
		for ; err != nil && ctx.Err() == nil; smallest, err = c.sample(ctx, k, b, usualRarity) {
			if larger := k.nearest(1.1*float64(b.cells), b); larger != b {
				b, k.made = larger, k.made[slices.Index(k.made, larger):]
			} else if c.sized() || b.cells > 1000 {
				return reach, err
			} else {
				return reach, NoRoom{}
			}
		}
		largest := smallest
		for err == nil && largest.high < max(wanted, 2*smallest.low) && k.nearest(0, b) != b {
			b = k.nearest(max(2*wanted, 2*float64(b.cells)), b)
			largest, err = c.sample(ctx, k, b, usualRarity)
		}
		if err == nil && c.sized() && c.Levels != (Levels{}) && smallest.levels().First > c.Levels.First {
			// At a fixed size, only another algorithm makes a maze much easier.
			k.algorithms = k.possible
			smallest, err = c.sample(ctx, k, b, utmostRarity)
		}
		if err == nil && largest.levels().Last < c.Levels.Last {
			largest, err = c.sample(ctx, k, b, utmostRarity)
			smallest.low = min(smallest.low, largest.low)
		}
		if err != nil {
			return reach, err
		}
		reach = reach.within(window{smallest.low, max(smallest.high, largest.high)})
	}
	if reach.high < 1.4*reach.low && slices.ContainsFunc(kinds, func(k *kind) bool { return k.usualPitch > 0 }) {
		// A narrow letter must be fine to be as hard as a wide one.
		for _, k := range kinds {
			if k.usualPitch *= 0.8; k.usualPitch < k.leastPitch {
				k.usualPitch = 0
			}
		}
		return c.reach(ctx, words...)
	} else if reach.width() < 0 {
		return reach, NoRoom{}
	}
	return reach, nil
}

// One maze in so many has a usual effort, or one that is worth a long search.
const usualRarity, utmostRarity = 8, 60

// sample returns the efforts that a board gives at least once in so many mazes.
func (c *chooser) sample(ctx context.Context, k *kind, b *board, rarity int) (window, error) {
	var efforts []float64
	var failure error
	count := min(max(6000/b.cells, 8), 64)
	if rarity > usualRarity {
		count = 3 * rarity
	}
	for seed := 0; seed < count && seed-len(efforts) <= count/2; seed++ {
		if made, err := c.make(ctx, k, b, seed, uint64(seed)); err != nil {
			failure = err
		} else {
			efforts = append(efforts, made.effort)
		}
	}
	if len(efforts) < (count+1)/2 || ctx.Err() != nil {
		return window{}, cmp.Or(ctx.Err(), failure)
	}
	slices.Sort(efforts)
	return window{efforts[len(efforts)/rarity/2], efforts[len(efforts)-1-len(efforts)/rarity]}, nil
}

// resolveLevels refuses the levels that were asked for, or moves the usual ones into reach.
func (c *chooser) resolveLevels(reach window) error {
	can, usual := reach.levels(), c.Audience.Levels
	switch {
	case c.Levels != Levels{}:
		return c.LevelsOption.Blame(c.checkLevels(can))
	case c.sized():
		level := max(maze.LevelOf(reach.middle()), 1)
		c.Levels = Levels{level, level}
	case !c.Audience.CanSolve(can.First) && c.Word == nil:
		older := audiences[slices.IndexFunc(audiences, func(a Audience) bool { return a.CanSolve(can.First) })]
		return forOption.Blame(i18n.Errorf("such mazes begin at level %d, which is too hard for ages %d to %d: choose %v, or %v all the same",
			"이런 미로는 난이도 %d부터 만들 수 있어 %d~%d세에게는 너무 어렵습니다. 이렇게 바꾸세요: %v 또는 %v",
			can.First, c.Audience.Ages[0], c.Audience.Ages[1], forOption.With(older.Name), c.LevelsOption.With(can.First)))
	case c.Alike:
		level := min(max((usual.First+usual.Last)/2, can.First), can.Last)
		c.Levels = Levels{level, level}
	default:
		// On a small page the whole range moves down, so that the book still rises.
		c.Levels.Last = max(min(usual.Last, can.Last), can.First)
		c.Levels.First = max(min(usual.First, c.Levels.Last-1), can.First)
	}
	return nil
}

func (c *chooser) checkLevels(can Levels) error {
	nearest := c.LevelsOption.With(Levels{min(max(c.Levels.First, can.First), can.Last), max(min(c.Levels.Last, can.Last), can.First)})
	switch {
	case c.Levels.First >= can.First && c.Levels.Last <= can.Last:
		return nil
	case c.sized():
		return i18n.Errorf("size %dx%d does not reach level %v: choose %v, or another size", "크기 %dx%d에서는 난이도 %v 문제가 나오지 않습니다. 크기를 바꾸거나 이렇게 바꾸세요: %v",
			c.Base.Width, cmp.Or(c.Base.Height, c.Base.Width), c.Levels, nearest)
	case c.Levels.Last > can.Last:
		room := i18n.Text{En: "larger paper", Ko: "용지를 키우거나"}
		if c.Crowded {
			room = i18n.Text{En: "larger paper or fewer puzzles a page", Ko: "용지를 키우거나, 한 쪽의 문제 수를 줄이거나"}
		}
		return i18n.Errorf("level %d is too fine for a pencil %v: stop at level %d, as with %v, or choose %v",
			"%[2]v 난이도 %[1]d의 길은 연필로 풀기에 너무 좁습니다. %[5]v, 난이도를 %[3]d까지로 낮추세요: %[4]v", c.Levels.Last, c.Where, can.Last, nearest, room)
	}
	return i18n.Errorf("such mazes need more cells than level %d has: begin at level %d, as with %v", "이런 미로는 난이도 %d보다 칸이 많아야 합니다. 난이도 %d부터 시작하세요: %v",
		c.Levels.First, can.First, nearest)
}

// share gives so many puzzles their windows. The levels share them evenly, as far as each has
// different efforts to give, and even a short book has the first level and the last.
func (c *chooser) share(reach window, count int) (windows []window, err error) {
	// Without loops, efforts are ninths. Not every one of those can be hit in turn.
	const perEffort, easiest = 7, 12
	reach = reach.within(c.Levels.efforts())
	reach.low = max(reach.low, min(easiest, reach.high/2-float64(count)/perEffort/2))
	if c.Alike {
		half := max(reach.middle()/20, float64(count)/perEffort)
		reach = reach.within(window{reach.middle() - half, reach.middle() + half})
	}
	var bands []window
	var room []int
	total := 0
	for level := c.Levels.First; level <= c.Levels.Last; level++ {
		if band := reach.within(Levels{level, level}.efforts()); band.width() >= 0 && (band.width() > 0 || reach.width() == 0) {
			bands, room = append(bands, band), append(room, 1+int(band.width()*perEffort))
			total += room[len(room)-1]
		}
	}
	if count > total && c.Word != nil && c.Crowded {
		// Its letters have no room to grow.
		return nil, NoRoom{}
	} else if count > total {
		return nil, countOption.Blame(i18n.Errorf("so small mazes have too few different efforts for %d puzzles: ask for fewer, as with %v, or for more levels",
			"이렇게 작은 미로로는 차례로 어려워지는 문제를 %d개 만들 수 없습니다. 난이도 범위를 넓히거나 문제 수를 줄이세요: %v", c.Count, countOption.With(max(total*4/5, 1))))
	}
	counts := make([]int, len(bands))
	for n, i := 0, 0; n < count; i++ {
		band := len(bands) - 1 - i%len(bands)
		if count < len(bands) {
			band = n * (len(bands) - 1) / max(count-1, 1)
		}
		if counts[band] < room[band] {
			counts[band], n = counts[band]+1, n+1
		}
	}
	for i, band := range bands {
		for n := range counts[i] {
			step := band.width() / float64(counts[i])
			windows = append(windows, window{band.low + step*float64(n), band.low + step*float64(n+1)})
		}
	}
	return windows, nil
}

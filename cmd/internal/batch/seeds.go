package batch

import (
	"strconv"
	"strings"

	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/rng"
)

// maxSeeds is how many a run tries at most, with room for those that it skips.
const maxSeeds = 2 * MaxCount

// Seeds are those that a set tries, in order. People's sets rely on them, so they never change.
type Seeds struct {
	First uint64
	Len   int
	// later gives the seeds after the first, unless they are consecutive.
	later       rng.Stream
	consecutive bool
}

// SeedsFrom begins with a seed itself. The later ones are hashed from it and their
// position, so that the sets of neighbouring seeds have nothing in common.
func SeedsFrom(seed uint64) Seeds {
	return Seeds{First: seed, Len: maxSeeds, later: rng.New(seed, "set")}
}

// ParseSeeds reads consecutive seeds as A-B, or one as A.
func ParseSeeds(text string) (Seeds, error) {
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	first, firstErr := strconv.ParseUint(strings.TrimSpace(from), 10, 64)
	last, lastErr := strconv.ParseUint(strings.TrimSpace(to), 10, 64)
	if firstErr != nil || lastErr != nil || last < first {
		return Seeds{}, i18n.Errorf("--seeds %s is not allowed: give the first seed and the last as whole numbers, the smaller first, such as 1-1000",
			"--seeds %s: 1-1000처럼 첫 시드와 마지막 시드를 작은 것부터 정수로 쓰세요", i18n.Quote(text))
	}
	return Seeds{First: first, Len: int(min(last-first, maxSeeds-1)) + 1, consecutive: true}, nil
}

// At returns the seed at a position, from 0.
func (s Seeds) At(position int) uint64 {
	if s.consecutive || position == 0 {
		return s.First + uint64(position)
	}
	return s.later.At(uint64(position - 1))
}

// Has reports whether a seed is at any position.
func (s Seeds) Has(seed uint64) bool {
	if s.consecutive || seed == s.First {
		return seed-s.First < uint64(s.Len)
	}
	return s.later.Index(seed) < uint64(s.Len-1)
}

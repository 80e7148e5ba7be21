package choose

import (
	"strconv"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

// Levels is a range of difficulty, with both ends included.
type Levels struct{ First, Last int }

// ParseLevels reads A-B, or A for one level.
func ParseLevels(text string) (Levels, error) {
	first, last, ranged := strings.Cut(strings.NewReplacer("–", "-", "~", "-").Replace(text), "-")
	if !ranged {
		last = first
	}
	// What is no number becomes 0, which is no level.
	var levels Levels
	levels.First, _ = strconv.Atoi(strings.TrimSpace(first))
	levels.Last, _ = strconv.Atoi(strings.TrimSpace(last))
	return levels, levels.check(text)
}

func (l Levels) check(text string) error {
	if l.First < 1 || l.First > l.Last || l.Last > maze.MaxLevel {
		return i18n.Errorf("levels %s are not allowed: give one level or a rising range from 1 to %d, such as 2-8",
			"난이도 %s: 1부터 %d 사이의 난이도 하나, 또는 2-8처럼 낮은 쪽부터 쓴 범위를 쓰세요", i18n.Quote(text), maze.MaxLevel)
	}
	return nil
}

// Check refuses a range that is wrong. The zero Levels leaves the choice open.
func (l Levels) Check() error {
	if l == (Levels{}) {
		return nil
	}
	return l.check(l.String())
}

// String is what ParseLevels reads.
func (l Levels) String() string {
	if l.First == l.Last {
		return strconv.Itoa(l.First)
	}
	return strconv.Itoa(l.First) + "-" + strconv.Itoa(l.Last)
}

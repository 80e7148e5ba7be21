package batch

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// SplitPlaceholder stands for a part's name in a file's.
const SplitPlaceholder = "{split}"

// PartNames has the parts of a split in three. One in two lacks the middle one.
var PartNames = []string{"train", "validation", "test"}

// A Split shares mazes among parts, in millionths. The nil Split has one part.
type Split []uint64

const wholeSplit = 1_000_000

// ParseSplit reads two or three percentages.
func ParseSplit(text string) (split Split, err error) {
	var sum uint64
	for part := range strings.SplitSeq(text, ",") {
		percent, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(part), "%"), 64)
		if err != nil || !(percent >= 100.0/wholeSplit && percent <= 100) {
			sum = 0
			break
		}
		split = append(split, uint64(math.Round(percent*(wholeSplit/100))))
		sum += split[len(split)-1]
	}
	if sum != wholeSplit || len(split) < 2 || len(split) > 3 {
		return nil, i18n.Errorf("--split %s is not allowed: give two or three shares above 0 that add up to 100, such as 80,20 or 80,10,10",
			"--split %s: 80,20이나 80,10,10처럼 합이 100인 양수 두세 개를 쓰세요", i18n.Quote(text))
	}
	return split, nil
}

// Parts names the parts, in the order of their shares.
func (s Split) Parts() []string {
	switch len(s) {
	case 2:
		return []string{PartNames[0], PartNames[2]}
	case 3:
		return PartNames
	}
	return []string{""}
}

// PartOf depends on the passages alone. People's sets rely on it, so it never changes.
func (s Split) PartOf(m *maze.Maze) (part int) {
	if s == nil {
		return 0
	}
	sum := hashPassages(m)
	point, _ := bits.Mul64(binary.BigEndian.Uint64(sum[:]), wholeSplit)
	for ; point >= s[part]; part++ {
		point -= s[part]
	}
	return part
}

func hashPassages(m *maze.Maze) [sha256.Size]byte {
	return sha256.Sum256((*grid.Sealed)(m).Board().Open)
}

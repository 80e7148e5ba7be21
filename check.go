package maze

import (
	"github.com/maze/maze/internal/carve"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/masks"
	"github.com/maze/maze/internal/refine"
)

// maxRefinedCells bounds the passes that keep several numbers a cell.
const maxRefinedCells = 1 << 20

func (s Spec) checkOptions(algorithm *carve.Algorithm, shape grid.Shape) error {
	if err := specTable.CheckClashes(&s, algorithm.PlainOnly); err != nil {
		return err
	}
	switch {
	case algorithm.PlainOnly && !s.plain():
		return i18n.Errorf("%s needs a square board with no mask: choose one of %s",
			"%s 알고리즘은 마스크 없는 사각형 판에서만 됩니다. %s 중에서 고르세요", s.Algorithm, i18n.List(s.Algorithms()))
	case !(s.Bias >= -1 && s.Bias <= 1):
		return i18n.Errorf("bias %v is not allowed: give a number from -1 (corridors) to 1 (branches)",
			"치우침 %v: -1(복도)부터 1(갈래)까지의 값이어야 합니다", s.Bias)
	case s.Bias != 0 && !algorithm.Biased:
		return i18n.Errorf("%s has no bias: leave it out, or choose %s",
			"%s 알고리즘에는 치우침이 없습니다. 값을 빼거나 %s 알고리즘을 고르세요", s.Algorithm, GrowingTree)
	case s.Root == RandomRoot && s.Algorithm != DFS:
		return i18n.Errorf("root is for dfs, not %s: leave it out, or choose dfs", "root 옵션은 dfs에만 씁니다 (지금은 %s). 옵션을 빼거나 dfs를 고르세요", s.Algorithm)
	case s.Mask != nil && s.Mask.empty() || s.Reveal != nil && s.Reveal.empty():
		return masks.ErrEmpty
	case s.Rooms != 0 && s.Ends == Border:
		return i18n.Errorf("rooms does not go with ends border, since the ends lie in rooms: leave one of them out",
			"출발과 도착이 방 안에 놓이므로 rooms 옵션과 ends border 옵션은 함께 쓸 수 없습니다. 하나를 빼세요")
	case s.Reveal != nil && min(s.Width, s.Height) < refine.LeastRevealSide:
		return i18n.Errorf("size %dx%d is too small for reveal: give at least %d cells a side",
			"크기 %dx%d: reveal에는 한 변이 %d칸 이상이어야 합니다", s.Width, s.Height, refine.LeastRevealSide)
	case (s.Route != 0 || s.Reveal != nil) && shape.Len() > maxRefinedCells:
		return i18n.Errorf("size %dx%d is too large for route and reveal, which take up to %d cells",
			"크기 %dx%d: route와 reveal은 %d칸까지만 됩니다", s.Width, s.Height, maxRefinedCells)
	case (s.Keys != 0 || s.Rooms != 0 || s.Cave) && shape.Len() > 16*maxRefinedCells:
		return i18n.Errorf("size %dx%d is too large for rooms, cave and keys, which take up to %d cells",
			"크기 %dx%d: rooms, cave, keys는 %d칸까지만 됩니다", s.Width, s.Height, 16*maxRefinedCells)
	}
	for _, field := range specTable.Fields {
		if err := field.Check(&s); err != nil {
			return err
		}
	}
	return nil
}

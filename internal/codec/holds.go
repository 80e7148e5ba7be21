package codec

import (
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
)

// CheckHolds says why f cannot hold a maze of a shape with some features, and which formats of the list can.
func (l List) CheckHolds(f *Format, shape string, features grid.Features) error {
	missing := features &^ f.Holds
	if missing == 0 {
		return nil
	}
	first := missing & -missing
	what := map[grid.Features]i18n.Text{
		grid.NonSquare:     i18n.Textf("a %s maze", "%s 미로를", shape),
		grid.WithCrossings: {En: "the crossings of weave", Ko: "weave의 교차로를"},
		grid.WithFloors:    {En: "the stairs of floors", Ko: "floors의 계단을"},
		grid.WithKeys:      {En: "keys and doors", Ko: "열쇠와 문을"},
		grid.WithHalls:     {En: "rooms or a cave", Ko: "방이나 동굴을"},
		grid.InTiles:       {En: "a maze that is counted in tiles", Ko: "타일 단위의 미로를"},
	}[first]
	others := l.Where(func(other *Format) bool { return other.Holds&first != 0 })
	advice := i18n.Textf("choose one of %s", "%s 중에서 고르세요", i18n.List(others.Names()))
	if first == grid.InTiles {
		advice = i18n.Textf("fold it into cells first with %v, or %v", "먼저 %v로 칸 단위로 접거나 %v", FoldOption, advice)
	}
	return i18n.Errorf("the format %s cannot hold %v: %v", "%s 형식에는 %v 담을 수 없습니다. %v", f.Name, what, advice)
}

// CheckBoard says why f cannot hold a maze, or why it would read back as another puzzle.
func (l List) CheckBoard(f *Format, board *grid.Board) error {
	if err := l.CheckHolds(f, board.Name(), board.Features()); err != nil || f.Check == nil {
		return err
	}
	return f.Check(board)
}

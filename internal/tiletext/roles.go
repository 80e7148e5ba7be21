package tiletext

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/solve"
	"github.com/maze/maze/internal/tilemap"
)

// unknownTile is a symbol that has no role.
const unknownTile = -1

// ToMaze gives each symbol its role, and makes the maze.
func ToMaze(r *codec.Reader, s *SymbolGrid) (*grid.Sealed, error) {
	s.Count()
	walls, byBorder, err := s.findWalls()
	if err != nil {
		return nil, err
	}
	bits := s.origin != FromTiled && s.Counts['0'] > 0 && s.Counts['1'] > 0
	switch {
	case byBorder && bits && slices.Equal(walls, []Symbol{'0'}):
		r.Notef("0 was taken for wall, as the border shows, and 1 for floor. For the reverse, add %v.",
			"테두리를 보고 0을 벽으로, 1을 바닥으로 보았습니다. 반대라면 %v을 더하세요.", codec.WallOption.With("1"))
	case byBorder:
		r.Notef("The walls were taken to be %s. To choose others, add %v.", "벽은 %s(으)로 보았습니다. 다르게 정하려면 %v를 더하세요.", s.quote(walls), codec.WallOption)
	case r.Wall != "" && s.present(func(of Symbol) bool { return slices.Contains(walls, of) }) == nil:
		r.Notef("%s is nowhere in the maze, so it has no walls.", "미로에 %s 표시가 없어 벽이 하나도 없습니다.", i18n.Quote(r.Wall))
	case s.Walls == nil && bits && slices.Equal(walls, []Symbol{'1'}):
		return fromBits(r, s)
	}
	return withWalls(r, s, walls)
}

// fromBits takes 1 for wall, but owns up where 0 could be, since both are common.
func fromBits(r *codec.Reader, s *SymbolGrid) (*grid.Sealed, error) {
	before, walls := len(r.Report.Notices), setOf('1')
	m, err := withWalls(r, s, []Symbol{'1'})
	_, open, _ := s.openings(walls, 0)
	closed := s.closedBy(walls)
	fails := func() bool { return err != nil || solve.Shortest(m.Board()) == nil }
	switch {
	case s.isContestInput() && (!closed || s.hasDeadEndGap(walls)) && fails():
		r.Report.Notices = r.Report.Notices[:before]
		r.Notef("0 was taken for wall, since only the 1s lead from corner to corner. For the reverse, add %v.",
			"모서리에서 모서리까지 이어지는 것은 1뿐이라 0을 벽으로 보았습니다. 반대라면 %v을 더하세요.", codec.WallOption.With("1"))
		return withWalls(r, s, []Symbol{'0'})
	case err != nil && r.Start != nil && *r.Start == (image.Point{}) && s.Tiles[0] == '1' || err != nil && !closed && (r.Start != nil || r.Goal != nil):
		return nil, i18n.Errorf("%v; if 1 is floor, add %v", "%v. 1이 바닥이라면 %v을 더하세요", err, codec.WallOption.With("0"))
	case err == nil && (!closed || open > 0 && fails()):
		r.Notef("1 was taken for wall and 0 for floor. For the reverse, add %v.", "1을 벽으로, 0을 바닥으로 보았습니다. 반대라면 %v을 더하세요.", codec.WallOption.With("0"))
	}
	return m, err
}

func withWalls(r *codec.Reader, s *SymbolGrid, walls []Symbol) (*grid.Sealed, error) {
	kinds := assignKinds(r, s, walls)
	if err := checkOneMaze(r, s, kinds); err != nil {
		return nil, err
	}
	p, err := tilemap.NewBitmap(s.Width, s.height, s.locate)
	if err != nil {
		return nil, err
	}
	p.Starts, p.Goals, p.Locks = slices.Clone(s.Ends.Starts), slices.Clone(s.Ends.Goals), s.Ends.Locks
	givenStart, givenGoal := p.Starts != nil, p.Goals != nil
	for tile, of := range s.Tiles {
		switch kind := kinds[of]; {
		case kind <= tilemap.WallTile && kind != unknownTile:
			p.Walls[tile>>6] |= uint64(kind) << (tile & 63)
		case kind == tilemap.KeyTile:
			p.Locks.AddLetter(of, image.Pt(tile%s.Width, tile/s.Width), func() codec.Position { return s.marker(tile).Position })
		case kind == tilemap.StartTile && !givenStart && len(p.Starts) < 2, kind == tilemap.GoalTile && !givenGoal:
			// A goal's place is found only for a message, since a list must be scanned for it.
			m := codec.Marker{Point: image.Point{X: tile % s.Width, Y: tile / s.Width}}
			if kind == tilemap.StartTile || len(p.Goals) < locatedGoals {
				m = s.marker(tile)
			} else {
				m.Position = p.Goals[locatedGoals-1].Position
			}
			if err := p.Add(kind == tilemap.StartTile, m); err != nil {
				return nil, err
			}
		}
	}
	if err := resolveUnknown(r, s, kinds, walls, &p.Ends); err != nil {
		return nil, err
	}
	if err := s.size.Check(p.Width, p.Height); err != nil {
		return nil, err
	}
	p.Gapless = slices.Equal(walls, []Symbol{'0'}) && s.isContestInput()
	return tilemap.ToMaze(r, p)
}

// locatedGoals is how many goals are given their own place in the file.
const locatedGoals = 1000

// assignKinds gives the roles that need no counting of symbols that occur once.
func assignKinds(r *codec.Reader, s *SymbolGrid, walls []Symbol) *[256]int {
	starts, goals, floors := codec.UsualStarts, codec.UsualGoals, usualFloors
	switch {
	case slices.Equal(walls, []Symbol{'%'}) && s.Counts['P']+s.Counts['p'] > 0:
		r.Notef("This was read as a Pacman layout: P is the start, each dot is a goal, and G is a ghost.",
			"팩맨 배치로 읽었습니다. P는 출발, 점은 모두 도착, G는 유령입니다.")
		starts, goals, floors = "Pp", ".", " GgOo1234" // ghosts and capsules stand on floor
	case slices.Contains(walls, '0'):
		floors += "1"
	case s.Counts['B'] == 1 && s.Counts['E'] == 1 && s.present(func(of Symbol) bool { return s.isUsual(of, starts) }) == nil:
		starts = "B" // begin and end
	}
	locked := codec.LockLettersIn(func(letter byte) int {
		if slices.Contains(walls, letter) {
			return 0
		}
		return s.Counts[letter]
	})
	var kinds [256]int
	for i := range kinds {
		switch of := Symbol(i); {
		case slices.Contains(walls, of):
			kinds[of] = tilemap.WallTile
		case s.isUsual(of, locked):
			kinds[of] = tilemap.KeyTile
		case s.isUsual(of, starts):
			kinds[of] = tilemap.StartTile
		case s.isUsual(of, goals):
			kinds[of] = tilemap.GoalTile
		case !s.isUsual(of, floors) && (s.origin != FromTiled || !s.IsEmpty(of)):
			kinds[of] = unknownTile
		}
	}
	// With none of the usual floors, the floor is what is most common besides the wall.
	rest := s.present(func(of Symbol) bool { return kinds[of] != tilemap.WallTile && of != padding && s.Counts[of] > 1 })
	if rest != nil && !slices.ContainsFunc(rest, func(of Symbol) bool { return kinds[of] == tilemap.FloorTile }) {
		if floor := rest[0]; kinds[floor] == unknownTile && floor != overflow || s.isUsual(floor, "EeAaBb") && s.Counts[floor] > 4 {
			kinds[floor] = tilemap.FloorTile
			if s.Walls == nil {
				r.Notef("The floor was taken to be %s.", "바닥은 %s(으)로 보았습니다.", s.quote(rest[:1]))
			}
		}
	}
	return &kinds
}

// resolveUnknown makes ends of the symbols that stand once. Any others are
// floor if the user named the walls, and else an error.
func resolveUnknown(r *codec.Reader, s *SymbolGrid, kinds *[256]int, walls []Symbol, e *codec.Ends) error {
	unknown := s.present(func(of Symbol) bool { return kinds[of] == unknownTile })
	once := slices.DeleteFunc(slices.Clone(unknown), func(of Symbol) bool { return s.Counts[of] > 1 || !codec.CanBeEnd(s.names[of]) || of == overflow })
	candidates := slices.Clone(once)
	if len(once) == 1 && e.Starts == nil && e.Goals == nil {
		candidates = append(candidates, s.present(func(of Symbol) bool {
			return kinds[of] == tilemap.FloorTile && s.Counts[of] == 1 && s.isUsual(of, "o0")
		})...)
	}
	var unique []codec.UniqueSymbol
	for _, of := range candidates {
		unique = append(unique, codec.UniqueSymbol{Name: s.name(of), Marker: s.first(of)})
	}
	if r.EndsFromUnique(e, unique) {
		unknown = slices.DeleteFunc(unknown, func(of Symbol) bool { return slices.Contains(once, of) })
	}
	if s.Walls != nil {
		unknown = slices.DeleteFunc(unknown, func(of Symbol) bool { return s.names[of] != "" })
	}
	if len(unknown) == 0 {
		return nil
	}
	set := setOf(unknown...)
	tile := slices.IndexFunc(s.Tiles, func(of Symbol) bool { return set[of] })
	at, name := s.marker(tile), i18n.Quote(s.name(s.Tiles[tile]))
	if s.origin == fromValues && slices.Equal(walls, []Symbol{'1'}) {
		return at.Errorf("%s is not 1 (wall), 0 (floor), S or G: correct it, or name the walls with %v",
			"%s: 1(벽), 0(바닥), S, G 중 하나여야 합니다. 고치거나 %v로 벽을 지정하세요", name, codec.WallOption)
	}
	return at.Errorf("%s is neither wall (%s), floor, start nor goal: correct it, or name all the walls with %v. Keys are a to f, each with its capital as a door",
		"%s: 벽(%s)도 바닥도 출발도 도착도 아닙니다. 고치거나 %v로 벽을 모두 지정하세요. 열쇠는 a부터 f까지이고, 같은 대문자가 그 문입니다", name, s.quote(walls), codec.WallOption)
}

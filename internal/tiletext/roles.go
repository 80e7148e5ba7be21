package tiletext

import (
	"image"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/tilemap"
)

// unknownTile is a symbol that has no role.
const unknownTile = -1

// ToMaze gives each symbol its role, and makes the maze.
func ToMaze(r *codec.Reader, s *SymbolGrid) (*grid.Sealed, error) {
	s.Count()
	s.breakRow(r)
	walls, byBorder, err := s.findWalls()
	if err != nil {
		return nil, err
	}
	bits := s.origin != FromTiled && s.Counts['0'] > 0 && s.Counts['1'] > 0
	switch {
	case byBorder && bits && slices.Equal(walls, []Symbol{'0'}):
		return fromZeros(r, s)
	case byBorder:
		r.Notef("The walls were taken to be %s. To choose others, add %v.", "벽은 %s(으)로 보았습니다. 다르게 정하려면 %v를 더하세요.", s.quote(walls), codec.WallOption)
	case r.Wall != "" && s.present(func(of Symbol) bool { return slices.Contains(walls, of) }) == nil:
		r.Notef("%s is nowhere in the maze, so it has no walls.", "미로에 %s 표시가 없어 벽이 하나도 없습니다.", i18n.Quote(r.Wall))
	case s.Walls == nil && bits && slices.Equal(walls, []Symbol{'1'}):
		return fromBits(r, s)
	}
	return withWalls(r, s, walls)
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
	p.Gapless = s.isField(setOf(walls...)) || slices.Equal(walls, []Symbol{'0'}) && s.isContestInput()
	others, endsSure := takeEnds(r, s, kinds, &p.Ends)
	if s.Walls != nil { // all else is floor, but for a value that is missing
		others = slices.DeleteFunc(others, func(of Symbol) bool { return s.names[of] != "" })
	}
	if len(others) > 0 && !((endsSure || s.endsAtGaps(p, others, walls)) && s.areItems(others, walls)) {
		return nil, s.errNoRole(others, walls)
	}
	if err := s.size.Check(p.Width, p.Height); err != nil {
		return nil, err
	}
	if len(others) > 0 {
		return withItems(r, s, p, others, walls)
	}
	readings := []codec.Reading{{Read: func(r *codec.Reader) (*grid.Sealed, error) { return tilemap.ToMaze(r, new(*p)) }}}
	// A gap that takes in a corner may be the edge of an open field.
	if set := setOf(walls...); !p.Gapless && !r.HasBothEnds(p.Ends) && s.openCorners(set) > 0 && !s.hasOuterWall(set) {
		readings = append(readings, codec.Reading{Unusual: true, Read: func(r *codec.Reader) (*grid.Sealed, error) {
			field := *p
			field.Gapless = true
			return tilemap.ToMaze(r, &field)
		}})
	}
	return r.Choose(r.DoubtEnds, i18n.Text{En: "the ends could be gaps in the outer wall, or the first and the last floor", Ko: "출발과 도착이 바깥 벽의 틈인지, 첫 번째와 마지막 빈 칸인지 알 수 없습니다"}, readings...)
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

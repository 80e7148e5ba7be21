package format

import (
	"image"
	"slices"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/i18n"
)

// strangeTile is a symbol that has no role.
const strangeTile = -1

// fromSheet gives each symbol its role, and makes the maze.
func (r *reader) fromSheet(s *sheet) (*maze.Maze, error) {
	s.count()
	walls, byBorder, err := s.findWalls()
	if err != nil {
		return nil, err
	}
	bits := s.origin != tiledSheet && s.counts['0'] > 0 && s.counts['1'] > 0
	switch {
	case byBorder && bits && slices.Equal(walls, []symbol{'0'}):
		r.notef("0 was taken for wall, as the border shows, and 1 for floor. For the reverse, add --wall-char 1.",
			"테두리를 보고 0을 벽으로, 1을 바닥으로 보았습니다. 반대라면 --wall-char 1을 더하세요.")
	case byBorder:
		r.notef("The walls were taken to be %s. To choose others, add --wall-char.", "벽은 %s(으)로 보았습니다. 다르게 정하려면 --wall-char를 더하세요.", s.quote(walls))
	case r.Wall != "" && s.present(func(of symbol) bool { return slices.Contains(walls, of) }) == nil:
		r.notef("%s is nowhere in the maze, so it has no walls.", "미로에 %s 표시가 없어 벽이 하나도 없습니다.", i18n.Quote(r.Wall))
	case s.chosen == nil && bits && slices.Equal(walls, []symbol{'1'}):
		return r.fromBits(s)
	}
	return r.withWalls(s, walls)
}

// fromBits takes 1 for wall, but owns up where 0 could be, since both are common.
func (r *reader) fromBits(s *sheet) (*maze.Maze, error) {
	before, walls := len(r.Report.Notices), setOf('1')
	m, err := r.withWalls(s, []symbol{'1'})
	_, open, _ := s.openings(walls, 0)
	closed := s.closedBy(walls)
	fails := func() bool { return err != nil || m.Solve() == nil }
	switch {
	case s.isContestInput() && (!closed || s.hasBlindGap(walls)) && fails():
		r.Report.Notices = r.Report.Notices[:before]
		r.notef("0 was taken for wall, since only the 1s lead from corner to corner. For the reverse, add --wall-char 1.",
			"모서리에서 모서리까지 이어지는 것은 1뿐이라 0을 벽으로 보았습니다. 반대라면 --wall-char 1을 더하세요.")
		return r.withWalls(s, []symbol{'0'})
	case err != nil && r.Start != nil && *r.Start == (maze.Point{}) && s.tiles[0] == '1' || err != nil && !closed && (r.Start != nil || r.Goal != nil):
		return nil, i18n.Errorf("%v; if 1 is floor, add --wall-char 0", "%v. 1이 바닥이라면 --wall-char 0을 더하세요", err)
	case err == nil && (!closed || open > 0 && fails()):
		r.notef("1 was taken for wall and 0 for floor. For the reverse, add --wall-char 0.", "1을 벽으로, 0을 바닥으로 보았습니다. 반대라면 --wall-char 0을 더하세요.")
	}
	return m, err
}

func (r *reader) withWalls(s *sheet, walls []symbol) (*maze.Maze, error) {
	kinds := r.kinds(s, walls)
	if err := r.checkOneMaze(s, kinds); err != nil {
		return nil, err
	}
	p, err := newPicture(s.width, s.height, s.locate)
	if err != nil {
		return nil, err
	}
	p.starts, p.goals, p.locks = slices.Clone(s.ends.starts), slices.Clone(s.ends.goals), s.ends.locks
	givenStart, givenGoal := p.starts != nil, p.goals != nil
	var places [256]place // finding one can take a scan
	for tile, of := range s.tiles {
		switch kind := kinds[of]; {
		case kind <= wallTile && kind != strangeTile:
			p.walls[tile>>6] |= uint64(kind) << (tile & 63)
		case kind == keyTile:
			if places[of] == (place{}) || of >= 'a' && len(p.locks.named(string(of)).keys) < 2 {
				places[of] = s.mark(tile).place
			}
			p.locks.addLetter(of, image.Pt(tile%s.width, tile/s.width), places[of])
		case kind == startTile && !givenStart && len(p.starts) < 2, kind == goalTile && !givenGoal:
			// A goal's place is found only for a message, since a list must be scanned for it.
			m := mark{maze.Point{X: tile % s.width, Y: tile / s.width}, place{}}
			if kind == startTile || len(p.goals) < placedGoals {
				m = s.mark(tile)
			} else {
				m.place = p.goals[placedGoals-1].place
			}
			if err := p.add(kind, m); err != nil {
				return nil, err
			}
		}
	}
	if err := r.placeStrangers(s, kinds, walls, &p.ends); err != nil {
		return nil, err
	}
	if err := s.size.check(p.width, p.height); err != nil {
		return nil, err
	}
	p.gapless = slices.Equal(walls, []symbol{'0'}) && s.isContestInput()
	return r.fromPicture(p)
}

// placedGoals is how many goals are given their own place in the file.
const placedGoals = 1000

// kinds gives the roles that need no counting of lone symbols.
func (r *reader) kinds(s *sheet, walls []symbol) *[256]int {
	starts, goals, floors := usualStarts, usualGoals, usualFloors
	switch {
	case slices.Equal(walls, []symbol{'%'}) && s.counts['P']+s.counts['p'] > 0:
		r.notef("This was read as a Pacman layout: P is the start, each dot is a goal, and G is a ghost.",
			"팩맨 배치로 읽었습니다. P는 출발, 점은 모두 도착, G는 유령입니다.")
		starts, goals, floors = "Pp", ".", " GgOo1234" // ghosts and capsules stand on floor
	case slices.Contains(walls, '0'):
		floors += "1"
	case s.counts['B'] == 1 && s.counts['E'] == 1 && s.present(func(of symbol) bool { return s.isUsual(of, starts) }) == nil:
		starts = "B" // begin and end
	}
	locked := lockLettersIn(func(letter byte) int {
		if slices.Contains(walls, letter) {
			return 0
		}
		return s.counts[letter]
	})
	var kinds [256]int
	for i := range kinds {
		switch of := symbol(i); {
		case slices.Contains(walls, of):
			kinds[of] = wallTile
		case s.isUsual(of, locked):
			kinds[of] = keyTile
		case s.isUsual(of, starts):
			kinds[of] = startTile
		case s.isUsual(of, goals):
			kinds[of] = goalTile
		case !s.isUsual(of, floors) && (s.origin != tiledSheet || !s.isEmpty(of)):
			kinds[of] = strangeTile
		}
	}
	// With none of the usual floors, the floor is what is most common besides the wall.
	rest := s.present(func(of symbol) bool { return kinds[of] != wallTile && of != padding && s.counts[of] > 1 })
	if rest != nil && !slices.ContainsFunc(rest, func(of symbol) bool { return kinds[of] == floorTile }) {
		if floor := rest[0]; kinds[floor] == strangeTile && floor != overflow || s.isUsual(floor, "EeAaBb") && s.counts[floor] > 4 {
			kinds[floor] = floorTile
			if s.chosen == nil {
				r.notef("The floor was taken to be %s.", "바닥은 %s(으)로 보았습니다.", s.quote(rest[:1]))
			}
		}
	}
	return &kinds
}

// placeStrangers makes ends of the symbols that stand once. Any others are
// floor if the user named the walls, and else an error.
func (r *reader) placeStrangers(s *sheet, kinds *[256]int, walls []symbol, e *ends) error {
	strangers := s.present(func(of symbol) bool { return kinds[of] == strangeTile })
	once := slices.DeleteFunc(slices.Clone(strangers), func(of symbol) bool { return s.counts[of] > 1 || !canBeEnd(s.names[of]) || of == overflow })
	candidates := slices.Clone(once)
	if len(once) == 1 && e.starts == nil && e.goals == nil {
		candidates = append(candidates, s.present(func(of symbol) bool { return kinds[of] == floorTile && s.counts[of] == 1 && s.isUsual(of, "o0") })...)
	}
	var lone []loner
	for _, of := range candidates {
		lone = append(lone, loner{s.name(of), s.first(of)})
	}
	if r.adopt(e, lone) {
		strangers = slices.DeleteFunc(strangers, func(of symbol) bool { return slices.Contains(once, of) })
	}
	if s.chosen != nil {
		strangers = slices.DeleteFunc(strangers, func(of symbol) bool { return s.names[of] != "" })
	}
	if len(strangers) == 0 {
		return nil
	}
	set := setOf(strangers...)
	tile := slices.IndexFunc(s.tiles, func(of symbol) bool { return set[of] })
	at, name := s.mark(tile), i18n.Quote(s.name(s.tiles[tile]))
	if s.origin == listedSheet && slices.Equal(walls, []symbol{'1'}) {
		return at.errorf("%s is not 1 (wall), 0 (floor), S or G: correct it, or name the walls with --wall-char",
			"%s: 1(벽), 0(바닥), S, G 중 하나여야 합니다. 고치거나 --wall-char로 벽을 지정하세요", name)
	}
	return at.errorf("%s is neither wall (%s), floor, start nor goal: correct it, or name all the walls with --wall-char. Keys are a to f, each with its capital as a door",
		"%s: 벽(%s)도 바닥도 출발도 도착도 아닙니다. 고치거나 --wall-char로 벽을 모두 지정하세요. 열쇠는 a부터 f까지이고, 같은 대문자가 그 문입니다", name, s.quote(walls))
}

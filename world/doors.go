package world

import (
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/rng"
)

// hasDoor reports whether there is a door in a chunk's left or top border.
//
// Chunks are grouped 3×3 about the origin, those groups 3×3 again, and so on. A
// spanning tree of each group says which of its members share a door, one a pair.
// Any two chunks lie in some group, so the plane is one tree. Two borders in three
// are settled by the smallest group, however far out they lie.
func hasDoor(seed uint64, a axis, chunk address) bool {
	// The chunk is the index-th of the span along this member's border.
	member, span, index := a.turn(chunk), uint64(1), uint64(0)
	for depth := uint64(0); ; depth++ {
		groupX, column := third(member.x)
		groupY, row := third(member.y)
		if column == 0 {
			member, span, index = address{groupX, groupY}, 3*span, index+uint64(row)*span
			continue
		}
		dice := diceAt(rng.Stream(rng.New(seed, a.purpose("world door")).At(depth)), member)
		return dice.Next()%span == index &&
			joins(diceAt(rng.Stream(rng.New(seed, "world group").At(depth)), a.turn(address{groupX, groupY})), groupWall{a, column, row})
	}
}

// third returns the group of three that holds n, and n's place in it. Group 0 is -1, 0 and 1.
func third(n int64) (group int64, place int) {
	place = int(((n+1)%3 + 3) % 3)
	return (n + 1 - int64(place)) / 3, place
}

// A groupWall lies before a member of a group, which is counted across and along it.
type groupWall struct {
	axis
	across, along int
}

// joins reports whether Kruskal's algorithm opens a wall among 3×3 members.
func joins(dice rng.Stream, wanted groupWall) bool {
	var walls [12]groupWall
	for i := range walls {
		walls[i] = groupWall{axis(i / 6), 1 + i%2, i / 2 % 3}
	}
	rng.Shuffle(&dice, walls[:])
	sets := grid.NewSets(9)
	for _, wall := range walls {
		member, before := 3*wall.along+wall.across, 1
		if wall.axis == level {
			member, before = 3*wall.across+wall.along, 3
		}
		if opened := sets.Join(member, member-before); wall == wanted {
			return opened
		}
	}
	return false
}

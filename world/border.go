package world

import "github.com/maze/maze/internal/rng"

const (
	// cornerReach and borderReach are how far corners and borders are pushed aside at most.
	cornerReach = 7
	borderReach = 9
	// A border runs this far straight from a corner and then at most one cell
	// aside for each along, so it never touches another and a chunk is in one
	// piece. The shortest border, of 32 - 2×7 cells, still has room for 2×7 steps.
	straightEnd = 2
)

// An axis tells the border on a chunk's left from that on its top.
type axis int

const (
	upright axis = iota
	level
)

// turn swaps x and y for a level border, so that x always runs across and y along.
func (a axis) turn(at address) address {
	if a == level {
		return address{at.y, at.x}
	}
	return at
}

func (a axis) purpose(what string) string {
	if a == level {
		return what + " level"
	}
	return what + " upright"
}

// A border is a ragged line of walls from one corner to the next.
type border struct {
	offsets [frameSide]int8
	hasDoor bool
	door    int // how far along
}

// aside returns how far the border lies from the straight line. Past its ends it runs straight on.
func (b *border) aside(along int) int { return int(b.offsets[along+margin]) }

// corner returns how far the top left corner of a chunk is pushed.
func corner(seed uint64, at address) address {
	dice := diceAt(rng.New(seed, "world corner"), at)
	x := dice.Below(2*cornerReach+1) - cornerReach
	y := dice.Below(2*cornerReach+1) - cornerReach
	return address{int64(x), int64(y)}
}

func newBorder(seed uint64, a axis, at address) (b border) {
	turned := a.turn(at)
	from, to := a.turn(corner(seed, at)), a.turn(corner(seed, a.turn(address{turned.x, turned.y + 1})))
	first, length := int(from.y), chunkSide+int(to.y-from.y)
	dice := diceAt(rng.New(seed, a.purpose("world border")), at)

	// The sidesteps add up to the gap between the corners. Of the others, a third each go either way.
	var room [frameSide]int8
	sidesteps := room[margin+first+straightEnd:][:length-2*straightEnd+1]
	gap, towards := int(to.x-from.x), int8(1)
	if gap < 0 {
		gap, towards = -gap, -1
	}
	spare := (len(sidesteps) - gap) / 3
	for i := range gap + 2*spare {
		sidesteps[i] = towards
		if i < spare {
			sidesteps[i] = -towards
		}
	}
	rng.Shuffle(&dice, sidesteps)
	offset := int8(from.x)
	for along, sidestep := range room {
		offset += sidestep
		b.offsets[along] = max(-borderReach, min(offset, borderReach))
	}
	b.hasDoor, b.door = hasDoor(seed, a, at), first+dice.Below(length)
	return b
}

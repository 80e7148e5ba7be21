package game

import (
	"cmp"
	"context"

	"github.com/maze/maze"
)

// mostRated is the most cells that are measured for a level. More would keep
// the player waiting.
const mostRated = 1 << 18

// A Round is a game with its maze.
type Round struct {
	*Game
	Maze  *maze.Maze
	Level int // 0 if the maze has none
}

// NewRound fails as [New] does.
func NewRound(m *maze.Maze) (Round, error) {
	g, err := New(m)
	round := Round{Game: g, Maze: m}
	if err == nil && m.Len() <= mostRated {
		round.Level = maze.LevelOf(m.Stats().Effort)
	}
	return round, err
}

// A Course makes the rounds that follow the first.
type Course struct {
	// Base is what the player chose, and every maze keeps. Its seed is not used.
	Base maze.Spec
	// Across and Down are the proportions of the window.
	Across, Down int
}

// After makes a round that is some levels harder than the last, or as hard if
// Base rules that out. The same last maze always leads to the same next one.
func (c Course) After(ctx context.Context, last Round, harder int) (Round, error) {
	like, _ := last.Maze.Spec()
	like.Seed++
	level := last.Level
	if last.Maze.Len() > mostRated {
		level = maze.MaxLevel
	}
	c.Base.Seed = like.Seed
	for ; harder >= 0; harder-- {
		wanted := min(cmp.Or(level+harder, 1), maze.MaxLevel)
		// A level that is out of reach is no reason to end the game.
		if spec, err := maze.FindLevel(ctx, c.Base, wanted, maze.LevelOptions{Across: c.Across, Down: c.Down}); err == nil {
			like = spec
			break
		}
	}
	m, err := maze.GenerateContext(ctx, like)
	if err != nil {
		return Round{}, err
	}
	return NewRound(m)
}

package game

import (
	"math"
	"time"
)

// HintMoves is how far a hint leads, in the terminal and in the page.
const HintMoves = 6

// SightRadius is how far the player sees in fog, in cells of two tiles each.
const SightRadius = 5.0

const (
	// The guide is slow enough to follow by eye, unless that would take too long.
	guidePace    = 70 * time.Millisecond
	guideLongest = 8 * time.Second
)

// A guide walks the player to the goal.
type guide struct {
	ahead []int
	pace  time.Duration // for one move
	owed  time.Duration // time that has not yet been spent on moves
}

// way returns the player's cell and up to so many more of a shortest way to a goal.
func (g *Game) way(moves int) []int { return g.ways.Onward(g.At(), g.held, moves) }

// AskHint reveals the next few cells of a shortest way from the player to a
// goal. Asking for what is already shown is not counted again.
func (g *Game) AskHint() {
	g.Halt()
	if way := g.way(HintMoves); !g.Won() && len(g.hint) != len(way) {
		g.started, g.hint = true, way
		g.hints++
	}
}

// Hint returns the player's cell and what is left of the hint, or nil. A hint
// lasts as long as it is followed.
func (g *Game) Hint() []int { return g.hint }

// Guide sets the player walking to the nearest goal, as Advance lets time pass.
// Anything else that the player does halts it.
func (g *Game) Guide() {
	if g.Won() || g.Guiding() {
		return
	}
	ahead := g.way(math.MaxInt32 - 1)[1:]
	pace := min(guidePace, guideLongest/time.Duration(len(ahead)))
	g.guide = &guide{ahead: ahead, pace: pace, owed: pace}
	g.turns = append(g.turns, len(g.walk))
	g.guided = true
	g.Advance(0)
}

// Guiding reports whether the player is being walked.
func (g *Game) Guiding() bool { return g.guide != nil }

// Halt stops the guide.
func (g *Game) Halt() { g.guide = nil }

// Advance lets time pass. The outcome depends on the sum of the time alone, and
// not on how it is cut into frames.
func (g *Game) Advance(passed time.Duration) {
	if g.Ticking() {
		g.elapsed += passed
	}
	if !g.Guiding() {
		return
	}
	for g.guide.owed += passed; g.guide.owed >= g.guide.pace && !g.Won(); g.guide.owed -= g.guide.pace {
		g.enter(g.guide.ahead[0])
		g.guide.ahead = g.guide.ahead[1:]
	}
	if g.Won() {
		g.elapsed -= g.guide.owed
		g.Halt()
	}
}

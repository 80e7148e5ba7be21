//go:build release && !race

package api

import "testing"

func TestEveryPairOfChoicesGivesTheSameMazeInBothOrders(t *testing.T) { testPairs(t, offered()) }

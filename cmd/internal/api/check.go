package api

import (
	"context"

	"github.com/maze/maze"
)

// CheckRoute marks the request's "route-cells", a list of cell numbers.
func CheckRoute(m *maze.Maze, request Request) (maze.CheckResult, error) {
	var route []int
	err := request.eachListed("route-cells", 1, func(cells []int) error {
		route = append(route, cells[0])
		return nil
	})
	return m.Check(route), err
}

func check(ctx context.Context, request Request) (*Reply, error) {
	m, _, err := request.Maze(ctx)
	if err != nil {
		return nil, err
	}
	result, err := CheckRoute(m, request)
	return &Reply{Value: result}, err
}

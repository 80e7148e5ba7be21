package api

import (
	"encoding/hex"

	"github.com/maze/maze"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
)

// features are those fields of the JSON format that most mazes lack.
type features struct {
	Floors    int             `json:"floors,omitempty"`
	Cave      bool            `json:"cave,omitempty"`
	Rooms     [][]int         `json:"rooms,omitempty"`
	Keys      []maze.Key      `json:"keys,omitempty"`
	Crossings []maze.Crossing `json:"crossings,omitempty"`
	Stairs    [][2]int        `json:"stairs,omitempty"`
}

// A sign is a figure.Sign, with its colour as CSS has it, or empty for the page's own.
type sign struct {
	Corners [][2]float64 `json:"corners"`
	Text    string       `json:"text"`
	At      [2]float64   `json:"at"`
	Size    float64      `json:"size"`
	Colour  string       `json:"colour"`
	Key     int          `json:"key"`
}

func (d *description) addFeatures(m *maze.Maze, board *grid.Board) {
	d.Features = features{Cave: board.IsCave(), Rooms: board.Rooms, Keys: m.Keys(), Crossings: m.Crossings(), Stairs: m.Stairs()}
	for floor := range m.Floors() {
		x, y := m.FloorOrigin(floor)
		if d.Floors = append(d.Floors, [2]float64{x, y}); floor > 0 {
			d.Features.Floors = m.Floors()
		}
	}
	d.Signs = []sign{}
	for _, own := range figure.Uncropped(board).Signs() {
		s := sign{Corners: [][2]float64{}, Text: own.Text, At: [2]float64{own.At.X, own.At.Y}, Size: own.Size, Key: own.Key}
		for _, corner := range own.Corners {
			s.Corners = append(s.Corners, [2]float64{corner.X, corner.Y})
		}
		if own.Colour.A != 0 {
			s.Colour = "#" + hex.EncodeToString([]byte{own.Colour.R, own.Colour.G, own.Colour.B})
		}
		d.Signs = append(d.Signs, s)
	}
}

// attachGround says of each cell whether it is in a hall (1), or was filled in again (2).
func attachGround(reply *Reply, board *grid.Board) {
	ground := make([]byte, board.Len())
	for cell := range ground {
		if board.Filled.Has(cell) {
			ground[cell] = 2
		} else if board.Halls.Has(cell) {
			ground[cell] = 1
		}
	}
	reply.Attach("ground", ground)
}

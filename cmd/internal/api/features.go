package api

import (
	"encoding/hex"
	"image/color"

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

// A sign is a polygon or a label of the display list, with its colour as CSS has it, or empty for the page's own.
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
	for _, item := range figure.Uncropped(board).Signs(color.RGBA{}) {
		d.Signs = append(d.Signs, signOf(item))
	}
}

func signOf(item figure.Item) sign {
	s := sign{Corners: [][2]float64{}, Key: item.Key - 1}
	switch form := item.Form.(type) {
	case figure.Mark:
		for _, corner := range form.Corners {
			s.Corners = append(s.Corners, [2]float64{corner.X, corner.Y})
		}
	case figure.Label:
		s.Text, s.At, s.Size = form.Text, [2]float64{form.At.X, form.At.Y}, form.Size
	}
	if item.Colour.A != 0 {
		s.Colour = "#" + hex.EncodeToString([]byte{item.Colour.R, item.Colour.G, item.Colour.B})
	}
	return s
}

// attachGround says of each cell whether it is in a hall (1), or was filled in again (2).
func attachGround(reply *Reply, board *grid.Board) {
	ground := make([]byte, board.Len())
	for i, cells := range []grid.Bits{board.Halls, board.Filled} {
		for cell := range ground {
			if cells.Has(cell) {
				ground[cell] = byte(i + 1)
			}
		}
	}
	reply.Attach("ground", ground)
}

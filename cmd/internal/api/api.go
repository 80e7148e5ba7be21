// Package api answers the page's requests. It knows nothing of HTTP: the server
// and the WebAssembly build are two thin layers over it.
package api

import (
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"net/url"
	"strconv"

	"github.com/maze/maze"
	"github.com/maze/maze/cmd/internal/params"
	"github.com/maze/maze/internal/i18n"
)

// Limits of a request.
const (
	MaxColumns = 200
	MaxCells   = 200 * 280
	MaxSteps   = 8_000_000
	MaxBody    = 32 << 20
)

// A Request names its maze by Params, or brings it as a file in Body.
type Request struct {
	Params url.Values
	Body   []byte

	service *Service
}

// An Operation answers one kind of request.
type Operation func(context.Context, Request) (*Reply, error)

// A Service is a set of operations. Core's are all that the page needs at
// first; package files adds the rest, which the static site loads when wanted.
type Service struct {
	Operations map[string]Operation
	// Read opens the file in a request's body.
	Read func(context.Context, Request) (*maze.Maze, []i18n.Text, error)
}

// Core returns the operations that need no file formats.
func Core() *Service {
	return &Service{Operations: map[string]Operation{
		"catalog": catalog, "link": resolveLink, "choose": choose, "maze": describe, "race": race, "search": search, "check": check, "sight": sight,
		"level": level, "game": chooseGame, "sample": sample, "fairness": fairness, "share": share, "world": describeWorld,
	}}
}

// Answer does one operation, and returns the reply in parts of the given total
// length. Its errors are for people, in both languages.
func (s *Service) Answer(ctx context.Context, operation string, request Request) (parts [][]byte, length int, err error) {
	do, known := s.Operations[operation]
	if !known {
		return nil, 0, i18n.Errorf("unknown request %s: reload the page", "알 수 없는 요청 %s: 페이지를 새로 고치세요", i18n.Quote(operation))
	}
	request.service = s
	reply, err := do(ctx, request)
	if err == nil {
		parts, err = reply.parts()
	}
	for _, part := range parts {
		length += len(part)
	}
	return parts, length, err
}

// Light reports whether a request is sure to take little time and memory.
func Light(operation string, request Request) bool {
	if len(request.Body) > 0 {
		return false
	}
	switch operation {
	case "catalog", "fairness", "world":
		return true
	case "link":
		return !request.Params.Has("code") || Light("maze", queryOf(request.Params).pick("", "code").request())
	case "maze", "race", "search", "check", "sight", "share":
		// Even reading a mask is work, which must wait for its turn.
		if request.Params.Has("mask") || request.Params.Has("reveal") || len(request.Params.Get("code")) > 300 {
			return false
		}
		spec, err := request.Spec()
		cells, _ := params.CountCells(spec)
		return err != nil || max(spec.Width, spec.Height) <= 64 && cells <= 64*64
	}
	return false
}

// labels are what the page's controls call the numbers that people type.
var labels = map[string]i18n.Text{
	"size": {En: "Maze size", Ko: "미로 크기"}, "level": {En: "Level", Ko: "난이도"},
	"count": {En: "Puzzles", Ko: "문제 수"}, "perpage": {En: "On a page", Ko: "한 쪽당 문제 수"},
	"sheets": {En: "Sheets", Ko: "장수"},
	"pages":  {En: "Pages", Ko: "쪽 수"}, "width-mm": {En: "Width", Ko: "너비"},
	"stage":         {En: "Stage", Ko: "스테이지"},
	"side":          {En: "Board", Ko: "판 크기"},
	"tile-size":     {En: "Tile, in pixels", Ko: "타일 크기 (픽셀)"},
	"cellSize":      {En: "Cell size", Ko: "칸 크기"},
	"corridorWidth": {En: "Corridor", Ko: "통로 너비"}, "wallWidth": {En: "Wall", Ko: "벽 두께"},
}

// Number reads a whole-number parameter, which is otherwise if absent.
func (r Request) Number(name string, otherwise, least, most int) (int, error) {
	if !r.Params.Has(name) {
		return otherwise, nil
	}
	number, err := strconv.Atoi(r.Params.Get(name))
	if err != nil || number < least || number > most {
		return 0, Blame(name, i18n.Errorf("%v %s is not allowed: give a whole number from %d to %d",
			"%v %s: %d부터 %d까지의 정수를 쓰세요", cmp.Or(labels[name], i18n.Text{En: name, Ko: name}), i18n.Quote(r.Params.Get(name)), least, most))
	}
	return number, nil
}

// A Reply is JSON with named blocks of bytes beside it, for long arrays.
type Reply struct {
	Value  any
	names  []string
	blocks [][]byte
}

// Attach adds a block. Numbers in blocks are little-endian.
func (r *Reply) Attach(name string, block []byte) {
	r.names, r.blocks = append(r.names, name), append(r.blocks, block)
}

// parts returns the reply as it is sent: the length of a JSON header in four
// bytes, the header {"value", "names", "lengths"}, then the blocks. Each part
// is padded to a multiple of four bytes, so that the page can view it in place.
func (r *Reply) parts() ([][]byte, error) {
	lengths := make([]int, len(r.blocks))
	for i, block := range r.blocks {
		lengths[i] = len(block)
	}
	header, err := json.Marshal(map[string]any{"value": r.Value, "names": append([]string{}, r.names...), "lengths": lengths})
	parts := [][]byte{binary.LittleEndian.AppendUint32(nil, uint32(len(header)))}
	for _, block := range append([][]byte{header}, r.blocks...) {
		parts = append(parts, block, make([]byte, -len(block)&3))
	}
	return parts, err
}

// Package micromouse reads and writes the files of micromouse contests and simulators.
package micromouse

import (
	"bufio"
	"bytes"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/lineart"
	"github.com/maze/maze/internal/tilemap"
)

func init() {
	codec.Register(codec.Format{
		Name: "micromouse", Order: 150, Extensions: []string{".txt", ".maz"}, Traits: codec.KeepsEnds,
		Read: readText, BinaryForm: "maz", Sniffers: []codec.Sniffer{
			{Rank: codec.ByHeader, Match: func(s codec.Sample) bool { return s.Wall == "" && isHexCells(s.Data) }},
			{Rank: codec.ByFirstLines, Match: func(s codec.Sample) bool { return lineart.StyleOf(s) == lineart.Micromouse }},
			{Rank: codec.ByMajority, Match: func(s codec.Sample) bool { return s.Wall == "" && looksNumeric(s.Data) }},
		},
		Write: writeMicromouse, Holds: grid.WithHalls,
		ExtensionNotes: []i18n.Text{i18n.Textf("This .maz is text, as mms reads it. For the binary kind, add %v.",
			"이 .maz 파일은 mms가 읽는 텍스트입니다. 이진 파일이 필요하면 %v를 더하세요.", i18n.Option{Name: "Format", Value: "maz"})},
	})
}

var charset = lineart.NewCharset("oooooooooooooooo", "-", "|", " ", " ")

func readText(r *codec.Reader, text []byte) (*grid.Sealed, error) {
	if isHexCells(text) {
		return readHexCells(r, text)
	}
	if !bytes.Contains(text, []byte("---")) && !bytes.ContainsAny(text, lineart.UprightWalls) {
		return readNumeric(r, text)
	}
	return lineart.Read(r, text, lineart.Micromouse)
}

// writeMicromouse has no way to show a mask, so masked cells become sealed ones.
func writeMicromouse(w *bufio.Writer, m *grid.Sealed, _ codec.WriteOptions) error {
	r, err := tilemap.NewRaster(m.Board(), codec.WriteOptions{})
	if err == nil {
		charset.Draw(w, r, false)
	}
	return err
}

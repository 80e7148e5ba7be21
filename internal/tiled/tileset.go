package tiled

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/palette"
)

// TilesetName is the image that maps of the UsualTileSize expect beside them.
const TilesetName = "maze-tileset.png"

// The sides of a tile, in pixels.
const (
	UsualTileSize = 16
	MaxTileSize   = 1024
)

func tileSize(options codec.WriteOptions) int { return cmp.Or(options.TileSize, UsualTileSize) }

// CheckTileSize refuses one that a map cannot have.
func CheckTileSize(pixels int) error {
	if pixels < 1 || pixels > MaxTileSize {
		return i18n.Errorf("a tile of %d pixels is not allowed: give 1 to %d", "타일 크기 %d: 1픽셀부터 %d픽셀까지입니다", pixels, MaxTileSize)
	}
	return nil
}

// tilesetName differs with the size, so that maps of several can share a folder.
func tilesetName(pixels int) string {
	if pixels == UsualTileSize {
		return TilesetName
	}
	return fmt.Sprintf("maze-tileset-%d.png", pixels)
}

// Tileset gives the image that a map needs: a floor tile and a wall tile, side by side.
func Tileset(options codec.WriteOptions) (name string, write func(io.Writer) error) {
	pixels := tileSize(options)
	return tilesetName(pixels), func(w io.Writer) error {
		if err := CheckTileSize(pixels); err != nil {
			return err
		}
		// Each tile has a face, and a seam along its right and bottom.
		picture := image.NewPaletted(image.Rect(0, 0, 2*pixels, pixels), color.Palette{
			palette.Floor, color.RGBA{0xd2, 0xdc, 0xee, 0xff},
			palette.Wall, palette.Background,
		})
		for i := range picture.Pix {
			x, y := i%picture.Stride, i/picture.Stride
			picture.Pix[i] = byte(2 * (x / pixels))
			if x%pixels == pixels-1 || y == pixels-1 {
				picture.Pix[i]++
			}
		}
		return png.Encode(w, picture)
	}
}

package format

import (
	"bufio"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"io"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// writeTilePNG makes the PNG itself, because image/png needs the whole picture.
// Pixels are two bits each, into a palette of white, black and red.
func writeTilePNG(w *bufio.Writer, c *canvas) error {
	const bitDepth, paletted = 2, 3
	colours, palette := plainLegend(0, 1), "\xff\xff\xff\x00\x00\x00"
	if len(c.route) > 0 {
		colours, palette = &legend{0, 1, 2, 2, 2}, palette+string([]byte{routeColour.R, routeColour.G, routeColour.B})
	}
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(c.width)), uint32(c.height))
	w.WriteString(pngSignature)
	pngChunks{w, "IHDR"}.Write(append(header, bitDepth, paletted, 0, 0, 0))
	pngChunks{w, "PLTE"}.Write([]byte(palette))

	chunks := bufio.NewWriterSize(pngChunks{w, "IDAT"}, 32<<10)
	pixels, err := zlib.NewWriterLevel(chunks, zlib.BestSpeed)
	if err != nil {
		return err
	}
	line := make([]byte, 1+(c.width+3)/4) // the first byte says "no filter"
	for _, row := range c.rows(w) {
		clear(line)
		for x, tile := range row {
			line[1+x>>2] |= colours[tile%tileKinds] << (6 - 2*(x&3))
		}
		pixels.Write(line)
	}
	pixels.Close()
	chunks.Flush()
	_, err = pngChunks{w, "IEND"}.Write(nil)
	return err
}

// pngChunks makes a chunk of each write.
type pngChunks struct {
	w    io.Writer
	kind string
}

func (c pngChunks) Write(data []byte) (int, error) {
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), c.kind...), data...)
	_, err := c.w.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
	return len(data), err
}

package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/maze/maze/internal/i18n"
)

// A tiledMap is a map in either of Tiled's formats, which name most things alike.
type tiledMap struct {
	Orientation string       `xml:"orientation,attr"`
	TileWidth   float64      `xml:"tilewidth,attr"`
	TileHeight  float64      `xml:"tileheight,attr"`
	Tilesets    []tileset    `xml:"tileset"`
	Layers      []tiledLayer `xml:",any"`
}

type tileset struct {
	FirstGID        uint32 `xml:"firstgid,attr"`
	ObjectAlignment string `xml:"objectalignment,attr"`
	TileOffset      struct {
		X float64 `xml:"x,attr"`
		Y float64 `xml:"y,attr"`
	} `xml:"tileoffset"`
	Tiles tiledTiles `xml:"tile"`
}

type tiledTiles []struct {
	ID          uint32          `xml:"id,attr"`
	Type        string          `xml:"type,attr"`
	Class       string          `xml:"class,attr"`
	Properties  []tiledProperty `xml:"properties>property"`
	ObjectGroup tiledLayer      `xml:"objectgroup"`
}

// UnmarshalJSON passes over the tiles of Tiled before 1.2, which are no array.
func (t *tiledTiles) UnmarshalJSON(text []byte) error {
	type plain tiledTiles
	if text[0] != '[' {
		return nil
	}
	return json.Unmarshal(text, (*plain)(t))
}

type tiledProperty struct {
	Name  string    `xml:"name,attr"`
	Value looseText `xml:"value,attr"`
}

// looseText is any JSON value as it is spelt, less its quotes.
type looseText string

func (t *looseText) UnmarshalJSON(text []byte) error {
	*t = looseText(bytes.Trim(text, `"`))
	return nil
}

// A tiledLayer is tiles, objects or a group of layers.
type tiledLayer struct {
	showing
	OffsetX     float64 `xml:"offsetx,attr"`
	OffsetY     float64 `xml:"offsety,attr"`
	Name        string  `xml:"name,attr"`
	Width       int     `xml:"width,attr"`
	Height      int     `xml:"height,attr"`
	Compression string
	Data        tiledData     `xml:"data"`
	Chunks      []tiledChunk  `xml:"-"`
	Objects     []tiledObject `xml:"object"`
	Layers      []tiledLayer  `xml:",any"`
}

type tiledObject struct {
	showing
	Name   string  `xml:"name,attr"`
	Type   string  `xml:"type,attr"`
	Class  string  `xml:"class,attr"`
	GID    uint32  `xml:"gid,attr"`
	X      float64 `xml:"x,attr"`
	Y      float64 `xml:"y,attr"`
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	// Rotation is in degrees, clockwise about X,Y.
	Rotation float64 `xml:"rotation,attr"`
	// offset is that of its layer and groups, in pixels on the screen.
	offset vector
}

// tiledData is a layer's tiles as the file has them.
type tiledData struct {
	Encoding    string       `xml:"encoding,attr"`
	Compression string       `xml:"compression,attr"`
	Text        string       `xml:",chardata"`
	Tiles       []tiledGID   `xml:"tile"`
	Chunks      []tiledChunk `xml:"chunk"`
}

type tiledGID struct {
	GID uint32 `xml:"gid,attr"`
}

func (d *tiledData) UnmarshalJSON(text []byte) error {
	if text[0] == '[' {
		d.Encoding, d.Text = "csv", string(text[1:len(text)-1])
		return nil
	}
	d.Encoding = "base64"
	return json.Unmarshal(text, &d.Text)
}

// A tiledChunk is a rectangle of an infinite layer, or all of a finite one.
type tiledChunk struct {
	X      int32      `xml:"x,attr"`
	Y      int32      `xml:"y,attr"`
	Width  int        `xml:"width,attr"`
	Height int        `xml:"height,attr"`
	Data   tiledData  `xml:"-"`
	Text   string     `xml:",chardata" json:"-"`
	Tiles  []tiledGID `xml:"tile" json:"-"`
}

func parseTiled(text []byte) (m tiledMap, err error) {
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		err = json.Unmarshal(text, &m)
	} else {
		decoder := xml.NewDecoder(bytes.NewReader(text))
		// The text is UTF-8 by now, whatever it declares.
		decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
		err = decoder.Decode(&m)
	}
	if err != nil {
		return m, i18n.Errorf("the Tiled map is damaged or cut off (%v): save it again in Tiled", "Tiled 지도가 손상되었거나 잘렸습니다 (%v). Tiled에서 다시 저장하세요", err)
	}
	return m, nil
}

// chunks returns a layer's rectangles, each with its own Data, and moved by so many tiles.
func (l tiledLayer) chunks(shift image.Point) []tiledChunk {
	chunks := slices.Clone(l.Chunks)
	for _, c := range l.Data.Chunks {
		c.Data = tiledData{Encoding: l.Data.Encoding, Text: c.Text, Tiles: c.Tiles}
		chunks = append(chunks, c)
	}
	if chunks == nil && (strings.TrimSpace(l.Data.Text) != "" || l.Data.Tiles != nil) {
		chunks = []tiledChunk{{Width: l.Width, Height: l.Height, Data: l.Data}}
	}
	for i := range chunks {
		chunks[i].Data.Compression = l.Compression + l.Data.Compression
		chunks[i].X, chunks[i].Y = chunks[i].X+int32(shift.X), chunks[i].Y+int32(shift.Y)
	}
	return chunks
}

// gidBits leave out the four that flip and turn a tile.
const gidBits = 1<<28 - 1

// gids returns exactly count tiles.
func (d tiledData) gids(count int) (gids []uint32, err error) {
	switch d.Encoding {
	case "csv":
		for value := range strings.FieldsFuncSeq(d.Text, func(char rune) bool { return char == ',' || char <= ' ' }) {
			gid, err := strconv.ParseUint(value, 10, 32)
			if err != nil {
				return nil, i18n.Errorf("%s is not the number of a tile", "%s: 타일 번호가 아닙니다", i18n.Quote(value))
			}
			gids = append(gids, uint32(gid)&gidBits)
		}
	case "base64":
		data, err := d.unpack(4*count + 4)
		if err != nil {
			return nil, err
		}
		for ; len(data) >= 4; data = data[4:] {
			gids = append(gids, binary.LittleEndian.Uint32(data)&gidBits)
		}
	default:
		for _, tile := range d.Tiles {
			gids = append(gids, tile.GID&gidBits)
		}
	}
	if len(gids) != count {
		return nil, i18n.Errorf("it has %d tiles, and its size calls for %d", "타일이 %[2]d개여야 하는데 %[1]d개입니다", len(gids), count)
	}
	return gids, nil
}

func (d tiledData) unpack(limit int) (data []byte, err error) {
	from := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.NewReplacer(" ", "", "\t", "").Replace(d.Text)))
	switch d.Compression {
	case "":
	case "zlib":
		from, err = zlib.NewReader(from)
	case "gzip":
		from, err = gzip.NewReader(from)
	default:
		return nil, i18n.Errorf("%s compression cannot be read: set the map's Tile Layer Format to CSV",
			"%s 압축은 읽을 수 없습니다. 지도의 Tile Layer Format을 CSV로 바꾸세요", i18n.Quote(d.Compression))
	}
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(from, int64(limit)))
	}
	if err != nil {
		return nil, i18n.Errorf("its data is damaged (%s)", "데이터가 손상되었습니다 (%s)", fmt.Sprint(err))
	}
	return data, nil
}

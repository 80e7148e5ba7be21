package picture

import (
	"cmp"
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"math"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/figure"
	"github.com/maze/maze/internal/grid"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/mazejson"
	"github.com/maze/maze/internal/raster"
	"github.com/maze/maze/internal/record"
)

// A record may ask only for work in proportion to its picture.
const (
	// cellsPerSquare allows for cells that are smaller than a square of the cell size, as in rings.
	cellsPerSquare = 2
	// spareCells are for masked margins, which a picture leaves out.
	spareCells = 1 << 18
	// bytesPerCell holds a cell's number in a room and as a goal.
	bytesPerCell = 24
	// A route and the goals may cover each cell timesCovered times, and sparePixels besides.
	timesCovered, sparePixels = 16, 1 << 22
	// mostSigns is several times what a recipe makes. Each may take a layer of its own to draw.
	mostSigns = 1 << 10
)

// In pixels.
const (
	// leastWall is the thinnest wall whose loss still shows in a shrunken copy.
	leastWall = 0.75
	// roomyCell is the least in which the leeway for another painter cannot hide a wall.
	roomyCell = 10
)

// A mismatch says why a record is not of its picture.
type mismatch struct{ i18n.Text }

var (
	errDamaged = mismatch{i18n.Text{En: "the record is damaged", Ko: "기록이 손상되었습니다"}}
	errNewer   = mismatch{i18n.Text{En: "the record is from a newer version of maze", Ko: "더 새로운 버전의 maze가 쓴 기록입니다"}}
	errResized = mismatch{i18n.Text{En: "the picture was cropped or resized", Ko: "그림을 자르거나 크기를 바꾸었습니다"}}
	errTooFine = mismatch{i18n.Text{En: "the picture was edited or resized, and its cells are too small to check", Ko: "그림을 편집했거나 크기를 바꾸었는데 칸이 너무 작아 확인할 수 없습니다"}}
	errWall    = mismatch{i18n.Text{En: "the other colour was chosen for the walls", Ko: "벽 색을 기록과 반대로 지정했습니다"}}
)

// readEmbedded returns the maze that one of our own pictures records, if the pixels bear it
// out. With neither a maze nor an error, the picture is left to the readers of pixels.
func readEmbedded(r *codec.Reader, file []byte, decoded image.Image) (*grid.Sealed, error) {
	size := decoded.Bounds().Size()
	text := record.FromPNG(file, size.X*size.Y+spareCells)
	if text == nil {
		return nil, nil
	}
	var claim record.Record
	own, err := &ownPicture{image: decoded, record: record.ForCopy(text)}, error(errDamaged)
	switch parsed := json.Unmarshal(text, &claim) == nil; {
	case claim.Version > record.Version:
		err = errNewer
	case parsed && claim.Tiles != nil:
		err = own.readTiles(r, &claim)
	case parsed && claim.Style != nil:
		err = own.readDrawing(r, &claim)
	}
	why, mismatched := errors.AsType[mismatch](err)
	switch {
	case mismatched && claim.Detailed:
		return nil, i18n.Errorf("this picture has keys, crossings or floors, which are read only from the record in it, but %v: give the picture as it was saved, or the maze's code or JSON",
			"열쇠나 교차로, 층이 있는 그림은 그 안의 기록으로만 읽는데, %v. 저장했을 때 그대로인 그림이나 미로의 코드, JSON을 주세요", why.Text)
	case mismatched:
		r.Notef("The maze that is recorded in the picture was not used: %v.", "그림에 기록된 미로는 쓰지 않았습니다: %v.", why.Text)
		return nil, nil
	case err != nil:
		return nil, err
	}
	if err := own.moveEnds(r); err != nil {
		return nil, err
	}
	r.Notef("The maze was taken from the record in the picture, which its pixels match.", "그림에 기록된 미로가 픽셀과 일치해서 그대로 읽었습니다.")
	r.Report.Image = own
	return own.maze, nil
}

// IsOwn reports whether a maze was read from the record in its picture.
func IsOwn(from codec.Image) bool {
	_, own := from.(*ownPicture)
	return own
}

// NeedsRecord reports whether a file is our picture of a maze that pixels alone cannot tell.
func NeedsRecord(file []byte) bool {
	var claim struct{ Detailed bool }
	return json.Unmarshal(record.FromPNG(file, spareCells), &claim) == nil && claim.Detailed
}

// readDrawing draws the record's maze again, and compares that with the picture.
func (p *ownPicture) readDrawing(r *codec.Reader, claim *record.Record) error {
	style, size := *claim.Style, p.image.Bounds().Size()
	scale := figure.Scale{Cell: style.Cell, Wall: style.Wall, Margin: style.Margin}
	if style.Cell < 1 || min(claim.Width, claim.Height) < 1 {
		return errDamaged
	}
	zoom := float64(max(size.X, size.Y)) / float64(max(claim.Width, claim.Height))
	if math.Abs(zoom*float64(claim.Width)-float64(size.X))+math.Abs(zoom*float64(claim.Height)-float64(size.Y)) > 1 {
		return errResized
	}
	leeway := raster.SamePainter
	if zoom != 1 {
		leeway = raster.Resampled
	} else if claim.Vector {
		leeway = raster.OtherPainter
	}
	if !claim.Intact && leeway != raster.SamePainter && (zoom*float64(style.Cell) < roomyCell || zoom*float64(cmp.Or(style.Wall, style.Cell)) < leastWall) {
		return errTooFine
	}
	if grey := func(c color.Color) uint8 { return color.GrayModel.Convert(c).(color.Gray).Y }; r.Wall != "" &&
		(r.Wall == "light") != (int(grey(style.WallColour)) > int(grey(style.Background))+0xff-int(style.Background.A)) {
		return errWall
	}
	cellArea := max(math.Pow(zoom*float64(style.Cell), 2), 1)
	squares := float64(size.X) * float64(size.Y) / cellArea
	m, err := recordedMaze(r, claim, int(cellsPerSquare*squares)+spareCells)
	if err != nil {
		return err
	}
	board := *m.Board()
	if claim.Window {
		board.WaysOut = map[int]byte{}
	}
	f := figure.New(&board)
	route, ok := recordedRoute(&board, claim, int(min(timesCovered*squares+sparePixels/cellArea, grid.MaxCells))-len(board.Goals))
	usual, err := f.Scale(scale)
	if width, height := f.Pixels(scale); !ok || err != nil || usual.Wall != style.Wall || style.Margin < 0 || width != claim.Width || height != claim.Height {
		return errDamaged
	}
	if len(f.Signs(style.WallColour)) > mostSigns {
		return mismatch{i18n.Text{En: "it has too many stairs and doors to check", Ko: "계단과 문이 너무 많아 확인할 수 없습니다"}}
	}
	drawn, colourAt := raster.New(f, style, f.Line(route), zoom), colours(p.image)
	drawn.Width, drawn.Height = size.X, size.Y
	if !claim.Intact {
		if at, found := drawn.Differs(style.WallColour, leeway, func(x, y int) (color.RGBA, bool) {
			colour := colourAt(x, y)
			return colour, colour != routeColour // DrawRoute keeps the record
		}); found {
			return changedAt(at)
		}
	}
	p.maze, p.origin, p.cell, p.corridor = m, drawn.Origin, grid.Point{X: drawn.Cell, Y: drawn.Cell}, drawn.Cell*f.Clearance(drawn.Wall/drawn.Cell)
	if board.Tiles && r.Fold {
		return p.fold(r)
	}
	return nil
}

func changedAt(at image.Point) error {
	return mismatch{i18n.Textf("the picture was changed at pixel %d,%d", "그림의 픽셀 %d,%d 부분이 바뀌었습니다", at.X, at.Y)}
}

// recordedMaze fails with a mismatch, or for a maze past MaxTiles.
func recordedMaze(r *codec.Reader, claim *record.Record, mostCells int) (m *grid.Sealed, err error) {
	admit := func(cells int) error {
		if cells > mostCells {
			return i18n.Errorf("%d cells are too many for this picture", "%d칸은 이 그림에 들어갈 수 없습니다", cells)
		}
		return r.CheckDeclared(float64(cells))
	}
	if claim.Maze == nil {
		m, err = mazejson.Generate(claim.Code, func(shape grid.Shape) error { return admit(shape.Len()) })
	} else {
		packed, _ := record.Inflate(claim.Maze, int(min(bytesPerCell*int64(mostCells), grid.MaxCells))) // with an error it is cut off, which Unpack finds
		if m, err = mazejson.Unpack(packed, admit); err == nil {
			if made, err := mazejson.WithCode(m, claim.Code); err == nil {
				m = made
			}
		}
	}
	if err != nil && !errors.Is(err, codec.ErrTooLarge) {
		return nil, mismatch{i18n.Textf("the record's maze cannot be made (%v)", "기록된 미로를 만들 수 없습니다 (%v)", err)}
	}
	return m, err
}

func recordedRoute(board *grid.Board, claim *record.Record, mostMoves int) (route []int, ok bool) {
	if claim.Route == nil || mostMoves < 0 {
		return nil, mostMoves >= 0
	}
	sides, err := record.Inflate(claim.Route, mostMoves)
	if err != nil || board.CheckCell(claim.RouteFrom) != nil {
		return nil, false
	}
	route = append(make([]int, 0, len(sides)+1), claim.RouteFrom)
	for i, side := range sides {
		if board.Open[route[i]]>>side&1 == 0 {
			return nil, false
		}
		next, _ := board.Beyond(route[i], int(side))
		route = append(route, next)
	}
	return route, true
}

// colours returns an image's premultiplied colours, by pixels from its top left.
func colours(decoded image.Image) func(x, y int) color.RGBA {
	if pix, stride, palette := indexed(decoded); palette != nil {
		var table [256]color.RGBA
		for i, c := range palette {
			table[i] = color.RGBAModel.Convert(c).(color.RGBA)
		}
		return func(x, y int) color.RGBA { return table[pix[y*stride+x]] }
	}
	// All the standard decoders' images have RGBA64At, which does not allocate.
	wide, corner := decoded.(image.RGBA64Image), decoded.Bounds().Min
	return func(x, y int) color.RGBA {
		c := wide.RGBA64At(corner.X+x, corner.Y+y)
		return color.RGBA{byte(c.R >> 8), byte(c.G >> 8), byte(c.B >> 8), byte(c.A >> 8)}
	}
}

package picture

import (
	"image"
	"image/color"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/picture/scan"
	"github.com/maze/maze/internal/tilemap"
)

// exactTiles returns the tiles of an exact image and says how they were found, or else returns nil.
func exactTiles(r *codec.Reader, decoded image.Image) (*tilemap.Bitmap, *source) {
	if isLargePhotograph(decoded) {
		return nil, nil
	}
	pixels, frame := findWalls(r, decoded)
	if frame.Empty() {
		return nil, nil
	}
	noteMargin(r, frame, decoded.Bounds().Size())
	if frame.Size() != decoded.Bounds().Size() {
		pixels = pixels.Shrink(between(frame.Min.X, frame.Max.X), between(frame.Min.Y, frame.Max.Y))
	}
	b := tileSize(r, pixels)
	columns, rows := b.Edges(pixels.Width), b.Edges(pixels.Height)
	if b != (tilemap.Bands{Wall: 1, Corridor: 1}) {
		pixels = pixels.Shrink(columns, rows)
	}
	marked := len(pixels.Starts) > 0
	if b.Wall < b.Corridor {
		if marked && !wallOffOutside(pixels) {
			return nil, nil
		}
		addPosts(pixels)
	}
	placed := r.Start != nil && r.Goal != nil
	if !(marked && b.Wall < b.Corridor) && !isMaze(pixels, placed) {
		return nil, nil
	}
	centre := func(x, y int) image.Point {
		return frame.Min.Add(image.Pt((columns[x]+columns[x+1]-1)/2, (rows[y]+rows[y+1]-1)/2))
	}
	return pixels, &source{image: decoded, centre: centre, corridor: b.Corridor, cells: b.Wall != b.Corridor}
}

// isLargePhotograph spares a search for tiles that would take longer than the scan.
func isLargePhotograph(decoded image.Image) bool {
	const large, samples = 2_000_000, 1000
	size, grain := decoded.Bounds().Size(), 0
	if size.X*size.Y < large {
		return false
	}
	for i := range samples {
		x, y := i*7919%size.X, i*size.Y/samples
		_, here, _, _ := decoded.At(x, y).RGBA()
		_, beside, _, _ := decoded.At(min(x+1, size.X-1), y).RGBA()
		if here != beside && max(here, beside)-min(here, beside) < 0x1000 {
			grain++
		}
	}
	_, lossy := decoded.(*image.YCbCr)
	return lossy || 5*grain > samples
}

// isMaze reports whether tiles are a maze as they stand: with corridors of a few tiles, the right way round, and
// inside an outer wall unless the user has placed the ends.
func isMaze(p *tilemap.Bitmap, placed bool) bool {
	whole := image.Rect(0, 0, p.Width, p.Height)
	walls, all, _ := countBorder(p, whole)
	if !placed && 2*walls <= all || 20*p.Walls.Count() > 19*p.Width*p.Height {
		return false
	} else if p.CheckRegular() == nil {
		return placed || all-walls <= 6+all/20 && !(walls == all && isHalved(p))
	}
	// Tiles of a drawing, or of a coarse one, lie mostly amid their like.
	var floor image.Rectangle
	var amid, counts [2]int
	for y := range p.Height {
		for x := range p.Width {
			kind := 0
			if !p.Wall(x, y) {
				kind, floor = 1, floor.Union(image.Rect(x, y, x+1, y+1))
			}
			counts[kind]++
			if isInterior(p, x, y) {
				amid[kind]++
			}
		}
	}
	if !placed && (3*amid[1] > counts[1] || 3*amid[0] > 2*counts[0] || 10*walls < 7*all) {
		return false
	}
	// Light walls on a dark ground look like one corridor right round the maze.
	_, _, stubs := countBorder(p, floor)
	return floor.Dx() < 7 || floor.Dy() < 7 || !floor.In(whole.Inset(1)) || stubs > 2 || stubs == 0 && floor == whole.Inset(1)
}

// isHalved reports whether two walls meet the outer one, and part the floor in two. So a maze with two
// openings looks when its walls are light, and it has a dark margin of one tile.
func isHalved(p *tilemap.Bitmap) bool {
	_, _, stubs := countBorder(p, image.Rect(1, 1, p.Width-1, p.Height-1))
	if stubs != 2 || p.Wall(1, 1) {
		return false
	}
	reached, _ := floodFill(p, []int{p.Width + 1}, nil)
	return reached.Count()+p.Walls.Count() < p.Width*p.Height
}

// isInterior reports whether a tile is like those two away from it on all four sides, and like those between.
func isInterior(p *tilemap.Bitmap, x, y int) bool {
	if x < 2 || y < 2 || x >= p.Width-2 || y >= p.Height-2 {
		return false
	}
	for _, step := range [][2]int{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {2, 0}, {-2, 0}, {0, 2}, {0, -2}} {
		if p.Wall(x+step[0], y+step[1]) != p.Wall(x, y) {
			return false
		}
	}
	return true
}

// countBorder counts the walls among the outermost tiles of a box, all those tiles, and the runs of wall.
func countBorder(p *tilemap.Bitmap, box image.Rectangle) (walls, all, runs int) {
	if box.Empty() {
		return 0, 0, 0
	}
	corners := []image.Point{box.Min, {box.Max.X - 1, box.Min.Y}, box.Max.Sub(image.Pt(1, 1)), {box.Min.X, box.Max.Y - 1}}
	last := p.Wall(box.Min.X, box.Min.Y)
	for i, corner := range corners {
		scan.Line(corner, corners[(i+1)%4], func(tile image.Point) {
			wall := p.Wall(tile.X, tile.Y)
			if wall {
				walls++
			}
			if wall && !last {
				runs++
			}
			all, last = all+1, wall
		})
	}
	return walls, all, runs
}

func between(first, last int) (all []int) {
	for n := first; n <= last; n++ {
		all = append(all, n)
	}
	return all
}

// findWalls returns the pixels as tiles, and the box that holds the walls.
// Walls are the pixels with no bright channel, so that coloured marks and routes
// are floor; only if there are none are coloured pixels walls.
func findWalls(r *codec.Reader, decoded image.Image) (p *tilemap.Bitmap, frame image.Rectangle) {
	size := decoded.Bounds().Size()
	// checkImageSize has passed the size.
	p, _ = tilemap.NewBitmap(size.X, size.Y, func(pixel image.Point) codec.Position { return codec.Position{Line: pixel.Y + 1, Column: pixel.X + 1} })
	tests := []func(low, high uint32) bool{
		func(_, high uint32) bool { return high < 0x8000 },
		func(low, _ uint32) bool { return low < 0xa000 },
	}
	if r.Wall == "light" {
		tests = []func(low, high uint32) bool{func(low, _ uint32) bool { return low >= 0x8000 }}
	}
	for _, test := range tests {
		isWall := pixelTest(decoded, func(c color.RGBA64) bool {
			white := uint32(0xffff - c.A) // what shows through
			return test(uint32(min(c.R, c.G, c.B))+white, uint32(max(c.R, c.G, c.B))+white)
		})
		for y := range size.Y {
			first, last := -1, -1
			for x := range size.X {
				if isWall(x, y) {
					p.Walls.Add(y*size.X + x)
					last = x
					if first < 0 {
						first = x
					}
				}
			}
			if first >= 0 {
				frame = frame.Union(image.Rect(first, y, last+1, y+1))
			}
		}
		if !frame.Empty() {
			break
		}
	}
	return p, frame
}

// pixelTest applies a test of colours to pixels, counted from the top left.
func pixelTest(decoded image.Image, test func(color.RGBA64) bool) func(x, y int) bool {
	if pix, stride, palette := indexed(decoded); palette != nil {
		var table [256]bool
		for i, c := range palette {
			table[i] = test(color.RGBA64Model.Convert(c).(color.RGBA64))
		}
		return func(x, y int) bool { return table[pix[y*stride+x]] }
	}
	// All the standard decoders' images have RGBA64At, which does not allocate.
	colours, corner := decoded.(image.RGBA64Image), decoded.Bounds().Min
	return func(x, y int) bool { return test(colours.RGBA64At(corner.X+x, corner.Y+y)) }
}

// indexed sees an image of a byte a pixel as paletted. For others palette is nil.
func indexed(decoded image.Image) (pix []byte, stride int, palette color.Palette) {
	switch decoded := decoded.(type) {
	case *image.Paletted:
		return decoded.Pix, decoded.Stride, decoded.Palette
	case *image.Gray:
		for level := range 256 {
			palette = append(palette, color.Gray{byte(level)})
		}
		return decoded.Pix, decoded.Stride, palette
	}
	return nil, 0, nil
}

// tileSize finds how many pixels make a tile: the same number throughout, or one
// number for walls and another for corridors. It lifts any marks on the way.
func tileSize(r *codec.Reader, pixels *tilemap.Bitmap) tilemap.Bands {
	across, down := pixels.Transitions()
	l := tilemap.FindLattice(across, down)
	if l == tilemap.UnitLattice && pixels.CheckRegular() != nil {
		if extractMarks(pixels) {
			noteDisc(r)
			across, down = pixels.Transitions()
		}
		l = drawnLattice(pixels, min(down[0], across[0])) // the top or the left wall ends at the first cut
	}
	// Corridors of 2 between walls of 1 are as likely to be meant as tiles.
	if b := l.Down; l.Across == b && b.Wall != b.Corridor && b != (tilemap.Bands{Wall: 1, Corridor: 2}) {
		r.Notef("Walls of %d px and corridors of %d px were each taken as one tile.", "벽 %d픽셀과 복도 %d픽셀을 각각 타일 하나로 보았습니다.", b.Wall, b.Corridor)
		return b
	}
	size := l.Down.Wall
	if l.Across != (tilemap.Bands{Wall: size, Corridor: size}) || size == 1 {
		size = 0
		for _, cut := range slices.Concat(across, down) {
			size = codec.GCD(size, cut)
		}
	}
	if size > 1 {
		r.Notef("A tile was taken to be %[1]dx%[1]d pixels.", "%[1]dx%[1]d픽셀을 타일 하나로 보았습니다.", size)
	}
	return tilemap.Bands{Wall: size, Corridor: size}
}

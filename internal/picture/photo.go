package picture

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"github.com/maze/maze/internal/codec"
	"github.com/maze/maze/internal/i18n"
	"github.com/maze/maze/internal/picture/ends"
	"github.com/maze/maze/internal/picture/imaging"
	"github.com/maze/maze/internal/picture/scan"
	"github.com/maze/maze/internal/picture/verify"
)

// A photo is the reading of a drawing, a scan or a photograph: as tiles if it has a square grid, and else as pixels.
type photo struct {
	reading
	image image.Image
	plan  *scan.Plan
	// places are the ends, moved onto the floor.
	places [2]image.Point
	door   *image.Point
	// first are the clues of the first plan of this polarity.
	first ends.Clues
}

// scanned yields the readings that package scan proposes, with walls of a polarity or of either.
func scanned(r *codec.Reader, decoded image.Image, wall string) iter.Seq[*reading] {
	return func(yield func(*reading) bool) {
		earlier := map[bool][]ends.Clues{}
		for plan := range scan.Plans(decoded, scan.Options{Wall: wall, Within: cmp.Or(r.StartPixel, r.GoalPixel)}) {
			if next := photoReading(r, decoded, plan, earlier); next != nil && !yield(next) {
				return
			}
		}
	}
}

// photoReading returns nil for a map that shows no ends, since any picture can be read as one.
// earlier has the clues of the plans so far, for each polarity.
func photoReading(r *codec.Reader, decoded image.Image, plan *scan.Plan, earlier map[bool][]ends.Clues) *reading {
	box := plan.Box()
	p := &photo{image: decoded, plan: plan, reading: reading{
		cells: plan.Cells(), area: float64(box.Dx() * box.Dy()), light: plan.LightWalls, pixels: plan.Image, claim: verify.Claim{Corridor: plan.Corridor(), Borderless: plan.IsMap()},
	}}
	p.forms, p.veto, p.accept, p.confirm = []func(*codec.Reader) (*source, error){p.asTiles, p.asPixels}, p.findVeto, p.enter, p.readAgain
	// Ends in cells count tiles where they can, and else pixels from the corner of the maze.
	given, inTiles := pixelEnds(r), false
	if r.Start != nil || r.Goal != nil {
		g := plan.Grid()
		fits := func(at *image.Point) bool { return at == nil || at.X < g.Width && at.Y < g.Height }
		if inTiles = g != nil && (r.Fold || fits(r.Start) && fits(r.Goal)); inTiles {
			given = givenPixels(r, g.Width, g.Height, g.Centre)
		} else {
			p.forms = p.forms[1:]
			given = givenPixels(r, decoded.Bounds().Dx()-box.Min.X, decoded.Bounds().Dy()-box.Min.Y, p.fromCorner)
		}
	}
	clues := plan.Clues()
	earlier[p.light] = append(earlier[p.light], clues)
	p.first = earlier[p.light][0]
	if p.ends, p.doubt = clues.Choose(given); p.doubt == nil && slices.Contains(given[:], nil) {
		p.seen = slices.Clone(p.ends[:])
		for i, seen := range earlier[p.light] { // a later plan may take keys for walls
			if i == 0 || seen.Whole {
				p.door = cmp.Or(p.door, seen.Door(p.ends))
			}
		}
	}
	for end, e := range p.ends {
		var found bool
		if p.places[end], found = plan.Snap(e); found || p.doubt != nil && given[end] == nil || inTiles && cellEnds(r)[end] != nil {
			continue
		} else if given[end] != nil {
			p.doubt = misplaced(end, e.At)
		} else {
			p.doubt = ends.InDoubt(p.ends[:]...)
		}
	}
	if p.doubt == nil && !p.trusts(len(earlier[p.light]), len(earlier[!p.light])) {
		return nil
	}
	if p.doubt == nil && plan.Twin && given == [2]*image.Point{} {
		p.doubt = errSeveral
	}
	if p.doubt != nil {
		if p.ends, p.places = [2]ends.End{}, plan.FarApart(); plan.Borderless {
			return nil
		}
	} else if !p.ends[0].Sure() || !p.ends[1].Sure() {
		if p.claim.Shortest = across * float64(min(box.Dx(), box.Dy())); p.ends[0].Why != p.ends[1].Why {
			p.claim.Shortest *= toMiddle / across
		}
	} else if given == [2]*image.Point{} {
		p.claim.Mouths = clues.OtherOpenings(p.ends)
	}
	p.apart = !inTiles && !plan.Joined(p.places[0], p.places[1])
	p.cut = p.apart && r.Wall == "" && !plan.IsInManyPieces()
	for end, e := range p.ends {
		if e.Why == ends.AtOpening && !e.Marked && !p.apart {
			p.claim.Exits[end] = plan.Exit(e.At)
		}
	}
	return &p.reading
}

// trusts reports whether the ends are good enough, in the nth plan of a polarity. The more plans there are, the likelier it is that
// flaws in one pass for ends. Lines can be corridors, but that takes marks, or openings at the picture's edge.
func (p *photo) trusts(nth, inverses int) bool {
	const plansForShapes, edge = 3, 2 // and corridors
	inner := image.Rectangle{Max: p.image.Bounds().Size()}.Inset(int(edge * p.plan.Corridor()))
	isRetry := nth+inverses > 1
	// Of a drawing's floor in pieces, some piece holds two flaws by chance. A level of blocks may have sealed rooms.
	isDrawing := p.plan.IsThin() || p.plan.Inverse
	if isRetry && isDrawing && !p.plan.IsWhole() && p.seen != nil && p.plan.Joined(p.places[0], p.places[1]) {
		return false
	}
	return !slices.ContainsFunc(p.ends[:], func(e ends.End) bool {
		if e.Why == ends.AtOpening {
			return nth > plansForShapes && p.isNewOpening(e) || p.plan.Inverse && e.At.In(inner)
		} else if e.Why == ends.AtDisc {
			return nth > plansForShapes
		}
		return !e.Sure() && (isRetry || p.plan.Inverse)
	})
}

func (p *photo) isNewOpening(e ends.End) bool {
	return e.Why == ends.AtOpening && !slices.ContainsFunc(p.first.Openings, func(at image.Point) bool { return imaging.Apart(at, e.At) < p.first.Pitch })
}

var errSeveral = i18n.Errorf("there seem to be several mazes, or floors", "미로나 층이 여러 개 있는 것 같습니다")

func (p *photo) findVeto(r *codec.Reader, noRoute bool) error {
	if p.plan.Twin && (p.doubt != nil || noRoute) {
		return i18n.Errorf("%v: crop the picture to one maze, or give ends in it with %v", "%v. 미로 하나만 잘라 내거나 %v로 그 안의 두 곳을 지정하세요", errSeveral, endOptions)
	} else if at := p.plan.Bridge; at != nil {
		return i18n.Errorf("passages seem to cross at pixel %d,%d, and bridges are not read from pixels: give the maze's code or JSON",
			"픽셀 %d,%d에서 통로가 교차하는 것 같은데, 다리는 픽셀에서 읽지 못합니다. 미로 코드나 JSON을 주세요", at.X, at.Y)
	} else if p.plan.MayBeWoven() {
		err := i18n.Errorf("the walls seem to be double lines, with loops or a floor in pieces, so there may be bridges, which are not read from pixels: give the maze's code or JSON",
			"벽이 두 줄로 보이고 바닥에 순환이 있거나 끊긴 곳이 있어 다리가 있을 수 있는데, 다리는 픽셀에서 읽지 못합니다. 미로 코드나 JSON을 주세요")
		if p.plan.IsThin() || r.Wall != "" {
			return err
		}
		// Tiles with seams look so too, if they are taken the wrong way round.
		return i18n.Errorf("%v, or if the walls are the other part, say %v", "%v. 벽이 반대쪽이면 이렇게 지정하세요: %v", err, codec.WallOption.With(polarity(!p.light)))
	} else if at := p.door; at != nil {
		return i18n.Errorf("the mark at pixel %d,%d may be a key or a door, and those are not read from pixels: give the maze's code or JSON, or if it is none, give the ends with %v",
			"픽셀 %d,%d의 표시는 열쇠나 문일 수 있는데, 열쇠와 문은 픽셀에서 읽지 못합니다. 미로 코드나 JSON을 주세요. 열쇠나 문이 아니면 %v로 출발과 도착을 지정하세요", at.X, at.Y, endOptions)
	} else if !noRoute || p.plan.IsWalledOff(p.places) {
		return nil
	} else if p.light && r.Wall == "" {
		return i18n.Errorf("no route was found with the light part for the walls: if they are the dark part, say %v, or else use a larger or cleaner picture",
			"밝은 쪽을 벽으로 보니 길이 없습니다. 어두운 쪽이 벽이면 이렇게 지정하세요: %v. 아니면 더 크거나 깨끗한 그림을 쓰세요", codec.WallOption.With("dark"))
	}
	return i18n.Errorf("no route was found, but a flaw, a mark or a bridge may have been taken for a wall: use a larger or cleaner picture",
		"길을 찾지 못했지만, 흠이나 표시, 다리를 벽으로 잘못 보았을 수 있습니다. 더 크거나 깨끗한 그림을 쓰세요")
}

package grid

// Features is a set of the things that a maze can have beyond square cells with thin walls.
// A format or a front end states the set that it supports, and compares it with a maze's.
type Features uint

// The features.
const (
	NonSquare Features = 1 << iota // hexagons, triangles or rings
	WithCrossings
	WithFloors
	WithKeys
	WithHalls // rooms or a cave
	InTiles   // walls are whole cells

	AllFeatures = InTiles<<1 - 1
)

// Features returns those that the board has.
func (b *Board) Features() (features Features) {
	for bit, has := range [...]bool{!b.Traits().Square, Woven(b.Shape), Floors(b.Shape) > 1, len(b.Keys) > 0, b.Halls != nil, b.Tiles} {
		if has {
			features |= 1 << bit
		}
	}
	return features
}

package imaging

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomSet(seed uint64) (Field, []bool) {
	random := rand.New(rand.NewPCG(seed, 0))
	f, density := Field{3 + random.IntN(20), 3 + random.IntN(20)}, random.Float64()
	return f, f.Where(func(int) bool { return random.Float64() < density })
}

func TestLabelsAgreeWithFloods(t *testing.T) {
	for seed := range uint64(200) {
		f, set := randomSet(seed)
		labels, parts := f.Label(set, FourWay)
		for from, in := range set {
			if !in {
				continue
			}
			area, perimeter := 0, 0
			f.Flood(from, set, func(pixel, _ int) bool {
				area++
				for _, step := range f.Sides() {
					if !set[pixel+step] {
						perimeter++
					}
				}
				return labels[pixel] == labels[from]
			})
			if part := parts[labels[from]]; part.Area != area || part.Perimeter != perimeter {
				t.Fatalf("seed %d, pixel %d: %+v, want an area of %d and a perimeter of %d", seed, from, part, area, perimeter)
			}
		}
	}
}

func TestDistancesAreNearlyEuclidean(t *testing.T) {
	for seed := range uint64(200) {
		f, set := randomSet(seed)
		for pixel, distance := range f.Distances(set) {
			want := math.Inf(1)
			for other, in := range set {
				if in {
					want = min(want, Apart(f.Point(pixel), f.Point(other)))
				}
			}
			if got := float64(distance) / straight; f.Point(pixel).In(f.Inner()) && !math.IsInf(want, 1) && math.Abs(got-want) > 0.09*want {
				t.Fatalf("seed %d, pixel %d: %.2f, want %.2f", seed, pixel, got, want)
			}
		}
	}
}

func TestDilationTakesTheGreatestInASquare(t *testing.T) {
	for seed := range uint64(100) {
		f, _ := randomSet(seed)
		values, reach := make([]uint8, f.W*f.H), int(seed%9)
		rand.NewChaCha8([32]byte{byte(seed)}).Read(values)
		for pixel, got := range f.Dilate(values, reach) {
			var want uint8
			for other, value := range values {
				if way := f.Point(other).Sub(f.Point(pixel)); max(way.X, -way.X, way.Y, -way.Y) <= reach {
					want = max(want, value)
				}
			}
			if got != want {
				t.Fatalf("seed %d, pixel %d: %d, want %d", seed, pixel, got, want)
			}
		}
	}
}

package rng

import "testing"

// The values are those of the reference C implementation for the state 1234567.
func TestStreamIsSplitMix64(t *testing.T) {
	start, stream := Stream(1234567), Stream(1234567)
	for i, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431} {
		if got := stream.Next(); got != want || start.At(uint64(i)) != want {
			t.Errorf("draw %d is %d, want %d", i, got, want)
		}
	}
}

func TestSeedsAndPurposesShareNoDraws(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range uint64(50) {
		for _, purpose := range []string{"dfs", "braid"} {
			stream := New(seed, purpose)
			for range 100 {
				seen[stream.Next()] = true
			}
		}
	}
	if len(seen) != 50*2*100 {
		t.Errorf("%d different draws, want 10000", len(seen))
	}
}

func TestIndexUndoesAt(t *testing.T) {
	places := New(1, "places")
	for seed := range uint64(1000) {
		if stream, i := New(seed, "any"), places.Next()>>(seed%64); stream.Index(stream.At(i)) != i {
			t.Fatalf("seed %d: draw %d is found at %d", seed, i, stream.Index(stream.At(i)))
		}
	}
}

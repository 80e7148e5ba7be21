package palette

import (
	"image/color"
	"testing"
)

func TestDistanceColoursMeetTheirStops(t *testing.T) {
	for distance, want := range map[int]color.RGBA{
		0: {80, 220, 200, 255}, 35: {90, 140, 255, 255}, 70: {190, 100, 240, 255}, 100: {255, 150, 80, 255},
	} {
		if got := Distance(distance, 100); got != want {
			t.Errorf("distance %d is %v, want %v", distance, got, want)
		}
	}
}

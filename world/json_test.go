package world_test

import (
	"encoding/json"
	"testing"

	"github.com/maze/maze/world"
)

func TestAWorldInASavedGameComesBack(t *testing.T) {
	const frozen = `{"World":{"code":"w1-7-b0p25-qz1v"}}`
	want := create(t, world.Spec{Seed: 7, Braid: 0.25})
	game := struct{ World *world.World }{want}
	if text, err := json.Marshal(game); string(text) != frozen || err != nil {
		t.Errorf("wrote %s, %v", text, err)
	}

	// The chunks that the other world has cached must not outlive it.
	game.World = create(t, world.Spec{Seed: 8})
	game.World.Sides(0, 0)
	if err := json.Unmarshal([]byte(frozen), &game); err != nil {
		t.Fatal(err)
	}
	for x := range int64(32) {
		if got := game.World.Sides(x, 0); got != want.Sides(x, 0) {
			t.Errorf("cell %d,0 has sides %v, not %v", x, got, want.Sides(x, 0))
		}
	}

	for _, text := range []string{`{}`, `7`, `{"seed":7}`, `{"code":"w1-7-b0p25-qz1w"}`} {
		if json.Unmarshal([]byte(text), game.World) == nil || game.World.Spec() != want.Spec() {
			t.Errorf("%s was taken, or changed the world to %s", text, game.World.Code())
		}
	}
}

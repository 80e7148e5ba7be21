package world

import (
	"encoding/json"

	"github.com/maze/maze/internal/i18n"
)

type savedWorld struct {
	Code string `json:"code"`
}

// MarshalJSON writes the world as JavaScript does: {"code":"w1-7-4dvy"}.
func (w *World) MarshalJSON() ([]byte, error) { return json.Marshal(savedWorld{w.Code()}) }

// UnmarshalJSON reads what MarshalJSON writes. This is the one method that
// changes a World, so do not decode into one that is shared.
func (w *World) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	var saved savedWorld
	if json.Unmarshal(text, &saved) != nil || saved.Code == "" {
		return i18n.Errorf(`the JSON is no world: one looks like {"code":"%s"}`,
			`세계를 담은 JSON이 아닙니다. {"code":"%s"} 같은 모양이어야 합니다`, Spec{Seed: 7}.Code())
	}
	spec, err := ParseCode(saved.Code)
	if err == nil {
		*w = World{spec: spec}
	}
	return err
}

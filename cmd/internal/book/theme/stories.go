package theme

import (
	"github.com/maze/maze/cmd/internal/print"
	"github.com/maze/maze/internal/i18n"
)

// A Story is who stands at the start, what waits at the goal, and the caption that says so.
type Story struct {
	Drawings [2]Drawing
	Caption  i18n.Text
}

func newStory(start, goal artwork, en, ko string) Story {
	return Story{[2]Drawing{start, goal}, i18n.Text{En: en, Ko: ko}}
}

var stories = []Story{
	newStory(mouse, cheese, "Help the mouse find the cheese", "생쥐가 치즈를 찾게 도와주세요"),
	newStory(rabbit, carrot, "Help the rabbit find the carrot", "토끼가 당근을 찾게 도와주세요"),
	newStory(bee, flower, "Help the bee find the flower", "꿀벌이 꽃을 찾게 도와주세요"),
	newStory(dog, bone, "Help the dog find the bone", "강아지가 뼈다귀를 찾게 도와주세요"),
	newStory(rocket, planet, "Fly the rocket to the planet", "로켓을 행성까지 데려다주세요"),
	newStory(cat, fish, "Help the cat find the fish", "고양이가 생선을 찾게 도와주세요"),
	newStory(monkey, banana, "Help the monkey find the banana", "원숭이가 바나나를 찾게 도와주세요"),
	newStory(car, house, "Drive the car home", "자동차를 집까지 데려다주세요"),
}

// Story returns that of the nth puzzle, from 0, or nil. The user's own images, which
// may be nil, take the place of the theme's drawings.
func (t Theme) Story(n int, start, goal *print.Image) *Story {
	if !t.ForChildren() && start == nil && goal == nil {
		return nil
	}
	var s Story
	if t.ForChildren() {
		s = t.Stories[max(n, 0)%len(t.Stories)]
	}
	for end, image := range []*print.Image{start, goal} {
		if image != nil {
			s.Drawings[end], s.Caption = image, i18n.Text{En: "Can you find the way?", Ko: "길을 찾아볼까요?"}
		}
	}
	return &s
}

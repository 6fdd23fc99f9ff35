package backgammonboard

import (
	"testing"

	"spelbord/games"
	"spelbord/games/backgammon"
	"spelbord/games/gametest"
	"spelbord/render"
	"spelbord/render/words"
)

func TestTiedOpeningRollsAreToldInOneSentence(t *testing.T) {
	for want, dice := range map[string][]int{
		"Both rolled 4, and rolled again.":   {4, 4, 2, 5},
		"The opening roll was tied 3 times.": {4, 4, 4, 4, 1, 1, 2, 5},
	} {
		_, step, err := backgammon.Rules{}.Start(games.Setup{}, gametest.Dice(dice...))
		if err != nil {
			t.Fatal(err)
		}
		got := Board{}.Tell(step.Events[0], render.Scene{Language: words.English, Names: []string{"Ann", "Bo"}})
		if got != want || step.Events[1].Kind != backgammon.Opened {
			t.Errorf("%v is told as %q, of the events %+v", dice, got, step.Events)
		}
	}
}

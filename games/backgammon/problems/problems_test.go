package problems_test

import (
	"slices"
	"strings"
	"testing"

	"spelbord/games/backgammon"
	"spelbord/games/backgammon/problems"
)

func read(t *testing.T, record string) (problems.Problem, backgammon.View) {
	t.Helper()
	p, err := problems.Read(record)
	if err != nil {
		t.Fatal(err)
	}
	return p, backgammon.View{State: p.State, Seat: backgammon.Light}
}

func TestTheSetLastsTwoYears(t *testing.T) {
	var rules backgammon.Rules
	all, positions, answers := problems.All(), map[backgammon.Position]bool{}, map[backgammon.Action]int{}
	for _, record := range all {
		p, v := read(t, record)
		if p.String() != record || p.Lead() < 0.06 {
			t.Errorf("%s\nis written back as\n%s\nand leads by %.3f", record, p, p.Lead())
		}
		legal := rules.Legal(v)
		for i, option := range p.Best {
			at := slices.IndexFunc(legal, func(move backgammon.Move) bool { return rules.Format(v, move) == option.Move })
			if at < 0 || i > 0 && option.Equity > p.Best[i-1].Equity {
				t.Fatalf("%s is illegal or out of order in %s", option.Move, record)
			}
			if i == 0 {
				answers[legal[at].Action]++
			}
		}
		positions[p.State.Position()] = true
	}
	if len(positions) < len(all) || len(all) < 731 {
		t.Errorf("of %d problems, %d are different", len(all), len(positions))
	}
	for _, action := range []backgammon.Action{backgammon.PlayDice, backgammon.Double, backgammon.Roll, backgammon.Take, backgammon.Drop} {
		if answers[action] < 40 {
			t.Errorf("%s is the answer to only %d", action, answers[action])
		}
	}
}

func TestADamagedRecordIsAnError(t *testing.T) {
	const whole = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10\troll\t0.070\tdouble\t-0.170"
	if p, _ := read(t, whole); p.State.Position() != backgammon.Opening() {
		t.Errorf("the opening is read as %v", p.State.Position())
	}
	for _, change := range [][2]string{{whole, ""}, {"-b-", "-z-"}, {"B-:", "B--b:"}, {":0:10", ":5:10"}, {"0.070", "x"}, {"\tdouble\t-0.170", ""}} {
		if _, err := problems.Read(strings.Replace(whole, change[0], change[1], 1)); err == nil {
			t.Errorf("it was read with %q for %q", change[1], change[0])
		}
	}
}

package deck

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"spelbord/render/words"
)

func TestAnswersSettleAFile(t *testing.T) {
	const people = "name,born,died,work\nIbsen,1828,1906,Plays\nLinné,1707,1778,Plants"
	for _, c := range []struct {
		file    string
		answers Answers
		want    string
	}{
		{people, Answers{AskYear: "Died"}, "1906||Ibsen / 1778||Linné"},
		{people, Answers{AskYear: "2", AskText: "name+work"}, "1828||Ibsen: Plays / 1707||Linné: Plants"},
		{people, Answers{AskYear: "born", AskCategory: "work"}, "1828|Plays|Ibsen / 1707|Plants|Linné"},
		{people, Answers{AskYear: "born", AskText: "work", AskNote: "name"}, "1828||Plays+Ibsen / 1707||Plants+Linné"},
		{"vem och vad;född;död\nIbsen;1828;1906\nLinné;1707;1778", Answers{AskYear: "2"}, "1828||Ibsen / 1707||Linné"},
		{people, Answers{AskYear: "wed"}, "!bad_answer"},
		{people, Answers{AskYear: "born", AskEra: "soon"}, "!bad_answer"},
		{"year,text,category\n1969,Moon,a\n1989,Wall,b", Answers{AskCategory: noColumn}, "1969||Moon / 1989||Wall"},
		{"## Space\n1969 Moon\n## Earth\n1989 Wall", Answers{AskCategory: noColumn}, "1969||Moon / 1989||Wall"},
		{"490 Marathon\nAD 79 Pompeii", Answers{AskEra: eraBC}, "-490||Marathon / 79||Pompeii"},
		{"Year BC,Event\n490,a\n79,b", Answers{AskEra: eraAD}, "490||a / 79||b"},
		{"-1876 Bell\n-44 BC Caesar", Answers{AskEra: eraAD}, "1876||Bell / -44||Caesar"},
		{"-1876 Bell\n-1903 Wright", Answers{AskEra: eraBC}, "-1876||Bell / -1903||Wright"},
		{"År sedan;Text\n960;Hastings\n2069;Caesar", Answers{AskEra: eraAgo}, "1066||Hastings / -44||Caesar"},
		{"960 years ago: Hastings\n1969: Moon", Answers{AskEra: eraAgo}, "1066||Hastings / 1969||Moon"},
		{"9/4/1940,Norway\n10/5/1940,France", Answers{AskOrder: dayFirst}, "1940-4-9||Norway / 1940-5-10||France"},
		{"9/4/1940,Norway\n10/5/1940,France", Answers{AskOrder: monthFirst}, "1940-9-4||Norway / 1940-10-5||France"},
		{"9/4/1940,Norway\n10/5/1941,France", nil, "1940||Norway / 1941||France / 0:which_order"},
		{"1707 Linné 1778\n1828 Ibsen 1906", Answers{AskYear: "last"}, "1778||1707 Linné / 1906||1828 Ibsen"},
		{"Quiz\n1961\nGagarin\n1969\nMoon", Answers{AskYear: "above"}, "1961||Gagarin / 1969||Moon"},
	} {
		if got := whole(t, []byte(c.file), c.answers); got != c.want {
			t.Errorf("%q with %v:\n got %s\nwant %s", c.file, c.answers, got, c.want)
		}
	}
}

func TestColumnsAndQuestionsAreDescribed(t *testing.T) {
	deck, _ := Read("", []byte("name,born,died\nIbsen,1828,1906\nLinné,1707,1778"))
	if got := fmt.Sprint(deck.Columns); got != "[{ 1 name Ibsen text} { 2 born 1828 unused} { 3 died 1906 unused}]" {
		t.Errorf("the columns are %s", got)
	}
	q := deck.Questions[0]
	if q.Topic != AskYear || !q.Open || len(q.Choices) != 2 || q.Choices[1].Value != "died" || q.Choices[1].Sample() != "1906" {
		t.Errorf("the first question is %+v", q)
	}
}

// checkQuestions holds the questions to what a menu needs, and tries each open one's answers.
func checkQuestions(t *testing.T, data []byte, deck Deck) {
	t.Helper()
	for _, q := range deck.Questions {
		values := map[string]bool{}
		for _, choice := range q.Choices {
			for _, language := range words.Languages() {
				label := choice.Label(language.Say)
				if label == "" || utf8.RuneCountInString(label) > 100 || len(choice.Columns) == 0 && strings.Contains(label+q.Topic.Label(language.Say), words.Missing) {
					t.Errorf("%+v has the label %q", choice, label)
				}
			}
			if values[choice.Value] || choice.Value == "" || len(choice.Value) > 100 {
				t.Errorf("%+v has the value %q", q, choice.Value)
			}
			if values[choice.Value] = true; q.Open {
				_, err := ReadWith("deck", data, Options{Answers: Answers{q.Topic: choice.Value}, ThisYear: 2026})
				if err != nil && asRefusal(t, err).Code == "bad_answer" {
					t.Errorf("%s=%s is offered, and refused", q.Topic, choice.Value)
				}
			}
		}
		if len(values) < 2 || len(values) > 25 || q.Chosen != "" && !values[q.Chosen] {
			t.Errorf("%+v is no menu", q)
		}
	}
}

func TestTooManyCategoriesAreRefusedWithTheirColumn(t *testing.T) {
	file := func(categories int) []byte {
		text := "year,text,kategori\n"
		for i := range categories {
			text += fmt.Sprintf("%d,Event %c,Tag %d\n", 1800+i, 'ぁ'+i, i)
		}
		return []byte(text)
	}
	_, err := Read("", file(maxCategories))
	must(t, err)
	deck, err := Read("", file(maxCategories+1))
	if got := fmt.Sprint(asRefusal(t, err).Args); summarise(t, deck, err) != "!too_many_categories" || got != "[Max 100 Column kategori]" || deck.Questions[0].Topic != AskCategory {
		t.Errorf("it gives %v with %s", err, got)
	}
	_, err = ReadWith("", file(maxCategories+1), Options{Answers: Answers{AskCategory: noColumn}})
	must(t, err)
}

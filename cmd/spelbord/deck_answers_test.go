package main

import (
	"strings"
	"testing"
)

func TestAnAmbiguousDeckNamesTheFlagsThatSettleIt(t *testing.T) {
	for _, c := range []struct{ file, flag, cards string }{
		{"name,born,died\nIbsen,1828,1906\nLinné,1707,1778\n", "--year=died", "1906,,Ibsen\n1778,,Linné\n"},
		{"year,en,sv\n1969,The Moon,Månen\n1989,The Wall,Muren\n", "--text=sv", "1969,,Månen\n1989,,Muren\n"},
		{"-1876 Bell\n-1903 Wright\n", "--era=ad", "1876,,Bell\n1903,,Wright\n"},
		{"9/4/1940,Norway\n10/5/1940,France\n", "--order=dmy", "1940,,Norway\n1940,,France\n"},
	} {
		path := deckFile(t, c.file)
		for _, command := range []string{"check", "print"} {
			if status, stdout, stderr := runDeck(t, command, path); status != 1 || !strings.Contains(stdout+stderr, c.flag) {
				t.Errorf("%s gives status %d and %q, without %s", command, status, stdout+stderr, c.flag)
			}
			if status, stdout, stderr := runDeck(t, command, path, c.flag); status != 0 || command == "print" && stdout != "year,category,text\n"+c.cards {
				t.Errorf("%s %s gives status %d and %q", command, c.flag, status, stdout+stderr)
			}
		}
	}
}

func TestAFlagThatDoesNotFitIsRefused(t *testing.T) {
	path := deckFile(t, "name,born,died\nIbsen,1828,1906\nLinné,1707,1778\n")
	for want, args := range map[string][]string{
		"born → not used": {"check", path, "--year=wed"},
		`"ago"`:           {"check", path, "--era=soon"},
		"no file":         {"print", "--era=bc"},
	} {
		if status, stdout, stderr := runDeck(t, args...); status == 0 || !strings.Contains(stdout+stderr, want) {
			t.Errorf("%v gives status %d and %.200q", args, status, stdout+stderr)
		}
	}
}

func TestDeckPrintAllAddsFourColumns(t *testing.T) {
	path := deckFile(t, "Vår quiz\nDatum;Händelse;Svårighet;Region;Kommentar\n9 april 1940;Norge angrips;lätt;Norden;=I gryningen\n1969;Månen;;;\n")
	status, stdout, stderr := runDeck(t, "print", "--all", path)
	want := "year,category,text,date,difficulty,region,note\n1940,,Norge angrips,1940-04-09,easy,nordic,'=I gryningen\n1969,,Månen,,,,\n"
	if status != 0 || stdout != want || !strings.Contains(stderr, "“Vår quiz”") || !strings.Contains(stderr, "Datum → year") {
		t.Errorf("status %d, and\n%s%s", status, stdout, stderr)
	}
}

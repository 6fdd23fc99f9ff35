package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"spelbord/games/timeline/deck"
)

// runDeck runs "spelbord deck", and gives its exit status and what it wrote.
func runDeck(t *testing.T, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	c := &console{out: &out, err: &errs, getenv: func(string) string { return "" }}
	status = run(t.Context(), append([]string{"deck"}, args...), c)
	return status, out.String(), errs.String()
}

func deckFile(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "quiz.csv")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

const (
	doubtfulDeck = "År;Text;Kategori\n44 f.Kr.;=Caesar;Historia\n*_snart_*;Mars;Rymden\n1969;Månen 1969;Rymden\n1957;Laika;Rymden\n"
	deckProblems = "Row 3 is left out: “*_snart_*” is not a year. Write it as 1969, 44 BC or 1969-07-20.\n" +
		"Row 4: the text holds its own year, which gives the answer away.\n"
)

func TestDeckCheckNamesRowsInPlainWords(t *testing.T) {
	status, stdout, stderr := runDeck(t, "check", deckFile(t, doubtfulDeck))
	want := deckProblems + "The deck can be played. It has 3 cards.\n      1  history\n      2  Rymden\n"
	if status != 0 || stdout != want || stderr != "" {
		t.Errorf("status %d, and\n%s%s", status, stdout, stderr)
	}
}

func TestDeckPrintKeepsProblemsOutOfTheCSV(t *testing.T) {
	status, stdout, stderr := runDeck(t, "print", deckFile(t, doubtfulDeck))
	want := "year,category,text\n-44,history,'=Caesar\n1969,Rymden,Månen 1969\n1957,Rymden,Laika\n"
	if status != 0 || stdout != want || stderr != deckProblems {
		t.Errorf("status %d, and\n%s%s", status, stdout, stderr)
	}
}

func TestDeckPrintGivesTheBuiltInDeck(t *testing.T) {
	for tag, flags := range map[string][]string{"en": nil, "sv": {"--lang", "sv"}, "no": {"--lang=no"}} {
		status, stdout, stderr := runDeck(t, append([]string{"print"}, flags...)...)
		if status != 0 || strings.Count(stdout, "\n") != len(deck.BuiltIn())+1 || !strings.Contains(stdout, deck.BuiltIn()[0].Text[tag]) {
			t.Errorf("%s: status %d, and %.200s%s", tag, status, stdout, stderr)
		}
	}
	if status, _, stderr := runDeck(t, "print", "--lang", "fi"); status == 0 || !strings.Contains(stderr, "sv") {
		t.Errorf("an unknown language gives status %d and %q", status, stderr)
	}
}

func TestADeckThatCannotBePlayedExitsWithOne(t *testing.T) {
	for path, want := range map[string]string{
		deckFile(t, "name,born,died\nIbsen,1828,1906\n"):     "“born” and “died”",
		deckFile(t, "year,text\n1950s,Rock\n"):               "Row 2 is left out",
		deckFile(t, strings.Repeat("x", deck.MaxFileSize+1)): "5 MB",
		filepath.Join(t.TempDir(), "absent.csv"):             "absent.csv",
	} {
		for _, command := range []string{"check", "print"} {
			if status, stdout, stderr := runDeck(t, command, path); status != 1 || !strings.Contains(stdout+stderr, want) {
				t.Errorf("%s gives status %d and %q, without %q", command, status, stdout+stderr, want)
			}
		}
	}
}

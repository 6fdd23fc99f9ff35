package names

import (
	"slices"
	"strings"

	"spelbord/games"
	"spelbord/games/timeline/deck/internal/plain"
)

// DifficultyOf gives the difficulty that a word stands for, or "".
func DifficultyOf(word string) string {
	switch plain.Simplify(word) {
	case "easy", "simple", "beginner", "low", "latt", "enkel", "enkelt", "lett":
		return games.EasyCard
	case "normal", "medium", "moderate", "intermediate", "average", "medel", "mellan", "medelsvar", "vanlig", "middels":
		return games.NormalCard
	case "hard", "difficult", "advanced", "expert", "high", "svar", "svart", "vanskelig", "vanskeleg":
		return games.HardCard
	}
	return ""
}

// RegionOf gives the built-in region that a name stands for, or "".
func RegionOf(name string) string {
	switch plain.Simplify(name) {
	case "nordic", "nordics", "nordic countries", "norden", "nordisk", "nordiskt", "scandinavia", "skandinavien", "skandinavia":
		return "nordic"
	case "europe", "europa":
		return "europe"
	case "americas", "the americas", "amerika":
		return "americas"
	case "asia", "asien":
		return "asia"
	case "africa", "afrika":
		return "africa"
	case "oceania", "oceanien", "oseania":
		return "oceania"
	case "world", "varlden", "verden":
		return "world"
	}
	return ""
}

// IsYes reports whether a cell ticks its box.
func IsYes(cell string) bool {
	return slices.Contains(strings.Fields("true yes y x 1 ja j sant sann ✓ ✔"), strings.ToLower(cell))
}

// IsNo reports whether a cell leaves its box empty.
func IsNo(cell string) bool {
	return slices.Contains(strings.Fields("false no n 0 nej nei falskt usann"), strings.ToLower(cell))
}

// CategoryOf gives the built-in category that a name stands for, in any of
// our languages, or "".
func CategoryOf(name string) string {
	words := slices.DeleteFunc(strings.Fields(plain.Simplify(name)), func(word string) bool {
		return word == "and" || word == "och" || word == "og"
	})
	switch strings.Join(words, " ") {
	case "sport", "sports", "sport miscellany", "sport blandat", "sport blanding":
		return "sport"
	case "history", "historia", "historie":
		return "history"
	case "discovery", "discoveries", "discoveries inventions",
		"upptackter", "upptackter uppfinningar", "oppdagelser", "oppdagelser oppfinnelser":
		return "discovery"
	case "culture", "culture entertainment", "kultur", "kultur underhallning", "kultur underholdning":
		return "culture"
	}
	return ""
}

package deck

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"spelbord/games"
)

// kinds are files as people write them, and what [whole] should give. They also seed the fuzzer.
var kinds = []struct{ name, file, want string }{
	{
		"Markdown tables under eras", "---\ntitle: World\n---\n# World history\n\n## Before Common Era\n\nyear|event\n---|---\n~3500 BCE|Clay is written on\n196|Rosetta Stone[^a]\n51-30|A queen rules Egypt\n\n## Common Era\n\nyear|event\n---|---\n79|[Vesuvius](http://x.org/a_(b)) erupts\n1492|**Columbus** sails\n\n[^a]: One of four\n",
		"-3500||Clay is written on / -196||Rosetta Stone / 79||Vesuvius erupts / 1492||Columbus sails / 10:approximate / 11:era_from_heading / 12:span",
	},
	{
		"Markdown sections as categories", "# Quiz\n## Sport\n* 1896: First Olympics, in Athens\n* 1930: First World Cup\n## Science\n1. 1905 — Relativity\n2. 1953 — DNA, a helix\n   that twists\n",
		"1896|sport|First Olympics, in Athens / 1930|sport|First World Cup / 1905|Science|Relativity / 1953|Science|DNA, a helix that twists",
	},
	{
		"days under a title with the year", "# Norge 1940\n- 9. april: Tyskland angriper\n- 10. juni: Norge kapitulerer\n- 25. september – Partiene forbys\n",
		"1940-4-9||Tyskland angriper / 1940-6-10||Norge kapitulerer / 1940-9-25||Partiene forbys",
	},
	{
		"Norwegian days are no numbering", "1. mai 1886 Haymarket-streiken\n17. mai 1814 Grunnloven vedtas\n7. juni 1905 Unionen oppløses\n",
		"1886-5-1||Haymarket-streiken / 1814-5-17||Grunnloven vedtas / 1905-6-7||Unionen oppløses",
	},
	{
		"years below their texts", "Gagarin orbits\n1961\n\nMoon landing\n1969\n\nSalyut\n1971\n",
		"1961||Gagarin orbits / 1969||Moon landing / 1971||Salyut",
	},
	{"years above or below", "Space quiz\n1961\nGagarin orbits\n1969\nMoon landing\n", "!both_sides"},
	{
		"a line for each field", "- year: 1969\n  event: \"Moon landing\"\n  category: Space\n- year: 44 BC\n  event: Caesar dies\n  category: Rome\n",
		"1969|Space|Moon landing / -44|Rome|Caesar dies",
	},
	{
		"JSON lists by year", `{"1969":["Moon landing","Woodstock"],"1989":["Wall falls"]}`,
		"1969||Moon landing / 1969||Woodstock / 1989||Wall falls",
	},
	{
		"JSON by id", `{"e1":{"title":"Moon landing","date":"1969-07-20","description":"Two men walk."},"e2":{"title":"Wall falls","date":"1989-11-09","description":"Berlin."}}`,
		"1969-7-20||Moon landing+Two men walk. / 1989-11-9||Wall falls+Berlin.",
	},
	{"JSON objects by year", `{"1969":{"title":"Moon"},"1989":{"title":"Wall"}}`, "1969||Moon / 1989||Wall"},
	{
		"JSON groups with a year", `[{"year":1969,"events":[{"text":"Moon"},{"text":"Woodstock"}]},{"year":1989,"events":["Wall"]}]`,
		"1969||Moon / 1969||Woodstock / 1989||Wall",
	},
	{
		"Anki with all its columns", "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\nab1\tBasic\tHist::Rome\tWhen did Caesar die?[sound:a.mp3]\t44 BC\tt1\nab2\tBasic\tHist::Space\t\"When was the <a href=\"\"http://x\"\">Moon</a> landing?\"\t1969\t\n",
		"-44|Rome|When did Caesar die? / 1969|Space|When was the Moon landing?",
	},
	{
		"eras as rows of their own", "Antikens historia;;\nFöre Kristus;;\nÅr;Händelse;Plats\n490;Maraton;Grekland\n44;Caesar;Rom\nEfter Kristus;;\n79;Vesuvius;Pompeji\n",
		"-490||Maraton / -44||Caesar / 79||Vesuvius / 4:era_from_heading / 6:bad_year",
	},
	{
		"a tick for BC", "event,year,isBC\nMarathon,490,true\nPompeii,79,false\nCaesar,44,TRUE\n",
		"-490||Marathon / 79||Pompeii / -44||Caesar",
	},
	{"one year in either order", "Date,Event\n4/9/1940,Norway invaded\n5/10/1940,France invaded\n6/4/1940,Dunkirk ends\n", "!needs_order"},
	{
		"one date settles the order", "Date,Event\n4/9/1940,Norway invaded\n6/22/1940,France signs\n",
		"1940-4-9||Norway invaded / 1940-6-22||France signs",
	},
	{
		"school years before the years", "7 1066 Hastings\n7 1381 Peasants\n9 1918 Armistice\n",
		"1066||Hastings / 1381||Peasants / 1918||Armistice",
	},
	{
		"row numbers before short years", "1 476 Rome falls\n2 800 Charlemagne\n3 793 Lindisfarne\n",
		"476||Rome falls / 800||Charlemagne / 793||Lindisfarne",
	},
	{"only row numbers", "1 Hastings\n2 Peasants\n3 Armistice\n4 Moon\n", "!years_count"},
	{
		"millions in the header", "Million years ago,Event\n66,Asteroid\n4.5,Ardi\n541,Cambrian\n",
		"-66000000||Asteroid / -4500000||Ardi / -541000000||Cambrian / 2:approximate / 3:approximate / 4:approximate",
	},
	{
		"headings as cards", "## 1961 – Gagarin orbits\nHe flew for 108 minutes.\n\n## 1969 – Moon landing\nTwo men.\nMore text.\n",
		"1961||Gagarin orbits+He flew for 108 minutes. / 1969||Moon landing+Two men. More text.",
	},
	{
		"a year under each heading", "# Events\n## Gagarin orbits\n**Year:** 1961\nFirst man.\n## Moon landing\n**Year:** 1969\n",
		"1961||Gagarin orbits+First man. / 1969||Moon landing",
	},
	{
		"an unknown era", "490 π.Χ. Μαραθώνας\n333 BBY Issos\n216 BBY Cannae\n",
		"-490||Μαραθώνας / 333||BBY Issos / 216||BBY Cannae / 0:falling_years / 0:same_opening",
	},
	{"a Swedish school year", "Årskurs;Händelse;År\n7;Hastings;1066\n8;Krutet;1605\n", "1066||Hastings / 1605||Krutet"},
	{
		"small numbers without a header", "1066,Hastings,7\n1605,Gunpowder,8\n1918,Armistice,9\n",
		"1066||Hastings / 1605||Gunpowder / 1918||Armistice",
	},
	{
		"mixed joints", "1066, Battle of Hastings\n1215 - Magna Carta, sealed at Runnymede\n1492: Columbus, at last\nJuly 4, 1776 Independence\n",
		"1066||Battle of Hastings / 1215||Magna Carta, sealed at Runnymede / 1492||Columbus, at last / 1776-7-4||Independence",
	},
	{"start and end", "Event,Start,End\nWW1,1914,1918\nWW2,1939,1945\n", "!two_year_columns"},
	{"JSON by text", `{"Moon landing":{"year":1969},"Wall falls":{"year":1989}}`, "1969||Moon landing / 1989||Wall falls"},
	{
		"dates under title", `[{"title":"31 a.C.","event":"Actium","description":"At sea."},{"title":"14 d.C.","event":"Tiberius","description":"In Rome."}]`,
		"-31||Actium+At sea. / 14||Tiberius+In Rome.",
	},
	{
		"markup in a table", "| **År** | **Händelse** | Svårighet | Region |\n|:--|--|--|--|\n| **1523** | *Gustav* Vasa \\| kung<br>i Sverige | Lätt | Norden |\n| 1066[1] | Hastings<sup>[2]</sup> | svår | England |\n",
		"1523||Gustav Vasa | kung i Sverige+easy+nordic / 1066||Hastings+hard+England",
	},
	{
		"a dash among bullets", "• 1876 – Telefonen\n• 1903 – Flyget\n– 1928 – Penicillin\n-1957 Sputnik\n",
		"1876||Telefonen / 1903||Flyget / 1928||Penicillin / -1957||Sputnik / 4:unsure_year",
	},
	{
		"lost eras", "490 Marathon\n480 Salamis\n44 Caesar\n79 Pompeii\n476 Rome\n",
		"490||Marathon / 480||Salamis / 44||Caesar / 79||Pompeii / 476||Rome / 0:falling_years",
	},
	{
		"an era in the text", "Year,Event\n490,Marathon (BC)\n44,BC Caesar dies\n79,Pompeii\n",
		"-490||Marathon / 44||BC Caesar dies / 79||Pompeii / 3:maybe_bc",
	},
	{
		"days beside the year", "År;Hendelse;Dato\n1940;Angrep;9. april\n1940;Kapitulasjon;10. juni\n",
		"1940-4-9||Angrep / 1940-6-10||Kapitulasjon",
	},
	{
		"bullets and links in cells", "1969\tMoon landing\n- 44 BC\tCaesar\n1989\t• Wall falls https://x.org/wall\n",
		"1969||Moon landing / -44||Caesar / 1989||Wall falls",
	},
	{
		"days under years", "### 1940\n**9 April** – Norway is invaded\n**10 May** – France is invaded\n### 1941\n- June 22: Barbarossa\n- Pearl Harbor\n",
		"1940-4-9||Norway is invaded / 1940-5-10||France is invaded / 1941-6-22||Barbarossa / 1941||Pearl Harbor",
	},
	{
		"name and description", "Name,Description,Year\nTitanic,A ship sinks on her first voyage,1912\nSputnik,The first satellite,1957\n",
		"1912||Titanic: A ship sinks on her first voyage / 1957||Sputnik: The first satellite",
	},
	{"titles that are years", "1949 Orwell publishes 1984\n1968 Kubrick films 2001\n1982 Prince sings 1999\n", "!both_ends"},
	{
		"JSON by number", `{"101":{"name":"Moon","when":"20 July 1969"},"205":{"name":"Wall","when":"Nov 1989"}}`,
		"1969-7-20||Moon / 1989||Wall",
	},
	{"ages in Norwegian", "Hvor mange år siden;Hva\n960;Hastings\n534;Columbus\n", "!ages"},
	{
		"a column for each era", "BC,AD,Event\n490,,Marathon\n44,,Caesar\n,79,Pompeii\n,476,Rome\n",
		"-490||Marathon / -44||Caesar / 79||Pompeii / 476||Rome",
	},
	{
		"an era in the title", "Tidslinje över antiken (alla årtal f.Kr.)\n490 Maraton\n480 Salamis\n",
		"-490||Maraton / -480||Salamis / 2:era_from_heading",
	},
	{
		"nested list", "- 1961\n  - Gagarin orbits\n  - Wall is built\n- 1969\n  - Moon landing\n",
		"1961||Gagarin orbits / 1961||Wall is built / 1969||Moon landing",
	},
	{
		"month and day columns", "Year,Month,Day,Event\n1940,April,9,Norway\n1940,May,10,France\n1941,,,Barbarossa\n",
		"1940-4-9||Norway / 1940-5-10||France / 1941||Barbarossa",
	},
	{"years as questions", "Question,Answer\n1066,Battle of Hastings\n1215,Magna Carta\n", "1066||Battle of Hastings / 1215||Magna Carta"},
	{
		"Swedish dates", "20/7 1969 Månlandning\n6/6 1523 Gustav Vasa\n28/2 1986 Palme mördas\n",
		"1969-7-20||Månlandning / 1523-6-6||Gustav Vasa / 1986-2-28||Palme mördas",
	},
	{
		"short years with days", "Day,Month,Year,Event\n18,July,64,Fire of Rome\n24,August,79,Vesuvius\n4,September,476,Rome falls\n",
		"64-7-18||Fire of Rome / 79-8-24||Vesuvius / 476-9-4||Rome falls",
	},
	{"one text", "year,text\n1969,Event\n1989,event\n", "!one_text"},
	{"months with a point", "Year,Month,Day,Headline\n1783.0,11.0,21.0,Balloon\n1909.0,7.0,25.0,Channel\n", "1783-11-21||Balloon / 1909-7-25||Channel"},
	{"Anki saved by a spreadsheet", "#separator:tab;\n#html:true;\nMoon;1969\nWall;1989\n", "1969||Moon / 1989||Wall"},
	{"YAML under a key", "events:\n  - year: 1969 # July\n    text: Moon\n  - year: 1970\n    text:\n  - year: 1989\n    text: Wall\n", "1969||Moon / 1989||Wall / 4:no_text"},
	{"a star without a space", "*1876 Bell\n*1903 Wright\n", "1876||Bell / 1903||Wright"},
	{"points after the years", "Hastings 1066 5\nMagna Carta 1215 3\n", "1066||Hastings 5 / 1215||Magna Carta 3"},
	{"ages in brackets", "Age (years),Event\n960,Hastings\n534,Columbus\n", "!ages"},
	{"a person and a deed", "Year,Person,Event\n1804,Napoleon,crowns himself\n1911,Amundsen,reaches the pole\n", "1804||Napoleon crowns himself / 1911||Amundsen reaches the pole"},
	{"a name and a feat", "Year,Name,Feat\n1911,Curie,Wins a second prize\n1961,Gagarin,Orbits the Earth\n", "1911||Curie: Wins a second prize / 1961||Gagarin: Orbits the Earth"},
	{"a day without a month", "Year,Day,Event\n1940,9,Norway\n1941,22,Russia\n", "1940||Norway / 1941||Russia"},
	{"a day headed date", "Year,Month,Date,Event\n1940,4,9,Norway\n1940,5,10,France\n", "1940-4-9||Norway / 1940-5-10||France"},
	{"an end in the same year", "Start,End,Event\n1863-07-01,1863-07-03,Gettysburg\n1945-02-04,1945-02-11,Yalta\n", "1863-7-1||Gettysburg / 1945-2-4||Yalta"},
	{
		"the first TimelineJS", `{"timeline":{"headline":"Air","date":[{"startDate":"1783,11,21","headline":"Balloon"},{"startDate":"1909","headline":"Channel"}]}}`,
		"1783-11-21||Balloon / 1909||Channel",
	},
	{"minus signs", "-3000 Wheel\n-1750 Laws\n79 Ash\n", "-3000||Wheel / -1750||Laws / 79||Ash"},
	{"an era on the last row", "490,Marathon\n480,Salamis\n323 BC,Babylon\n", "490||Marathon / 480||Salamis / -323||Babylon / 0:falling_years"},
	{"an era on the first row", "776 BC,Games\n490,Marathon\n480,Salamis\n", "-776||Games / 490||Marathon / 480||Salamis / 0:falling_years"},
	{
		"a title ends a section BC", "Före Kristus\n776 Olympia\n490 Maraton\nMedeltiden\n800 Karl\n1066 Hastings\n",
		"-776||Olympia / -490||Maraton / 800||Karl / 1066||Hastings / 2:era_from_heading / 4:no_year",
	},
	{"an era among comments", "year,text,comment\n44,Caesar,BC\n79,Ash,Hot\n476,Rome,Sad\n31,BC: Actium,\n", "-44||Caesar+BC / 79||Ash+Hot / 476||Rome+Sad / -31||Actium"},
	{"one year", "1940 Norway\n1940 France\n", "!one_year"},
	{"years that count in AD", "AD 1 One\nAD 2 Two\nAD 3 Three\n", "1||One / 2||Two / 3||Three"},
	{"short years", "69 Moon\n45 Peace\n89 Wall\n", "69||Moon / 45||Peace / 89||Wall / 0:small_years"},
	{"a forgotten era", "490 BC Marathon\n480 Salamis\n44 BC Caesar\n", "-490||Marathon / 480||Salamis / -44||Caesar / 2:maybe_bc"},
	{"a title with a span BC", "Greece 500-300 BC\n490 Marathon\n480 Salamis\n", "!which_era"},
	{"a header on the sign", "Year (negative = BC),Event\n-44,Caesar dies\n1969,Moon landing\n", "-44||Caesar dies / 1969||Moon landing"},
	{"a label with the era", "year,label,event\n490,490 BCE,Marathon\n79,79 CE,Pompeii\n", "-490||Marathon / 79||Pompeii"},
	{
		"a title with a number", "100 great events\n\n1969 Moon landing\n1989 Wall falls\n",
		"100||great events / 1969||Moon landing / 1989||Wall falls / 1:unsure_year",
	},
	{
		"a count before a year", "1961 Gagarin\n1989 Wall falls\n3 men fly to the Moon in 1969\n",
		"1961||Gagarin / 1989||Wall falls / 3:two_years",
	},
	{
		"years in sentences", "Vasa sjunker år 1628 i Stockholm\nKarl XII skjuts 1718 i Norge\n",
		"1628||Vasa sjunker i Stockholm / 1718||Karl XII skjuts i Norge",
	},
	{
		"years in the one column of words", "Event,Category\nMoon landing (1969),Space\nWall falls (1989),Politics\n",
		"1969|Space|Moon landing / 1989|Politics|Wall falls",
	},
	{
		"a date that disagrees", "year,date,text\n1969,1969-07-20,Moon\n1989,1990-11-09,Wall\n1945,1945-02-30,Peace\n",
		"1969-7-20||Moon / 1945||Peace / 3:two_dates / 4:bad_day",
	},
	{"placeholder days", "date,text\n1969-01-01,Moon\n1989-01-01,Wall\n", "1969||Moon / 1989||Wall"},
	{"compact dates", "datum;text\n19690720;Moon\n19891109;Wall\n", "1969-7-20||Moon / 1989-11-9||Wall"},
	{"a scale of difficulty", "year,text,level,notes\n1969,Moon,1,Two men\n1989,Wall,3,\n", "1969||Moon+Two men+easy / 1989||Wall+hard"},
	{"a span in two columns", "Year,End Year,Headline\n1914,1918,War\n1969,,Moon\n", "1914||War / 1969||Moon / 2:starts"},
	{
		"TimelineJS eras", `{"eras":[{"start_date":{"year":1900},"text":{"headline":"Age"}}],"events":[{"start_date":{"year":-44,"month":3,"day":15},"text":{"headline":"Caesar"},"group":"Rome"},{"start_date":{"year":79},"end_date":{"year":79},"text":{"headline":"<b>Ash</b>"},"group":"Rome"}]}`,
		"-44-3-15|Rome|Caesar / 79|Rome|Ash",
	},
	{"signs that are no markup", "year,text\n1905,E = mc² & x<y\n1972,M*A*S*H [pilot]\n", "1905||E = mc² & x<y / 1972||M*A*S*H [pilot]"},
}

// whole is like [summary], with each card's day, and a plus before each of its other fields.
func whole(t *testing.T, data []byte, answers Answers) string {
	t.Helper()
	deck, err := ReadWith("deck", data, Options{Answers: answers, ThisYear: 2026})
	var parts []string
	for _, card := range deck.Cards {
		date := fmt.Sprint(card.Year)
		if card.HasDate() {
			date += fmt.Sprintf("-%d-%d", card.Month, card.Day)
		}
		fields := slices.DeleteFunc([]string{card.In(""), card.Note, card.Difficulty, card.Region}, func(field string) bool { return field == "" })
		parts = append(parts, date+"|"+card.Category+"|"+strings.Join(fields, "+"))
	}
	deck.Cards = []games.Card{}
	if rest := summarise(t, deck, err); rest != "" {
		parts = append(parts, rest)
	}
	return strings.Join(parts, " / ")
}

func TestKindsOfFiles(t *testing.T) {
	for _, kind := range kinds {
		windows, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(kind.file, "\n", "\r\n"))
		must(t, err)
		for _, file := range []string{kind.file, windows} {
			if got := whole(t, []byte(file), nil); got != kind.want {
				t.Errorf("%s:\n got %s\nwant %s", kind.name, got, kind.want)
				break
			}
		}
	}
}

func TestNothingIsDroppedInSilence(t *testing.T) {
	late := "year,text,place\n" + strings.Repeat("1969,Moon,\n", 400) + "1989,Wall,Berlin\n"
	for file, want := range map[string]string{
		"Our quiz\nyear,text,place\n1969,Moon,Space\n1989,Wall,Berlin": "unused_column heading",
		late:                                 "unused_column",
		"# Quiz\n\n- 1969 Moon\n- 1989 Wall": "heading",
		"About us\n\nyear|text\n-|-\n1969|Moon\n1989|Wall":      "heading",
		`{"author":"Us","cards":[[1969,"Moon"],[1989,"Wall"]]}`: "unused_key",
		"name,built\nThe tower,1889\nThe wall,1961":             "guessed_year",
		"-490 Marathon\n-44 Caesar":                             "minus_is_bc",
	} {
		deck, err := Read("", []byte(file))
		var codes []string
		for _, remark := range deck.Remarks {
			codes = append(codes, remark.Code)
		}
		if strings.Join(codes, " ") != want || err != nil {
			t.Errorf("%.60q gives the remarks %v and %v", file, codes, err)
		}
	}
}

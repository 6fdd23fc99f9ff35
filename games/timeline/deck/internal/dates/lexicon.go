package dates

import (
	"strings"
	"unicode"
)

// The classes of tokens, as they stand in a shape. Punctuation stands for itself.
const (
	number  = 'N'
	month   = 'M'
	season  = 'S' // or another part of a year, such as "early"
	before  = 'B' // Christ
	after   = 'A'
	roughly = 'R'
	unit    = 'U' // "million"
	ago     = 'G'
	century = 'C'
	decade  = 'D'
	present = 'P'
	years   = 'y'
	filler  = 'f' // a word that adds nothing, such as a weekday
	clock   = 'T'
)

// meaning is what a word or phrase stands for.
type meaning struct {
	class  byte
	value  float64 // of a month or a unit
	ago    bool    // whether it counts back from today on its own, as "Mya" does
	dotted bool    // whether it needs its dots, as "a.C." does beside "AC Milan"
	common bool    // whether it is as likely to be a word of the card's text
}

// lexicon has phrases in lower case, without their spaces and dots. Beside our
// three languages, it has the eras and months of those that lists are often
// copied from, since an era that is not understood would turn BC into AD.
var lexicon = func() map[string]meaning {
	all := map[string]meaning{}
	add := func(m meaning, phrases string) {
		for phrase := range strings.FieldsSeq(phrases) {
			all[phrase] = m
		}
	}
	add(meaning{class: before}, `bc bce beforechrist beforecommonera beforethecommonera beforecurrentera beforethecurrentera beforeourera
		fkr fkrf fk fvt fkristus föreårnoll førårnull beforeyearzero förekristus forekristus förekr förekristifödelse förevårtideräkning förevanligtideräkning
		førkristus førkr førkristifødsel førvårtidsregning førvanligtidsregning førvårtidsrekning førvorestidsregning
		vchr vchristus achr achrn vuz vdz vorchristus vorchr voorchristus avjc avantjc avantjésuschrist aec antesdecristo avanticristo
		pne eaa донэ πχ`)
	add(meaning{class: before, dotted: true}, "ac adc")
	add(meaning{class: after}, `annodomini afterchrist commonera currentera ekr ekrf evt ekristus efterkristus efterkr efterkristifödelse
		eftervårtideräkning enligtvårtideräkning etterkristus etterkr etterkristifødsel ettervårtidsregning
		nchr nuz nachchristus nachristus apjc aprjc aprèsjc jkr jaa`)
	add(meaning{class: after, common: true}, "ad ce")
	add(meaning{class: after, dotted: true, common: true}, "dc ne ek нэ")
	add(meaning{class: roughly}, "c ca cca circa cirka about around approx approximately omkring omkr runt rundt ungefär omtrent um")
	for i, names := range []string{
		"jan january januari januar janvier enero", "feb febr february februari februar février febrero",
		"mar march mars märz marts marzo", "apr april avril abril", "may maj mai mayo", "jun june juni juin junio",
		"jul july juli juillet julio", "aug august augusti août agosto", "sep sept september septembre septiembre",
		"oct okt october oktober octobre octubre", "nov november novembre noviembre",
		"dec des dez december desember dezember décembre diciembre",
	} {
		add(meaning{class: month, value: float64(i + 1)}, names)
	}
	add(meaning{class: season}, `spring summer autumn fall winter early mid late start beginning middle end easter midsummer christmas
		vår våren sommar sommaren höst hösten vinter vintern vårvintern försommaren sensommaren senhösten tidigt sent början mitten slutet
		påsk påsken midsommar midsommaren julen sommer sommeren høst høsten haust hausten vinteren
		tidlig begynnelsen starten midten slutten påske sankthans frühling frühjahr herbst`)
	add(meaning{class: unit, value: 1e3}, "thousand thousands tusen tusentals k")
	add(meaning{class: unit, value: 1e6}, "million millions miljon miljoner millioner milj mill mn m")
	add(meaning{class: unit, value: 1e9}, "billion billions miljard miljarder milliard milliarder bn b")
	for size, names := range map[float64][2]string{1e3: {"kya", "ka"}, 1e6: {"mya", "ma"}, 1e9: {"bya gya", "ga"}} {
		add(meaning{class: unit, value: size, ago: true}, names[0])
		add(meaning{class: unit, value: size, ago: true, common: true}, names[1])
	}
	add(meaning{class: ago}, "ago back since sedan siden sidan tillbaka tilbake")
	add(meaning{class: ago, ago: true}, "beforepresent förenutid førnåtid")
	add(meaning{class: ago, ago: true, common: true}, "bp")
	add(meaning{class: century}, "century centuries cent millennium århundrade århundradet århundre århundret seklet årtusendet årtusen")
	add(meaning{class: decade}, "s tal talet tall tallet årene åra åren")
	add(meaning{class: present}, "present today now nu nå idag nutid")
	add(meaning{class: years}, "year years yr yrs år anno jahr jahre")
	add(meaning{class: '-'}, "to till til until through or eller and och og")
	add(meaning{class: filler}, `the of in on at den i på av de am för for from between från fra mellan mellom kl
		monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun
		måndag tisdag onsdag torsdag fredag lördag söndag måndagen tisdagen onsdagen torsdagen fredagen lördagen söndagen
		mandag tirsdag lørdag søndag`)
	return all
}()

// phraseStarts has every beginning of a phrase, so that a search can give up early.
var phraseStarts = func() map[string]bool {
	all := map[string]bool{}
	for phrase := range lexicon {
		for i := range phrase {
			all[phrase[:i]] = true
		}
		all[phrase] = true
	}
	return all
}()

// scanWord reads the longest phrase of the lexicon that begins at an index.
func scanWord(text []rune, start int) (t token, ok bool) {
	phrase := make([]byte, 0, 32)
	dots := false
	for i := start; i < len(text) && unicode.IsLetter(text[i]); {
		for ; i < len(text) && unicode.IsLetter(text[i]) && len(phrase) < longest; i++ {
			phrase = append(phrase, string(unicode.ToLower(text[i]))...)
		}
		if !phraseStarts[string(phrase)] {
			break
		}
		if at(text, i) == '.' {
			dots = true
			i++
		}
		if m, known := lexicon[string(phrase)]; known && (dots || !m.dotted) {
			t, ok = token{meaning: m, start: start, end: i}, true
		}
		if at(text, i) == ' ' || at(text, i) == '-' && dots { // as in "av. J.-C."
			i++
		}
	}
	return t, ok
}

func onlyWord(text string) (token, bool) {
	if len(text) > longest {
		return token{}, false
	}
	runes := []rune(strings.Trim(text, "()"))
	t, ok := scanWord(runes, 0)
	return t, ok && t.end == len(runes)
}

// EraOf reads a text that is an era and nothing more.
func EraOf(text string) Era {
	if t, ok := onlyWord(text); ok {
		return t.era()
	}
	return NoEra
}

// Marks are the words in a header or a title that tell how its years count.
type Marks struct {
	BC, AD, Ago bool
	Unit        string // such as "million", or empty
}

// MarksIn finds the marks in a text.
func MarksIn(text string) Marks {
	var marks Marks
	runes := []rune(text[:min(len(text), 1024)])
	for i := 0; i < len(runes); i++ {
		// A capital begins a word in "yearBC".
		if previous := at(runes, i-1); unicode.IsLetter(previous) && (!unicode.IsLower(previous) || !unicode.IsUpper(runes[i])) {
			continue
		}
		t, ok := scanWord(runes, i)
		if !ok {
			continue
		}
		marks.BC = marks.BC || t.class == before
		marks.AD = marks.AD || t.class == after
		marks.Ago = marks.Ago || t.class == ago || t.ago
		if t.class == unit && t.end-t.start > 1 {
			marks.Unit = string(runes[t.start:t.end])
		}
		i = t.end - 1
	}
	return marks
}

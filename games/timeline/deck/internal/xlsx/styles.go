package xlsx

import (
	"encoding/xml"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"spelbord/games/timeline/deck/internal/dates"
)

// mostStyles is a little more than Excel allows.
const mostStyles = 1 << 16

// format is what a cell's number format says that the number does not. As the
// sheet shows them, dates may have lost their century and numbers their sign or
// last digits, so the rest of a format is not followed.
type format struct {
	date, day bool
	bc        bool // whether it writes BC after a positive number
}

var formatLiteral = regexp.MustCompile(`"[^"]*"|\[[^]]*]|\\.`)

func formatOf(code string) format {
	const longest = 255
	if len(code) > longest {
		return format{}
	}
	if bare := strings.ToLower(formatLiteral.ReplaceAllString(code, "")); strings.ContainsAny(bare, "yd") && dates.MarksIn(bare) == (dates.Marks{}) {
		return format{date: true, day: strings.Contains(bare, "d")}
	}
	positive, _, _ := strings.Cut(strings.NewReplacer(`\`, "", `"`, "").Replace(code), ";")
	return format{bc: dates.MarksIn(positive).BC}
}

// numbered gives the formats that xlsx has by number.
func numbered(id int) format {
	const monthAndYear = 17
	date := id >= 14 && id <= 17 || id == 22 || id >= 27 && id <= 36 || id >= 50 && id <= 58
	return format{date: date, day: date && id != monthAndYear}
}

func (r *reader) readStyles(part string) error {
	custom := map[int]format{}
	list, count := "", 0
	return r.walk(part, visitor{start: func(e xml.StartElement) error {
		id, _ := strconv.Atoi(attribute(e, "numFmtId")) // without one, it is the general format
		switch name := e.Name.Local; name {
		case "numFmts", "cellXfs", "cellStyleXfs", "dxfs":
			list = name
		case "numFmt", "xf":
			if count++; count > 3*mostStyles {
				return ErrTooManyCells
			}
			if list == "numFmts" {
				custom[id] = formatOf(attribute(e, "formatCode"))
			} else if f, ok := custom[id]; list == "cellXfs" && ok {
				r.styles = append(r.styles, f)
			} else if list == "cellXfs" {
				r.styles = append(r.styles, numbered(id))
			}
		}
		return nil
	}})
}

// spell writes the number in a cell as a year or a date would be typed.
func (r *reader) spell(value string, f format, row *Row) string {
	n, err := strconv.ParseFloat(value, 64)
	if err != nil || !(math.Abs(n) < 1e15) {
		return value
	}
	// Fifteen digits are what a spreadsheet shows of a sum such as 1968.9999999999998.
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64)
	digits := strconv.FormatFloat(n, 'g', 15, 64)
	if !f.date {
		if n > 0 && f.bc {
			return digits + " BC"
		}
		return digits
	}
	row.HasDate = true
	const latestYear = 2100
	if n == math.Trunc(n) && math.Abs(n) > 1 && math.Abs(n) <= latestYear {
		row.SmallDate = int(n)
		if r.SmallDatesAreYears {
			return digits
		}
	}
	const yearOne, yearTenThousand = -693_593, 2_958_466
	if n < yearOne || n >= yearTenThousand {
		return "#NUM!"
	}
	// Some spreadsheets count backwards for dates before 1900.
	start := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if r.from1904 {
		start = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	} else if n >= 1 && n < 60 {
		n++ // Excel counts a 29 February 1900
	}
	day := start.AddDate(0, 0, int(math.Floor(n)))
	if !f.day {
		return strconv.Itoa(day.Year())
	}
	return day.Format(time.DateOnly)
}

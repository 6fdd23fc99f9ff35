// Package xlsx reads the cells of a workbook within fixed limits.
//
// Libraries for the format unpack whole parts into memory before they can be
// asked anything, and a file of a few kilobytes can make that a gigabyte. This
// reader streams the five kinds of part that it needs, and counts what it keeps.
package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"path"
	"strings"
)

// The reasons why a workbook is not read.
var (
	ErrNotWorkbook   = errors.New("the archive is not a workbook")
	ErrDamaged       = errors.New("the workbook is damaged")
	ErrTooBig        = errors.New("the workbook unpacks to too much")
	ErrTooManySheets = errors.New("the workbook has too many sheets")
	ErrTooManyRows   = errors.New("the workbook has too many rows")
	ErrTooManyCells  = errors.New("the workbook has too many cells")
)

// Options hold the limits of a workbook, each for all its sheets together.
type Options struct {
	Bytes   int // unpacked, and also of the text in the cells
	Cells   int // and also of XML elements
	Rows    int
	Sheets  int
	Columns int // those beyond are not read

	// SmallDatesAreYears reads a date cell that could be a year as that year.
	SmallDatesAreYears bool
}

// Sheet is a worksheet, without its empty rows.
type Sheet struct {
	Name   string
	Hidden bool
	Wide   bool // whether it has cells beyond the columns that are read
	Rows   []Row
}

// Row is a row of a sheet. A date is written year-month-day.
type Row struct {
	Number  int
	Cells   []string
	HasDate bool

	// SmallDate is the number in a date cell, if it could as well be a year: a
	// spreadsheet shows 1914 in such a cell as a day in 1905.
	SmallDate int
}

// reader is an open workbook, and how much of it has been read.
type reader struct {
	Options
	parts map[string]*zip.File // by name, in lower case

	from1904 bool
	shared   []string
	styles   []format

	unpacked, elements, rows, cells, text int
}

// sheetEntry is a sheet as the workbook lists it.
type sheetEntry struct {
	Sheet
	id, part string
}

// Read gives the worksheets of an xlsx file.
func Read(data []byte, options Options) ([]Sheet, error) {
	r := &reader{Options: options, parts: map[string]*zip.File{}}
	book, err := r.open(data)
	if err != nil {
		return nil, err
	}
	entries, err := r.readBook(book)
	if err != nil {
		return nil, err
	}
	var sheets []Sheet
	for _, entry := range entries {
		if err := r.readSheet(entry.part, &entry.Sheet); err != nil {
			return nil, err
		}
		sheets = append(sheets, entry.Sheet)
	}
	return sheets, nil
}

// open lists the parts, and gives the name of the workbook's own.
func (r *reader) open(data []byte) (book string, err error) {
	const mostParts = 10_000
	if bytes.Count(data, []byte("PK\x01\x02")) > mostParts {
		return "", ErrTooManyCells
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "", ErrDamaged
	}
	// archive/zip fails a part that is longer than it claims, so the claims can be trusted.
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, uint64(r.Bytes)+1); size > uint64(r.Bytes) {
			return "", ErrTooBig
		}
		name := partName("", part.Name)
		r.parts[name] = part
		if path.Base(name) == "workbook.xml" && (book == "" || name == "xl/workbook.xml") {
			book = name
		}
	}
	if book == "" {
		return "", ErrNotWorkbook
	}
	return book, nil
}

func partName(folder, target string) string {
	target = strings.ToLower(strings.ReplaceAll(target, `\`, "/"))
	if strings.HasPrefix(target, "/") {
		return path.Clean(target)[1:]
	}
	return path.Join(folder, target)
}

// readBook reads all that the sheets refer to, and lists those that hold cells.
func (r *reader) readBook(book string) ([]sheetEntry, error) {
	var entries []sheetEntry
	err := r.walk(book, visitor{start: func(e xml.StartElement) error {
		switch e.Name.Local {
		case "workbookPr":
			if from := attribute(e, "date1904"); from == "1" || from == "true" {
				r.from1904 = true
			}
		case "sheet":
			if len(entries) == r.Sheets {
				return ErrTooManySheets
			}
			state := attribute(e, "state")
			entries = append(entries, sheetEntry{Sheet: Sheet{Name: attribute(e, "name"), Hidden: state != "" && state != "visible"}, id: attribute(e, "id")})
		}
		return nil
	}})
	if err != nil {
		return nil, err
	}
	folder := path.Dir(book)
	shared, styles := partName(folder, "sharedStrings.xml"), partName(folder, "styles.xml")
	err = r.walk(partName(folder, "_rels/workbook.xml.rels"), visitor{start: func(e xml.StartElement) error {
		id, target := attribute(e, "Id"), attribute(e, "Target")
		switch path.Base(attribute(e, "Type")) {
		case "sharedStrings":
			shared = partName(folder, target)
		case "styles":
			styles = partName(folder, target)
		default:
			for i := range entries {
				if entries[i].id == id {
					entries[i].part = partName(folder, target)
				}
			}
		}
		return nil
	}})
	if err == nil && r.parts[shared] != nil {
		err = r.readShared(shared)
	}
	if err == nil && r.parts[styles] != nil {
		err = r.readStyles(styles)
	}
	return entries, err
}

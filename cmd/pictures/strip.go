package main

import (
	"bytes"
	"image"
	"image/png"

	"golang.org/x/image/draw"
)

// The strip is about twice as wide as a README shows it, for sharp screens.
const (
	stripHeight = 360
	stripGap    = 16
)

// strip sets pictures side by side at one height. The gaps are clear, to suit light and dark pages.
func strip(pictures [][]byte) ([]byte, error) {
	var boards []image.Image
	var places []image.Rectangle
	left := 0
	for _, picture := range pictures {
		board, err := png.Decode(bytes.NewReader(picture))
		if err != nil {
			return nil, err
		}
		width := board.Bounds().Dx() * stripHeight / board.Bounds().Dy()
		boards, places = append(boards, board), append(places, image.Rect(left, 0, left+width, stripHeight))
		left += width + stripGap
	}
	all := image.NewRGBA(image.Rect(0, 0, left-stripGap, stripHeight))
	for i, board := range boards {
		draw.CatmullRom.Scale(all, places[i], board, board.Bounds(), draw.Src, nil)
	}
	var encoded bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, all)
	return encoded.Bytes(), err
}

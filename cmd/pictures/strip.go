package main

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"golang.org/x/image/draw"
)

// The strip is about twice as wide as a README shows it, for sharp screens.
const (
	stripWidth = 1800
	stripGap   = 16
)

// strip sets rows of pictures above each other. A row's pictures have the one height
// at which they fill the width. The gaps are clear, to suit light and dark pages.
func strip(rows ...[][]byte) ([]byte, error) {
	var pictures []image.Image
	var places []image.Rectangle
	top := 0
	for _, row := range rows {
		var shapes []float64 // width by height
		sum := 0.0
		for _, data := range row {
			picture, err := png.Decode(bytes.NewReader(data))
			if err != nil {
				return nil, err
			}
			shape := float64(picture.Bounds().Dx()) / float64(picture.Bounds().Dy())
			pictures, shapes, sum = append(pictures, picture), append(shapes, shape), sum+shape
		}
		height, left := float64(stripWidth-stripGap*(len(row)-1))/sum, 0.0
		for _, shape := range shapes {
			places = append(places, image.Rect(int(math.Round(left)), top, int(math.Round(left+shape*height)), top+int(height)))
			left += shape*height + stripGap
		}
		top += int(height) + stripGap
	}
	all := image.NewRGBA(image.Rect(0, 0, stripWidth, top-stripGap))
	for i, picture := range pictures {
		draw.CatmullRom.Scale(all, places[i], picture, picture.Bounds(), draw.Src, nil)
	}
	var encoded bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, all)
	return encoded.Bytes(), err
}

// Package animation makes a GIF of a game from its boards' pictures.
package animation

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"image/png"
	"slices"
)

const (
	mostFrames = 200

	// mostPixels bounds the memory that the frames take while they wait to be
	// encoded.
	mostPixels = 24 << 20

	frameDelay = 90 // hundredths of a second
	lastDelay  = 400
)

var errTooLarge = errors.New("the animation is too large")

// GIF shows count pictures in order, in at most limit bytes. If they do not all
// fit, it shows an even spread of them, from the first to the last.
func GIF(count int, picture func(i int) []byte, limit int) ([]byte, error) {
	for frames := min(count, mostFrames); ; frames /= 2 {
		data, err := encode(frames, func(frame int) []byte { return picture(frame * (count - 1) / max(frames-1, 1)) })
		if err == nil && len(data) > limit {
			err = errTooLarge
		}
		if !errors.Is(err, errTooLarge) || frames < 4 {
			return data, err
		}
	}
}

func encode(frames int, picture func(int) []byte) ([]byte, error) {
	var (
		film   gif.GIF
		last   *image.Paletted
		pixels int
	)
	for i := range frames {
		decoded, err := png.Decode(bytes.NewReader(picture(i)))
		if err != nil {
			return nil, err
		}
		whole, ok := decoded.(*image.Paletted)
		if !ok {
			return nil, errors.New("a board's picture is not paletted")
		}
		frame := change(last, whole)
		if pixels += len(frame.Pix); pixels > mostPixels {
			return nil, errTooLarge
		}
		film.Image, film.Delay, last = append(film.Image, frame), append(film.Delay, frameDelay), whole
		film.Config.Width = max(film.Config.Width, frame.Rect.Max.X)
		film.Config.Height = max(film.Config.Height, frame.Rect.Max.Y)
	}
	film.Delay[frames-1] = lastDelay
	film.Config.ColorModel = film.Image[0].Palette
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &film)
	return out.Bytes(), err
}

// change is the smallest frame that turns one picture into the next.
func change(last, next *image.Paletted) *image.Paletted {
	if last == nil {
		return next
	}
	if last.Rect != next.Rect || !slices.Equal(last.Palette, next.Palette) {
		// A board that has shrunk must paint over what the larger one left.
		return crop(next, next.Rect.Union(last.Rect))
	}
	changed := image.Rectangle{}
	for y := range next.Rect.Dy() {
		a, b := last.Pix[y*last.Stride:][:last.Stride], next.Pix[y*next.Stride:][:next.Stride]
		if bytes.Equal(a, b) {
			continue
		}
		left, right := 0, len(a)
		for a[left] == b[left] {
			left++
		}
		for a[right-1] == b[right-1] {
			right--
		}
		changed = changed.Union(image.Rect(left, y, right, y+1))
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	return crop(next, changed)
}

// crop copies an area of a picture. What lies outside it gets its corner's colour.
func crop(picture *image.Paletted, area image.Rectangle) *image.Paletted {
	frame := &image.Paletted{Pix: bytes.Repeat(picture.Pix[:1], area.Dx()*area.Dy()), Stride: area.Dx(), Rect: area, Palette: picture.Palette}
	inside := area.Intersect(picture.Rect)
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		copy(frame.Pix[frame.PixOffset(inside.Min.X, y):], picture.Pix[picture.PixOffset(inside.Min.X, y):][:inside.Dx()])
	}
	return frame
}

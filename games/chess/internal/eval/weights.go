package eval

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
)

// Worth is what something counts for with all the pieces on the board, and with
// only kings and pawns left. Both lie in one word, so one addition serves both.
type Worth int32

// NewWorth joins the two values.
func NewWorth(middle, end int) Worth { return Worth(end<<16 + middle) }

// Middle is the value with all the pieces on the board.
func (w Worth) Middle() int { return int(int16(w)) }

// End is the value with only kings and pawns left.
func (w Worth) End() int { return int((w + 0x8000) >> 16) }

// Weights is all that the tutor has learned.
type Weights [Size]Worth

// Plain is where training starts: the values of the pieces that a beginner is
// taught, and that attackers and checks endanger a king.
func Plain() *Weights {
	w := new(Weights)
	for i, value := range []int{100, 300, 300, 500, 900} {
		w[material+i] = NewWorth(value, value*3/2)
	}
	for i := unease; i < noQueen; i++ {
		w[i] = NewWorth(10, 10)
	}
	return w
}

//go:embed weights.txt
var weightsText string

// Learned gives the committed weights, which must not be changed.
var Learned = sync.OnceValue(func() *Weights {
	w, err := Parse(weightsText)
	if err != nil {
		panic("the chess tutor's weights.txt: " + err.Error())
	}
	return w
})

// Parse reads what [Weights.Text] writes.
func Parse(text string) (*Weights, error) {
	w, words := new(Weights), strings.Fields(text)
	for _, t := range Terms() {
		if len(words) <= t.End-t.First || words[0] != t.Name {
			return nil, fmt.Errorf("the term %s is missing or short", t.Name)
		}
		for i := range t.End - t.First {
			var middle, end int
			if _, err := fmt.Sscanf(words[1+i], "%d/%d", &middle, &end); err != nil {
				return nil, fmt.Errorf("the term %s has %q: %w", t.Name, words[1+i], err)
			}
			w[t.First+i] = NewWorth(middle, end)
		}
		words = words[1+t.End-t.First:]
	}
	return w, nil
}

// Text is the form of weights.txt: each term's name, and its weights as middle/end.
func (w *Weights) Text() (text []byte) {
	for _, t := range Terms() {
		text = append(text, t.Name...)
		for i, weight := range w[t.First:t.End] {
			if i%t.Columns == 0 {
				text = append(text, '\n')
			}
			if t.Rows > 1 && i > 0 && i%(t.Rows*t.Columns) == 0 {
				text = append(text, '\n')
			}
			text = fmt.Appendf(text, " %8s", fmt.Sprint(weight.Middle(), "/", weight.End()))
		}
		text = append(text, '\n')
	}
	return text
}

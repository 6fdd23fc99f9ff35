package main

import (
	"fmt"
	"io"
	"slices"
	"time"
)

// report prints figures as they come, and counts the targets that they meet.
type report struct {
	out         io.Writer
	met, missed int
}

func (r *report) heading(format string, args ...any) { fmt.Fprintf(r.out, "\n"+format+"\n", args...) }

func (r *report) note(format string, args ...any) { fmt.Fprintf(r.out, "  "+format+"\n", args...) }

// atLeast and atMost print a figure and its target, both in one format, and then what it came from.
func (r *report) atLeast(what, format string, figure, target float64, from string) {
	r.judge(what, fmt.Sprintf(format, figure), fmt.Sprintf(format, target), figure >= target, from)
}

func (r *report) atMost(what, format string, figure, target float64, from string) {
	r.judge(what, fmt.Sprintf(format, figure), fmt.Sprintf(format, target), figure <= target, from)
}

func (r *report) judge(what, figure, target string, met bool, from string) {
	verdict := "met"
	if met {
		r.met++
	} else {
		verdict = "MISSED"
		r.missed++
	}
	r.note("%-36s %9s  target %-9s %-6s  %s", what, figure, target, verdict, from)
}

// fraction prints a median time as a fraction of its baseline.
func (r *report) fraction(what string, took, baseline timings, target float64) {
	r.atLeast(what, "B/%.1f", ratio(baseline.median(), took.median()), target, ms(took.median())+", B "+ms(baseline.median()))
}

// within prints how many times one time is another.
func (r *report) within(what string, took, against time.Duration, target float64) {
	r.atMost(what, "%.2f×", ratio(took, against), target, ms(took)+" against "+ms(against))
}

type timings []time.Duration

func (t timings) median() time.Duration { return t.percentile(50) }

func (t timings) percentile(p int) time.Duration {
	if len(t) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(t))[len(t)*p/100]
}

func ratio(a, b time.Duration) float64 { return a.Seconds() / b.Seconds() }

func ms(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

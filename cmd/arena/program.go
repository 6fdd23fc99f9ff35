package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// program is an outside program that answers lines of text.
type program struct {
	process *exec.Cmd
	in      io.Writer
	out     *bufio.Scanner
}

// findProgram gives the path of an outside program. Debian keeps its games off the PATH.
func findProgram(name string) (string, error) {
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("this row needs the program %s, which is not installed", name)
}

func startProgram(process *exec.Cmd) (*program, error) {
	in, noIn := process.StdinPipe()
	out, noOut := process.StdoutPipe()
	if err := errors.Join(noIn, noOut); err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	return &program{process, in, bufio.NewScanner(out)}, nil
}

func (p *program) stop() {
	_ = p.process.Process.Kill()
	_ = p.process.Wait() // It can only report the kill.
}

// exchange sends some lines, and reads up to the one that begins with the answer.
// The program is killed if the context ends or the patience runs out.
func (p *program) exchange(ctx context.Context, patience time.Duration, question, answer string) (lines []string, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = p.process.Process.Kill() })()
	if _, err := fmt.Fprintln(p.in, question); err != nil {
		return nil, fmt.Errorf("writing to %s: %w", p.process.Path, err)
	}
	for p.out.Scan() {
		lines = append(lines, p.out.Text())
		if strings.HasPrefix(p.out.Text(), answer) {
			return lines, nil
		}
	}
	return nil, fmt.Errorf("%s ended or hung before it said %q", p.process.Path, answer)
}

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// process is this program, started again in a role.
type process struct {
	command *exec.Cmd
	orders  io.WriteCloser
	replies *bufio.Scanner
}

func (c *deployment) spawn(r role) (*process, error) {
	if r.Dir = c.dir; c.profiles != "" {
		r.Profile = filepath.Join(c.profiles, r.Name+".pprof")
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	described, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	p := &process{command: exec.CommandContext(c.ctx, self)}
	p.command.Env, p.command.Stderr = append(os.Environ(), roleVariable+"="+string(described)), os.Stderr
	if p.orders, err = p.command.StdinPipe(); err != nil {
		return nil, err
	}
	replies, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.replies = bufio.NewScanner(replies)
	return p, p.command.Start()
}

// order tells the process something, and waits until it has been done.
func (p *process) order(what string) error {
	if _, err := fmt.Fprintln(p.orders, what); err != nil {
		return err
	}
	if !p.replies.Scan() {
		return errors.New("the bot's process has ended")
	}
	return nil
}

// end stops the process, and gives the processor time that it has used.
func (p *process) end() (time.Duration, error) {
	if err := errors.Join(p.orders.Close(), p.command.Wait()); err != nil {
		return 0, fmt.Errorf("the bot's process: %w", err)
	}
	return p.command.ProcessState.UserTime() + p.command.ProcessState.SystemTime(), nil
}

// megabytes is the process's resident memory that no file backs. Only Linux tells it.
func (p *process) megabytes() (float64, bool) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	_, line, _ := strings.Cut(string(status), "RssAnon:")
	var kibibytes float64
	_, err := fmt.Sscan(line, &kibibytes)
	return kibibytes * 1024 / 1e6, err == nil
}

// start starts the deployment's bot, and waits until it is connected and has shown the tables.
func (c *deployment) start(r role, tables ...*scripted) (err error) {
	r.API, r.Token = c.discord.APIURL(), c.discord.Token()
	if c.bot, err = c.spawn(r); err != nil {
		c.bot = nil
		return err
	}
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	if err := c.discord.WaitReady(ctx); err != nil {
		return fmt.Errorf("waiting for the bot: %w", err)
	}
	return series(tables).ready()
}

// stop stops the deployment's bot, if it is running, and gives the processor time that it has used.
func (c *deployment) stop() (time.Duration, error) {
	if c.bot == nil {
		return 0, nil
	}
	used, err := c.bot.end()
	c.bot = nil
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	return used, errors.Join(err, c.discord.Wait(ctx, func() bool { return !c.discord.Connected() }))
}

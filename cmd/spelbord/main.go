// Spelbord is a Discord bot for board games that are played over minutes or days.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"spelbord/bot"
	"spelbord/commands/host"
)

// exitHopeless is EX_CONFIG of sysexits.h. It tells a supervisor that a restart will not help.
const exitHopeless = 78

// commandLine lists the subcommands. Each has a file of its own, and a Run
// method that may take a context.Context and a *console.
type commandLine struct {
	Sandbox sandboxCommand `cmd:"" help:"Try the bot in a browser, against a local stand-in for Discord."`
	Serve   serveCommand   `cmd:"" help:"Run the bot on Discord."`
	Doctor  doctorCommand  `cmd:"" help:"Check the token, the application's settings and the data folder, and say what to do about each fault."`
	Deck    deckCommand    `cmd:"" help:"Check or print a timeline deck."`
	Verify  verifyCommand  `cmd:"" help:"Replay a game's record, and check every move, roll and shuffle."`
	DB      dbCommand      `cmd:"" name:"db" help:"Check, copy or restore the data."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

// console is what a subcommand has of the process, so that tests can run it in theirs.
type console struct {
	out, err io.Writer
	getenv   func(string) string
}

// fatalError marks a fault that the operator must mend.
type fatalError struct{ error }

func main() {
	host.TuneRuntime()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	os.Exit(run(ctx, os.Args[1:], &console{out: os.Stdout, err: os.Stderr, getenv: os.Getenv}))
}

// run carries out a command line, and returns the exit status.
func run(ctx context.Context, args []string, c *console) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parse(new(commandLine), args, c)
	if err == nil && command != nil {
		command.BindTo(ctx, (*context.Context)(nil))
		err = command.Run(c)
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(c.err, "spelbord:", strings.ReplaceAll(err.Error(), "\n", "; "))
	// The doctor has one status for all that keeps the bot from working, a bad setting included.
	if args[0] != "doctor" && (errors.As(err, new(fatalError)) || errors.As(err, new(*bot.FatalError))) {
		return exitHopeless
	}
	return 1
}

// parse fills in a command line. It returns no command if help was asked for, and given.
func parse(line *commandLine, args []string, c *console) (*kong.Context, error) {
	helped, sources := false, &sources{getenv: c.getenv}
	command, err := kong.Must(line,
		kong.Name("spelbord"), kong.Description("A Discord bot for board games that are played over minutes or days."),
		kong.Writers(c.out, c.err), kong.Exit(func(int) { helped = true }),
		kong.Resolvers(sources), kong.ValueFormatter(helpWithVariable),
	).Parse(args)
	switch {
	case helped:
		return nil, nil
	case sources.err != nil:
		return nil, fatalError{sources.err}
	case err != nil:
		return nil, fatalError{fmt.Errorf("%w (see spelbord --help)", err)}
	}
	return command, nil
}

// readAtMost reads the start of a file, so that a huge one cannot fill the memory.
func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

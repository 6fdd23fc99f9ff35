package main

import (
	"fmt"
	"runtime/debug"
	"strings"
)

type versionCommand struct{}

func (versionCommand) Run(c *console) error {
	info, _ := debug.ReadBuildInfo()
	_, err := fmt.Fprintln(c.out, "spelbord", versionOf(info))
	return err
}

// versionOf tells what the go command saw in git when it built the program.
// There is no other source, so a release and a plain install say the same.
func versionOf(info *debug.BuildInfo) string {
	git := map[string]string{}
	if info != nil {
		for _, setting := range info.Settings {
			git[setting.Key] = setting.Value
		}
	}
	commit := git["vcs.revision"]
	if commit == "" {
		return "devel (built without a record of its commit)"
	}
	commit = commit[:min(len(commit), 12)]
	tag := strings.TrimSuffix(info.Main.Version, "+dirty")
	// For a commit without a tag, Go makes up a version that ends with the commit.
	if !strings.HasPrefix(tag, "v") || strings.HasSuffix(tag, commit) {
		tag = "devel"
	}
	if git["vcs.modified"] == "true" {
		return fmt.Sprintf("%s (commit %s, with uncommitted changes)", tag, commit)
	}
	return fmt.Sprintf("%s (commit %s)", tag, commit)
}

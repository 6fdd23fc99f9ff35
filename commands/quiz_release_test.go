package commands_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"spelbord/games"
)

// The first release wrote the files in testdata/parties. Ann hosts two parties and
// never answers. One is finished. In the other, Bo and Cy answered round 1, and Bo round 2.
func TestTheFirstReleasesPartiesPlayOnAndVerify(t *testing.T) {
	r := newRoom(t)
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join("testdata", "parties", name))
		r.must(err)
		return data
	}
	ann, bo, cy := r.person("Ann"), r.person("Bo").in("20"), r.person("Cy").in("20")
	r.stop()
	packed, err := gzip.NewReader(strings.NewReader(string(read("release.db.gz"))))
	r.must(err)
	data, err := io.ReadAll(packed)
	r.must(err)
	r.must(os.WriteFile(filepath.Join(r.dir, "spelbord.db"), data, 0o600))
	r.clock.Add(day.Milliseconds())
	r.posts = 1000
	r.start()

	exported, err := games.ReadRecord(read("finished.json"))
	r.must(err)
	r.must(r.verifies(exported))
	r.must(r.verifies(ann.record()))
	r.equal("the idle host's place, then and now", []int{exported.Players[0].Place, ann.record().Players[0].Place}, "[2 0]")

	var buttons []string
	r.must(json.Unmarshal(read("buttons.json"), &buttons))
	tap := func(p *person, verb string) *posted {
		i := slices.IndexFunc(buttons, func(id string) bool { return strings.HasPrefix(id, verb+":") })
		return p.answer(p.send(p.clicking(&posted{id: "live"}, buttons[i], "")))
	}
	r.says(tap(cy, "move"), "🔒", "of 2")
	r.pass(3 * time.Second)
	r.says(cy.board(), "2 answers are in")
	r.equal("the answers in the running record", len(cy.record().Moves), 2)
	tap(ann.in("20"), "reveal")
	r.says(bo.press("My score"), "Round 2")
	r.equal("the answers after the reveal", len(cy.record().Moves), 4)
	r.pass(time.Minute)
	r.says(cy.board(), "[My result]", "!Ann")
	r.must(r.verifies(cy.record()))
	r.checkDatabase()
}

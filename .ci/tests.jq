# Reads the events of `go test -json`, as one array.

# One result for each test and each package. A test that never ended, because of
# a panic or a timeout, has failed. Of two runs, the worse counts.
def results:
  map(select(.Package)) | group_by([.Package, .Test]) | map(
    map(.Action) as $actions
    | def times($action): $actions | map(select(. == $action)) | length;
      { package: .[0].Package,
        test: .[0].Test,
        output: map(.Output // empty | select(startswith("=== ") | not)),
        verdict: (
          if times("fail") > 0 or times("run") > times("pass") + times("skip") then "failed"
          elif times("skip") > 0 then "skipped"
          else "passed" end) })
  # A package is left out unless it failed with no test to blame, as when it does not compile.
  | group_by(.package) | map(
      any(.test and .verdict == "failed") as $blamed
      | .[] | select(.test or (.verdict == "failed" and ($blamed | not))));

def shortened: if length > 120 then .[:80] + ["    ...\n"] + .[-40:] else . end;

def faults:
  (.[] | select(.Action == "build-output") | .Output),
  (results[] | select(.verdict != "passed") | "\(.verdict): \(.package) \(.test // "")\n", (.output | shortened[]));

def clean: results | length > 0 and all(.verdict == "passed");

def summary:
  results as $results
  | ["passed", "failed", "skipped"]
  | map(. as $verdict | "\($results | map(select(.verdict == $verdict)) | length) \($verdict)")
  | join(", ");

version: "2"
run:
  timeout: 10m
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, intrange, misspell, nilerr, revive, unconvert, usestdlibvars]
  settings:
    misspell:
      # The strings are in three languages, and the comments in British English.
      mode: restricted
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments
        - name: context-as-argument
          arguments: [{allowTypesBefore: "*testing.T,testing.TB"}]
        - name: error-return
        - name: indent-error-flow
        - name: unreachable-code
  exclusions:
    presets: [std-error-handling]
issues:
  max-same-issues: 0
  max-issues-per-linter: 0

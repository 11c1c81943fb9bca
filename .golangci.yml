version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports point down only: cmd, api, projections, events, domain.
    depguard:
      rules:
        domain:
          files: ["**/domain/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/turnpost/turnpost/events, desc: the domain imports no layer above it }
            - { pkg: github.com/turnpost/turnpost/projections, desc: the domain imports no layer above it }
            - { pkg: github.com/turnpost/turnpost/api, desc: the domain imports no layer above it }
            - { pkg: os, desc: the domain does no I/O }
            - { pkg: net, desc: the domain does no I/O }
            - { pkg: database, desc: the domain does no I/O }
            - { pkg: log, desc: the domain does no I/O }
            - { pkg: math/rand, desc: chance is a fact that the domain is given }
            - { pkg: crypto/rand, desc: chance is a fact that the domain is given }
        events:
          files: ["**/events/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/turnpost/turnpost/projections, desc: events declares the interfaces that it needs from above }
            - { pkg: github.com/turnpost/turnpost/api, desc: events declares the interfaces that it needs from above }
        projections:
          files: ["**/projections/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/turnpost/turnpost/api, desc: projections know nothing of HTTP }
        clients-are-for-cmd:
          files: ["**/domain/**", "**/events/**", "**/projections/**", "**/api/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/turnpost/turnpost/clients, desc: only cmd imports the clients }
        clients-use-the-public-api:
          files: ["**/clients/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/turnpost/turnpost/api, desc: a client knows the server by HTTP and NATS alone }
            - { pkg: github.com/turnpost/turnpost/projections, desc: a client knows the server by HTTP and NATS alone }
            - { pkg: github.com/turnpost/turnpost/events, desc: a client knows the server by HTTP and NATS alone }
        no-switching-on-variants:
          files: ["**/domain/game/**", "**/events/**", "**/projections/**", "**/api/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/turnpost/turnpost/domain/chess, desc: reach a variant through domain/variants }
            - { pkg: github.com/turnpost/turnpost/domain/draughts, desc: reach a variant through domain/variants }
            - { pkg: github.com/turnpost/turnpost/domain/backgammon, desc: reach a variant through domain/variants }
  exclusions:
    generated: strict
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/turnpost/turnpost]

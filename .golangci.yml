version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gochecksumtype
    - gocritic
    - intrange
    - lll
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
    # A switch on an enum, or a map that is keyed by one, lists every value or has a default.
    exhaustive:
      check: [switch, map]
      default-signifies-exhaustive: true
      ignore-enum-types: ^(time\.Duration|syscall\.Signal|reflect\.Kind)$
    # A switch on the events of an aggregate lists every event, with or without a default.
    gochecksumtype:
      default-signifies-exhaustive: false
    lll:
      line-length: 140
      tab-width: 4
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
        only-tests-import-cmd:
          files: ["**/domain/**", "**/events/**", "**/projections/**", "**/api/**", "**/clients/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/turnpost/turnpost/cmd, desc: only a test may use the composition root from below }
        the-runner-knows-no-storage:
          files: ["**/events/runner/*.go", "**/events/catalog/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/turnpost/turnpost/events/lock
            - github.com/turnpost/turnpost/events/runner
          deny:
            - { pkg: github.com/turnpost/turnpost/events/, desc: the runner and the catalog see the log only as events.Log }
        one-machine-knows-no-cluster:
          files: ["**/events/store/*.go", "**/events/local/*.go", "**/projections/**", "**/api/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/turnpost/turnpost/events/cluster, desc: the cluster is only another events.Log }
            - { pkg: github.com/turnpost/turnpost/events/replica, desc: the cluster is only another events.Log }
        read-models-only-read:
          files: ["**/projections/*/*.go", "!**/projections/delivery/**", "!**/projections/scheduler/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: github.com/turnpost/turnpost/events/runner, desc: a read model runs no command and sends nothing }
            - { pkg: github.com/turnpost/turnpost/projections/delivery, desc: a read model runs no command and sends nothing }
            - { pkg: github.com/turnpost/turnpost/projections/scheduler, desc: a read model runs no command and sends nothing }
        handlers-are-independent:
          files: ["**/api/internal/**"]
          list-mode: lax
          deny:
            - { pkg: github.com/turnpost/turnpost/api/internal/accounts, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/analysis, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/announcements, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/club, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/embedding, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/exports, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/games, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/feed, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/moderation, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/notifications, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/updates, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/oauth, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/status, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/tournaments, desc: handlers share code through query }
            - { pkg: github.com/turnpost/turnpost/api/internal/xfcc, desc: handlers share code through query }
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
    rules:
      # Go cannot break a struct tag over lines.
      - { linters: [lll], source: ' `[a-z]+:".*"`$' }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/turnpost/turnpost]

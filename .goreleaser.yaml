version: 2
project_name: castle

before:
  hooks:
    - bash .ci/notices THIRD_PARTY_NOTICES.txt

builds:
  - main: ./cmd/castle
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X castledefense/internal/cli.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README*.md
      - THIRD_PARTY_NOTICES.txt
      - docs/*
      - examples/*.txt
      - examples/slip/*
      - examples/wrong/*
      - examples/submission/main.go

checksum:
  name_template: checksums.txt

changelog:
  disable: true

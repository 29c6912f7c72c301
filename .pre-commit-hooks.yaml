- id: skill-lint
  name: skill-lint
  description: Checks that OpenClaw loads each changed skill, and that descriptions and the router agree.
  entry: skill-lint
  language: python
  files: (?i)(^|/)skill\.(md|md\.txt|md\.md|txt|markdown)$
  # One process for all files, so that the collection's diagnostics come once.
  require_serial: true

- id: opweave-generate
  name: opweave generate
  description: Regenerate a pack from its specs; the commit stops if that changes a file.
  entry: opweave generate
  language: python
  pass_filenames: false
  always_run: true
- id: opweave-check
  name: opweave generate --check
  description: Fail if a pack's generated code is stale. Writes nothing.
  entry: opweave generate --check
  language: python
  pass_filenames: false
  always_run: true

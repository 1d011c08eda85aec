# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  AllReduce:
    rewrite: "opweave.lowering.rewrites.hcom:all_reduce"
    ignore: {index: it only orders MindSpore's own fusion pass}

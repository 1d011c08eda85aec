# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  FloatStatus:
    rewrite: "opweave.lowering.rewrites.overflow:any_overflow"
    examples: [{args: [{value: [1, .inf]}]}, {args: [{shape: [2, 3]}]}]
  NPUAllocFloatStatus: {op: NPUAllocFloatStatus}
  NPUClearFloatStatus: {op: NPUClearFloatStatus}
  NPUClearFloatStatusV2: {rewrite: "opweave.lowering.rewrites.overflow:clear_status"}
  NPUGetFloatStatus: {op: NPUGetFloatStatus}
  NPUGetFloatStatusV2: {rewrite: "opweave.lowering.rewrites.overflow:get_status"}

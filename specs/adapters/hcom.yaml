# yaml-language-server: $schema=../schema.json
version: 1
x-reasons:
  - &order it only orders MindSpore's own fusion pass
  - &fusion it only decides which transfers travel together
  - &gradient only the gradient uses it
  - &ranks it repeats the ranks of the group
adapters:
  AllGather:
    op: HcomAllGather
    attrs: {group: group, rank_size: rank_size}
    ignore: {fusion: *fusion, index: *order, mean_flag: *gradient, group_rank_ids: *ranks}
  AllReduce:
    rewrite: "opweave.lowering.rewrites.hcom:all_reduce"
    ignore: {index: *order}
  AlltoAllVGE: {op: HcomAllToAllV}
  Broadcast: {op: HcomBroadcast, attrs: {root_rank: root_rank, group: group}}
  ReduceScatter:
    op: HcomReduceScatter
    attrs: {op: reduction, group: group, rank_size: rank_size}
    ignore: {fusion: *fusion, index: *order, group_rank_ids: *ranks}
  Receive:
    op: HcomReceive
    ignore: {1: it only gives the gradient somewhere to go, group_back: *gradient}
  Send:
    op: HcomSend
    outputs: {0: {input: 1}}
    ignore: {group_back: *gradient, shape: it repeats the input, dtype: it repeats the input}

# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  Gather:
    op: GatherV2
    input_attrs: {4: batch_dims}
    fixed_attrs: {negative_index_support: true}
  StridedSlice:
    op: StridedSlice
    input_attrs: {5: begin_mask, 6: end_mask, 7: ellipsis_mask, 8: new_axis_mask, 9: shrink_axis_mask}
  Tile: {op: Tile}
  UnsortedSegmentSum: {op: UnsortedSegmentSum}
  ScatterNdUpdate: {op: ScatterNdUpdate}
  Select: {op: SelectV2}

# yaml-language-server: $schema=../schema.json
version: 1
x-derived: &sizes {input_size: &derived it repeats a size of the inputs, hidden_size: *derived}
x-absent: &absent {<<: *sizes, placeholder_index: it only lists the inputs that are None}
adapters:
  LSTM:
    rewrite: "opweave.lowering.rewrites.lstm:lstm"
    require: {proj_size: 0}
    examples:
      - {call: nn.LSTM, init: {input_size: 4, hidden_size: 3, num_layers: 2, bidirectional: true, batch_first: true}, args: [&x {shape: [5, 2, 4]}]}
      - {call: nn.LSTM, init: {input_size: 4, hidden_size: 3, has_bias: false}, args: [*x, [&state {shape: [1, 2, 3]}, *state]]}
  LSTMGrad:
    rewrite: "opweave.lowering.rewrites.lstm:lstm_grad"
    require: {proj_size: 0}
    ignore: {5: &again the forward pass is computed again, 6: *again, 7: *again, 11: *again}
  DynamicRNN:
    op: DynamicRNN
    ignore: *absent
    examples:
      - init: {forget_bias: 0.5}
        args: [&half {shape: [5, 2, 4], dtype: float16}, {shape: [7, 12], dtype: float16}, {shape: [12], dtype: float16},
               null, &first {shape: [1, 2, 3], dtype: float16}, *first]
  DynamicRNNGrad:
    op: DynamicRNNGrad
    outputs: {0: dw, 1: db, 2: dx, 3: dh_prev, 4: dc_prev}
    ignore: *sizes
  DynamicGRUV2:
    op: DynamicGRUV2
    ignore: *absent
    examples:
      - args: [*half, {shape: [4, 9], dtype: float16}, {shape: [3, 9], dtype: float16},
               {shape: [9]}, {shape: [9]}, null, {shape: [2, 3]}]
  DynamicGRUV2Grad: {op: DynamicGRUV2Grad, ignore: *absent}
  BasicLSTMCell: {op: BasicLSTMCell}
  BasicLSTMCellCStateGrad: {op: BasicLSTMCellCStateGrad}
  BasicLSTMCellInputGrad: {op: BasicLSTMCellInputGrad}
  BasicLSTMCellWeightGrad: {op: BasicLSTMCellWeightGrad}
  CommonGRU: {op: CommonGRU}
  CommonLSTM:
    op: CommonLSTM
    inputs: {1: x, 2: w, 3: r, 4: b, 5: initial_h, 6: initial_c, 7: p, 8: sequence_lens}
  GRUV2HiddenGradCell: {op: GRUV2HiddenGradCell}
  LSTMInputGrad: {op: LSTMInputGrad}
  WKV: {op: Wkv}
  WKVGrad: {op: WkvGrad}

  EmbeddingDenseBackward:
    rewrite: "opweave.lowering.rewrites.embedding:embedding_grad"
    examples: [{args: [{shape: [2, 3, 4]}, {value: [[1, 0, 4], [4, 2, 4]], dtype: int32}, 6, 2, true]}]

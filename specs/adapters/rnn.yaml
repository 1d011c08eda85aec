# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # A whole LSTM with packed weights, as MindSpore's CPU exports it
  LSTM:
    rewrite: "opweave.rewrites.rnn:lstm"
    require: {proj_size: 0}
    examples:
      - call: nn.LSTM
        init: {input_size: 4, hidden_size: 3, num_layers: 2, bidirectional: true, batch_first: true}
        args: [f32(5x2x4)]
      - call: nn.LSTM
        init: {input_size: 4, hidden_size: 3, has_bias: false}
        args: [f32(5x2x4), [f32(1x2x3), f32(1x2x3)]]
  LSTMGrad:
    rewrite: "opweave.rewrites.rnn:lstm_grad"
    require: {proj_size: 0}
    ignore:
      5: the forward pass is computed again
      6: the forward pass is computed again
      7: the forward pass is computed again
      11: the forward pass is computed again

  # One layer over a sequence
  DynamicRNN:
    op: DynamicRNN
    ignore:
      input_size: it repeats a size of the inputs
      hidden_size: it repeats a size of the inputs
      placeholder_index: it only lists the inputs that are None
    examples:
      - init: {forget_bias: 0.5}
        args: {x: f16(5x2x4), w: f16(7x12), b: f16(12), seq_length: null, init_h: f16(1x2x3), init_c: f16(1x2x3)}
  DynamicRNNGrad:
    op: DynamicRNNGrad
    outputs: {0: dw, 1: db, 2: dx, 3: dh_prev, 4: dc_prev}
    ignore: {input_size: it repeats a size of the inputs, hidden_size: it repeats a size of the inputs}
  LSTMInputGrad: {op: LSTMInputGrad}
  CommonLSTM: {op: CommonLSTM, inputs: {1: x, 2: w, 3: r, 4: b, 5: initial_h, 6: initial_c, 7: p, 8: sequence_lens}}
  DynamicGRUV2:
    op: DynamicGRUV2
    ignore:
      input_size: it repeats a size of the inputs
      hidden_size: it repeats a size of the inputs
      placeholder_index: it only lists the inputs that are None
    torch: gru(to(x, float32), unsqueeze(init_h, 0), [t(to(weight_input, float32)), t(to(weight_hidden, float32)),
      bias_input, bias_hidden], True, 1, 0.0, False, False, False)[0]
    examples:
      - args: {x: f16(5x2x4), weight_input: f16(4x9), weight_hidden: f16(3x9), bias_input: f32(9), bias_hidden: f32(9),
          seq_length: null, init_h: f32(2x3)}
  DynamicGRUV2Grad:
    op: DynamicGRUV2Grad
    ignore:
      input_size: it repeats a size of the inputs
      hidden_size: it repeats a size of the inputs
      placeholder_index: it only lists the inputs that are None
  CommonGRU: {op: CommonGRU}

  # One step
  BasicLSTMCell: {op: BasicLSTMCell}
  BasicLSTMCellCStateGrad: {op: BasicLSTMCellCStateGrad}
  BasicLSTMCellInputGrad: {op: BasicLSTMCellInputGrad}
  BasicLSTMCellWeightGrad: {op: BasicLSTMCellWeightGrad}
  GRUV2HiddenGradCell: {op: GRUV2HiddenGradCell}

  # RWKV
  WKV: {op: Wkv}
  WKVGrad: {op: WkvGrad}

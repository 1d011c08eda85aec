# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AUGRUHiddenGradCell:
    inputs:
      weight_att: [float16, float32]
      dh_pre_t: [float16, float32]
      h: [float16, float32]
      dy: [float16, float32]
      dh: [float16, float32]
      update: [float16, float32]
      update_att: [float16, float32]
      reset: [float16, float32]
      new: [float16, float32]
      hidden_new: [float16, float32]
      seq_length: {dtypes: [float16, float32], optional: true}
    attrs: {t_state: {type: int, default: 0}, gate_order: {type: str, default: zrh}}
    outputs:
      dh_prev: [float16, float32]
      dgate_h: [float16, float32]
      dnt_x: [float16, float32]
      dw_att_t: [float16, float32]
    traits: [experimental]
  BasicGRUInplaceFillWindowCache:
    inputs:
      x: float16
      w: int8
      r: int8
      h: float16
      b: {dtypes: int32, optional: true}
      sequence_lens: {dtypes: int32, optional: true}
      clean_cache: {dtypes: int32, optional: true}
      deq_scale: {dtypes: uint64, optional: true}
    attrs:
      hidden_size: int
      activation_alpha: {type: "list[float]", default: []}
      activation_beta: {type: "list[float]", default: []}
      activations: {type: "list[str]", default: []}
      clip: {type: float, default: -1.0}
      direction: {type: str, default: forward}
      linear_before_reset: {type: int, default: 1}
      quant_scale_x: {type: float, default: 0.0}
      quant_offset_x: {type: float, default: 0.0}
      quant_sqrt_mode_x: {type: bool, default: false}
      quant_scale_h: {type: float, default: 0.0}
      quant_offset_h: {type: float, default: 0.0}
      quant_sqrt_mode_h: {type: bool, default: false}
      quant_dtype: {type: int, default: int8}
    outputs: {y: float16, h: float16}
  BasicLSTMCell:
    doc: "One step of an LSTM: the new cell and hidden states, and the gates that its gradient needs."
    inputs:
      x: float16
      h: float16
      c: [float16, float32]
      w: float16
      b: [float16, float32]
      mask: {dtypes: uint8, optional: true}
    attrs:
      keep_prob: {type: float, default: 1.0}
      forget_bias: {type: float, default: 1.0}
      state_is_tuple: {type: bool, default: true}
      activation: {type: str, default: tanh}
    outputs:
      ct: [float16, float32]
      ht: float16
      it: [float16, float32]
      jt: [float16, float32]
      ft: [float16, float32]
      ot: [float16, float32]
      tanhct: [float16, float32]
    shape: {like: c}
  BasicLSTMCellCStateGrad:
    doc: The gradients of one LSTM step for its gates and the previous cell state.
    inputs:
      c: [float16, float32]
      dht: [float16, float32]
      dct: [float16, float32]
      it: [float16, float32]
      jt: [float16, float32]
      ft: [float16, float32]
      ot: [float16, float32]
      tanhct: [float16, float32]
    attrs: {forget_bias: {type: float, default: 1.0}, activation: {type: str, default: tanh}}
    outputs: {dgate: float16, dct_1: [float16, float32]}
    shape: {dgate: {rule: scaled_axis, times: 4}, dct_1: same}
    traits: [experimental]
  BasicLSTMCellInputGrad:
    doc: The gradients of one LSTM step for its input and the previous hidden state.
    inputs: {dgate: float16, w: float16, dropout_mask: {dtypes: uint8, optional: true}}
    attrs: {keep_prob: {type: float, default: 1.0}}
    outputs: {dxt: [float16, float32], dht: [float16, float32]}
    shape: {dims: "dgate[0], -1"}
    traits: [experimental]
  BasicLSTMCellWeightGrad:
    doc: The gradients of one LSTM step for its weights and bias.
    inputs: {x: float16, h: float16, dgate: float16}
    outputs: {dw: float16, db: [float16, float32]}
    shape: {dw: {dims: "-1, dgate[1]"}, db: {dims: "dgate[1]"}}
    traits: [experimental]
  BasicLSTMInplaceFillWindowCache:
    inputs:
      x: float16
      w: int8
      r: int8
      h: float16
      c: float16
      b: {dtypes: int32, optional: true}
      sequence_lens: {dtypes: int32, optional: true}
      clean_cache: {dtypes: int32, optional: true}
      deq_scale: uint64
    attrs:
      hidden_size: int
      activation_alpha: {type: "list[float]", default: []}
      activation_beta: {type: "list[float]", default: []}
      activations: {type: "list[str]", default: []}
      clip: {type: float, default: -1.0}
      direction: {type: str, default: forward}
      input_forget: {type: int, default: 0}
      quant_scale_x: {type: float, default: 0.0}
      quant_offset_x: {type: float, default: 0.0}
      quant_sqrt_mode_x: {type: bool, default: false}
      quant_scale_h: {type: float, default: 0.0}
      quant_offset_h: {type: float, default: 0.0}
      quant_sqrt_mode_h: {type: bool, default: false}
      quant_dtype: {type: int, default: int8}
    outputs: {y: float16, h: float16, c: float16}
  BasicRNNCell:
    inputs:
      x: float16
      cont: {dtypes: float16, optional: true}
      w_xh_x_static: {dtypes: [float16, float32], optional: true}
      h_0: {dtypes: [float16, float32], optional: true}
      w_xh: float16
      bias_h: [float16, float32]
      w_hh: {dtypes: float16, optional: true}
      w_ho: float16
      bias_o: [float16, float32]
    attrs: {expose_hidden: {type: bool, default: false}, num_output: {type: int, default: 0}}
    outputs: {o_t: [float16, float32], h_t: [float16, float32]}
    traits: [experimental]
  CommonGRU:
    doc: A recurrent GRU layer over a sequence, with ONNX's inputs and attrs.
    inputs:
      x: [float16, float32]
      w: [float16, float32]
      r: [float16, float32]
      b: {dtypes: [float16, float32], optional: true}
      sequence_lens: {dtypes: int32, optional: true}
      initial_h: {dtypes: [float16, float32], optional: true}
    attrs:
      activation_alpha: {type: "list[float]", default: []}
      activation_beta: {type: "list[float]", default: []}
      activations: {type: "list[str]", default: []}
      clip: {type: float, default: -1.0}
      direction: {type: str, default: forward, one_of: [forward, reverse, bidirectional]}
      hidden_size: int
      linear_before_reset: {type: int, default: 0}
    outputs: {y: [float16, float32], y_h: [float16, float32]}
    shape: {y: {dims: "x[0], w[0], x[1], hidden_size"}, y_h: {dims: "w[0], x[1], hidden_size"}}
  CommonLSTM:
    doc: A recurrent LSTM layer over a sequence, with ONNX's inputs and attrs.
    inputs:
      x: [float16, float32]
      w: [float16, float32]
      r: [float16, float32]
      b: {dtypes: [float16, float32], optional: true}
      sequence_lens: {dtypes: int32, optional: true}
      initial_h: {dtypes: [float16, float32], optional: true}
      initial_c: {dtypes: [float16, float32], optional: true}
      p: {dtypes: [float16, float32], optional: true}
    attrs:
      activation_alpha: {type: "list[float]", default: []}
      activation_beta: {type: "list[float]", default: []}
      activations: {type: "list[str]", default: []}
      clip: {type: float, default: -1.0}
      direction: {type: str, default: forward, one_of: [forward, reverse, bidirectional]}
      hidden_size: int
      input_forget: {type: int, default: 0}
    outputs: {y: [float16, float32], y_h: [float16, float32], y_c: [float16, float32]}
    shape: {y: {dims: "x[0], w[0], x[1], hidden_size"}, others: {dims: "w[0], x[1], hidden_size"}}
  DynamicAUGRU:
    inputs:
      x: float16
      weight_input: float16
      weight_hidden: float16
      weight_att: float16
      bias_input: {dtypes: [float16, float32], optional: true}
      bias_hidden: {dtypes: [float16, float32], optional: true}
      seq_length: {dtypes: [float16, int32], optional: true}
      init_h: {dtypes: [float16, float32], optional: true}
    attrs:
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 1}
      keep_prob: {type: float, default: 1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      activation: {type: str, default: tanh}
      gate_order: {type: str, default: zrh}
      reset_after: {type: bool, default: true}
      is_training: {type: bool, default: true}
    outputs:
      y: [float16, float32]
      output_h: [float16, float32]
      update: [float16, float32]
      update_att: [float16, float32]
      reset: [float16, float32]
      new: [float16, float32]
      hidden_new: [float16, float32]
  DynamicAUGRUGrad:
    inputs:
      x: [float16, float32]
      weight_input: [float16, float32]
      weight_hidden: [float16, float32]
      weight_att: [float16, float32]
      y: [float16, float32]
      init_h: [float16, float32]
      h: [float16, float32]
      dy: [float16, float32]
      dh: [float16, float32]
      update: [float16, float32]
      update_att: [float16, float32]
      reset: [float16, float32]
      new: [float16, float32]
      hidden_new: [float16, float32]
      seq_length: {dtypes: int32, optional: true}
      mask: {dtypes: uint8, optional: true}
    attrs:
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 1}
      keep_prob: {type: float, default: -1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      gate_order: {type: str, default: zrh}
      reset_after: {type: bool, default: true}
    outputs:
      dw_input: [float16, float32]
      dw_hidden: [float16, float32]
      db_input: [float16, float32]
      db_hidden: [float16, float32]
      dx: [float16, float32]
      dh_prev: [float16, float32]
      dw_att: [float16, float32]
    traits: [experimental]
  DynamicGRU:
    inputs:
      x: float16
      w: float16
      b: [float16, float32]
      cw: float16
      cb: [float16, float32]
      seq_length: {dtypes: int32, optional: true}
      init_h: {dtypes: [float16, float32], optional: true}
    attrs:
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 1}
      keep_prob: {type: float, default: 1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      activation: {type: str, default: tanh}
      is_training: {type: bool, default: true}
    outputs:
      y: [float16, float32]
      output_h: [float16, float32]
      r: [float16, float32]
      i: [float16, float32]
      n: [float16, float32]
    traits: [experimental]
  DynamicGRUCellGrad:
    inputs:
      dh_pre_t: [float16, float32]
      h: [float16, float32]
      dy: [float16, float32]
      dh: [float16, float32]
      update: [float16, float32]
      reset: [float16, float32]
      new: [float16, float32]
      hidden_new: [float16, float32]
      init_h: [float16, float32]
      t_state: int32
      seq_length: {dtypes: [float16, float32], optional: true}
    attrs: {gate_order: {type: str, default: zrh}}
    outputs: {dh_prev: [float16, float32], dgate_h: [float16, float32], dnt_x: [float16, float32]}
    traits: [experimental]
  DynamicGRUV2:
    doc: >-
      A recurrent GRU layer over a sequence. Gives the hidden state of every step, and the gates that its gradient
      needs.
    inputs:
      x: float16
      weight_input: float16
      weight_hidden: float16
      bias_input: {dtypes: [float16, float32], optional: true}
      bias_hidden: {dtypes: [float16, float32], optional: true}
      seq_length: {dtypes: [float16, int32], optional: true}
      init_h: {dtypes: [float16, float32], optional: true}
    attrs:
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 1}
      keep_prob: {type: float, default: 1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      activation: {type: str, default: tanh}
      gate_order: {type: str, default: zrh, one_of: [zrh, rzh]}
      reset_after: {type: bool, default: true}
      is_training: {type: bool, default: true}
    outputs:
      y: [float16, float32]
      output_h: [float16, float32]
      update: [float16, float32]
      reset: [float16, float32]
      new: [float16, float32]
      hidden_new: [float16, float32]
    shape: {rule: recurrent, weight: weight_hidden, gates: 3, dtype: [bias_input, bias_hidden, init_h, x]}
  DynamicGRUV2Grad:
    doc: The gradients of a GRU layer for its weights, biases, input and first state.
    inputs:
      x: [float16, float32]
      weight_input: [float16, float32]
      weight_hidden: [float16, float32]
      y: [float16, float32]
      init_h: [float16, float32]
      h: [float16, float32]
      dy: [float16, float32]
      dh: [float16, float32]
      update: [float16, float32]
      reset: [float16, float32]
      new: [float16, float32]
      hidden_new: [float16, float32]
      seq_length: {dtypes: int32, optional: true}
      mask: {dtypes: uint8, optional: true}
    attrs:
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 0}
      keep_prob: {type: float, default: -1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      gate_order: {type: str, default: zrh, one_of: [zrh, rzh]}
      reset_after: {type: bool, default: true}
    outputs:
      dw_input: [float16, float32]
      dw_hidden: [float16, float32]
      db_input: [float16, float32]
      db_hidden: [float16, float32]
      dx: [float16, float32]
      dh_prev: [float16, float32]
    shape:
      dw_input: {like: weight_input}
      dw_hidden: {like: weight_hidden}
      dx: {like: x}
      dh_prev: {like: dh}
      others: {dims: "weight_hidden[-1]"}
    traits: [experimental]
  DynamicGRUV2Hidden:
    inputs:
      x_weight_input: float32
      weight_hidden: float16
      bias_hidden: {dtypes: [float16, float32], optional: true}
      seq_length: {dtypes: [float16, int32], optional: true}
      init_h: {dtypes: [float16, float32], optional: true}
    attrs:
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 1}
      keep_prob: {type: float, default: 1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      activation: {type: str, default: tanh}
      gate_order: {type: str, default: zrh}
      reset_after: {type: bool, default: true}
      is_training: {type: bool, default: true}
    outputs:
      y: [float16, float32]
      output_h: [float16, float32]
      update: [float16, float32]
      reset: [float16, float32]
      new: [float16, float32]
      hidden_new: [float16, float32]
    traits: [experimental]
  DynamicLSTM:
    inputs: {x: float32, w: float32, b: float32}
    outputs: {output_h: float32}
    traits: [experimental]
  DynamicLSTMGradCell:
    inputs:
      init_c: [float16, float32]
      c: [float16, float32]
      dy: [float16, float32]
      dh: [float16, float32]
      dc: [float16, float32]
      i: [float16, float32]
      j: [float16, float32]
      f: [float16, float32]
      o: [float16, float32]
      tanhct: [float16, float32]
      t_state: int32
      mask: [float16, float32]
    attrs:
      forget_bias: {type: float, default: 1.0}
      activation: {type: str, default: tanh}
      direction: {type: str, default: UNIDIRECTIONAL}
      gate_order: {type: str, default: ijfo}
    outputs: {dgate: {dtypes: [float16, float32], dynamic: true}, dct_1: [float16, float32]}
    traits: [experimental]
  DynamicLSTMV2:
    inputs:
      x: [float16, float32]
      w: [float16, float32]
      b: [float16, float32]
      cont: [float16, float32]
      w_xc_x_static: {dtypes: [float16, float32], optional: true}
      h0: {dtypes: [float16, float32], optional: true}
      c0: {dtypes: [float16, float32], optional: true}
      wci: {dtypes: [float16, float32], optional: true}
      wcf: {dtypes: [float16, float32], optional: true}
      wco: {dtypes: [float16, float32], optional: true}
      mask: {dtypes: uint8, optional: true}
    attrs:
      num_output: {type: int, default: 0}
      expose_hidden: {type: bool, default: false}
      need_output_last: {type: bool, default: false}
      forget_bias: {type: float, default: 0.0}
    outputs:
      y: [float16, float32]
      output_h: [float16, float32]
      output_c: [float16, float32]
      last_output_h: [float16, float32]
      last_output_c: [float16, float32]
    traits: [experimental]
  DynamicRNN:
    doc: >-
      A recurrent LSTM layer over a sequence, with the input's and the state's weights stacked in `w`. Gives the states
      and gates of every step.
    inputs:
      x: [float16, float32]
      w: [float16, float32]
      b: [float16, float32]
      seq_length: {dtypes: [float16, int32], optional: true, added_dtypes: float32}
      init_h: {dtypes: [float16, float32], optional: true}
      init_c: {dtypes: [float16, float32], optional: true}
      wci: {dtypes: [float16, float32], optional: true}
      wcf: {dtypes: [float16, float32], optional: true}
      wco: {dtypes: [float16, float32], optional: true}
      mask: {dtypes: uint8, optional: true}
    attrs:
      cell_type: {type: str, default: LSTM}
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 1}
      use_peephole: {type: bool, default: false}
      keep_prob: {type: float, default: 1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      activation: {type: str, default: tanh}
      forget_bias: {type: float, default: 0.0}
      gate_order: {type: str, default: ijfo, one_of: [ijfo, ifjo]}
      is_training: {type: bool, default: true}
    outputs:
      y: [float16, float32]
      output_h: [float16, float32]
      output_c: [float16, float32]
      i: [float16, float32]
      j: [float16, float32]
      f: [float16, float32]
      o: [float16, float32]
      tanhc: [float16, float32]
    shape:
      output_h: {rule: recurrent, weight: w, gates: 4, dtype: x}
      others: {rule: recurrent, weight: w, gates: 4, dtype: b}
  DynamicRNNGrad:
    doc: The gradients of an LSTM layer for its weights, bias, input and first states.
    inputs:
      x: [float16, float32]
      w: [float16, float32]
      b: [float16, float32]
      y: [float16, float32]
      init_h: [float16, float32]
      init_c: [float16, float32]
      h: [float16, float32]
      c: [float16, float32]
      dy: [float16, float32]
      dh: [float16, float32]
      dc: [float16, float32]
      i: [float16, float32]
      j: [float16, float32]
      f: [float16, float32]
      o: [float16, float32]
      tanhct: {dtypes: [float16, float32], optional: true}
      seq_length: {dtypes: int32, optional: true}
      mask: {dtypes: uint8, optional: true}
      wci: {dtypes: [float16, float32], optional: true}
      wcf: {dtypes: [float16, float32], optional: true}
      wco: {dtypes: [float16, float32], optional: true}
    attrs:
      cell_type: {type: str, default: LSTM}
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 0}
      use_peephole: {type: bool, default: false}
      keep_prob: {type: float, default: -1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      forget_bias: {type: float, default: 0.0}
      gate_order: {type: str, default: ijfo, one_of: [ijfo, ifjo]}
    outputs:
      dw: [float16, float32]
      db: [float16, float32]
      dx: [float16, float32]
      dh_prev: [float16, float32]
      dc_prev: [float16, float32]
      dwci: {dtypes: [float16, float32], dynamic: true}
      dwcf: {dtypes: [float16, float32], dynamic: true}
      dwco: {dtypes: [float16, float32], dynamic: true}
    shape: {dw: {like: w}, db: {like: b}, dx: {like: x}, dh_prev: {like: dh}, dc_prev: {like: dc}, others: unknown}
  DynamicRNNV2:
    inputs:
      x: [float16, float32]
      weight_input: [float16, float32]
      weight_hidden: [float16, float32]
      b: {dtypes: [float16, float32], optional: true}
      seq_length: {dtypes: [float16, int32], optional: true}
      init_h: {dtypes: [float16, float32], optional: true}
      init_c: {dtypes: [float16, float32], optional: true}
      wci: {dtypes: [float16, float32], optional: true}
      wcf: {dtypes: [float16, float32], optional: true}
      wco: {dtypes: [float16, float32], optional: true}
      mask: {dtypes: uint8, optional: true}
    attrs:
      cell_type: {type: str, default: LSTM}
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 1}
      use_peephole: {type: bool, default: false}
      keep_prob: {type: float, default: 1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      activation: {type: str, default: tanh}
      recurrent_activation: {type: str, default: sigmoid}
      forget_bias: {type: float, default: 0.0}
      gate_order: {type: str, default: ijfo}
      stateful: {type: bool, default: false}
      merge_mode: {type: str, default: concat}
      is_training: {type: bool, default: true}
    outputs:
      y: [float16, float32]
      output_h: [float16, float32]
      output_c: [float16, float32]
      i: [float16, float32]
      j: [float16, float32]
      f: [float16, float32]
      o: [float16, float32]
      tanhc: [float16, float32]
  DynamicRNNV2Grad:
    inputs:
      x: [float16, float32]
      w_x: [float16, float32]
      w_h: [float16, float32]
      y: [float16, float32]
      init_h: [float16, float32]
      init_c: [float16, float32]
      h: [float16, float32]
      c: [float16, float32]
      dy: [float16, float32]
      dh: [float16, float32]
      dc: [float16, float32]
      i: [float16, float32]
      j: [float16, float32]
      f: [float16, float32]
      o: [float16, float32]
      tanhct: [float16, float32]
      seq_length: {dtypes: int32, optional: true}
      wci: {dtypes: [float16, float32], optional: true}
      wcf: {dtypes: [float16, float32], optional: true}
      wco: {dtypes: [float16, float32], optional: true}
      mask: {dtypes: uint8, optional: true}
    attrs:
      cell_type: {type: str, default: LSTM}
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 1}
      use_peephole: {type: bool, default: false}
      keep_prob: {type: float, default: 1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      activation: {type: str, default: tanh}
      recurrent_activation: {type: str, default: sigmoid}
      gate_order: {type: str, default: ijfo}
      stateful: {type: bool, default: false}
      merge_mode: {type: str, default: concat}
    outputs:
      dw_x: [float16, float32]
      dw_h: [float16, float32]
      db: [float16, float32]
      dx: [float16, float32]
      dh_prev: [float16, float32]
      dc_prev: [float16, float32]
      dwci: {dtypes: [float16, float32], dynamic: true}
      dwcf: {dtypes: [float16, float32], dynamic: true}
      dwco: {dtypes: [float16, float32], dynamic: true}
    traits: [experimental]
  DynamicRNNV3:
    inputs:
      x: [float16, float32]
      w: [float16, float32]
      b: [float16, float32]
      seq_length: {dtypes: int32, optional: true}
      init_h: {dtypes: [float16, float32], optional: true}
      init_c: {dtypes: [float16, float32], optional: true}
      wci: {dtypes: [float16, float32], optional: true}
      wcf: {dtypes: [float16, float32], optional: true}
      wco: {dtypes: [float16, float32], optional: true}
      mask: {dtypes: uint8, optional: true}
      real_mask: {dtypes: [float16, float32], optional: true}
      project: {dtypes: [float16, float32], optional: true}
    attrs:
      cell_type: {type: str, default: LSTM}
      direction: {type: str, default: UNIDIRECTIONAL}
      cell_depth: {type: int, default: 1}
      use_peephole: {type: bool, default: false}
      keep_prob: {type: float, default: 1.0}
      cell_clip: {type: float, default: -1.0}
      num_proj: {type: int, default: 0}
      time_major: {type: bool, default: true}
      activation: {type: str, default: tanh}
      forget_bias: {type: float, default: 0.0}
      is_training: {type: bool, default: true}
    outputs:
      y: [float16, float32]
      output_h: [float16, float32]
      output_c: [float16, float32]
      i: [float16, float32]
      j: [float16, float32]
      f: [float16, float32]
      o: [float16, float32]
      tanhc: [float16, float32]
  EmbeddingBag:
    inputs:
      weight: [float16, bfloat16, float32]
      indices: index
      offsets: {dtypes: index, optional: true}
      per_sample_weights: {dtypes: [float16, bfloat16, float32], optional: true}
    attrs:
      mode: {type: str, default: mean}
      scale_grad_by_freq: {type: bool, default: false}
      sparse: {type: bool, default: false}
      include_last_offset: {type: bool, default: false}
      padding_idx: {type: int, default: -1}
    outputs: {y: [float16, bfloat16, float32], offset2bag: index, bag_size: index, max_indices: index}
  EmbeddingDenseGrad:
    doc: >-
      The gradient of an embedding lookup: adds each row of `grad` to its row of a table of zeros, except at
      `padding_idx`.
    inputs: {grad: [float16, bfloat16, float32], indices: index}
    attrs:
      num_weights: int
      padding_idx: {type: int, default: -1}
      scale_grad_by_freq: {type: bool, default: false}
    outputs: {y: [float16, bfloat16, float32]}
    shape: {dims: "num_weights, grad[-1]"}
  GRUV2HiddenGradCell:
    doc: The gradients of step `t_state` of a GRU for its gates and the previous hidden state.
    inputs:
      dh_pre_t: [float16, float32]
      h: [float16, float32]
      dy: [float16, float32]
      dh: [float16, float32]
      update: [float16, float32]
      reset: [float16, float32]
      new: [float16, float32]
      hidden_new: [float16, float32]
      seq_length: {dtypes: [float16, float32], optional: true}
    attrs: {t_state: {type: int, default: 0}, gate_order: {type: str, default: zrh}}
    outputs: {dh_prev: [float16, float32], dgate_h: [float16, float32], dnt_x: [float16, float32]}
    shape: unknown
    traits: [experimental]
  LSTMInputGrad:
    doc: The gradients of an LSTM layer for its input, first states and gates.
    inputs:
      w: [float16, float32]
      init_c: [float16, float32]
      c: [float16, float32]
      dy: [float16, float32]
      dh: [float16, float32]
      dc: [float16, float32]
      i: [float16, float32]
      j: [float16, float32]
      f: [float16, float32]
      o: [float16, float32]
      tanhct: {dtypes: [float16, float32], optional: true}
    outputs:
      dx: [float16, float32]
      dh_prev: [float16, float32]
      dc_prev: [float16, float32]
      dgate: float16
    shape: unknown
  LSTMP:
    inputs:
      x: [float16, float32]
      wx: [float16, float32]
      bias: [float16, float32]
      wr: [float16, float32]
      project: [float16, float32]
      real_mask: {dtypes: [float16, float32], optional: true}
      init_h: {dtypes: [float16, float32], optional: true}
      init_c: {dtypes: [float16, float32], optional: true}
    attrs: {time_major: {type: bool, default: false}}
    outputs: {y: [float16, float32], output_h: [float16, float32], output_c: [float16, float32]}
    traits: [experimental]
  RNN:
    inputs:
      x: float16
      cont: float16
      x_static: {dtypes: float16, optional: true}
      h_0: {dtypes: [float16, float32], optional: true}
      w_xh: float16
      bias_h: [float16, float32]
      w_sh: {dtypes: float16, optional: true}
      w_hh: float16
      w_ho: float16
      bias_o: [float16, float32]
    attrs: {num_output: {type: int, default: 0}, expose_hidden: {type: bool, default: false}}
    outputs: {o: [float16, float32], h_t: [float16, float32]}
    traits: [experimental]
  RnnGenMaskV2:
    inputs: {seq_length: int32, x: [float16, float32]}
    attrs: {hidden_size: int}
    outputs: {seq_mask: [float16, float32]}
    traits: [experimental]
  Wkv:
    doc: The weighted key-value recurrence of an RWKV model, with its new state.
    inputs: {w: any, u: any, k: any, v: any, m: any, p: any, q: any}
    outputs: {o: any, mo: any, po: any, qo: any}
    shape: {o: {like: k}, mo: {like: m}, po: {like: p}, qo: {like: q}}
  WkvGrad:
    doc: The gradients of Wkv for `w`, `u`, `k` and `v`.
    inputs: {w: any, u: any, k: any, v: any, gy: any}
    outputs: {gw: any, gu: any, gk: any, gv: any}
    shape: {gk: {like: k}, gv: {like: v}, others: {dims: "k[0], k[2]"}}

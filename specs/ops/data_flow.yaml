# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AccumulatorApplyGradient:
    inputs: {handle: string_ref, local_step: int64, gradient: [float16, float32, float64]}
    attrs: {dtype: dtype}
    traits: [experimental]
  AccumulatorNumAccumulated:
    inputs: {handle: string_ref}
    outputs: {y: int32}
    traits: [experimental]
  AccumulatorSetGlobalStep:
    inputs: {handle: string_ref, new_global_step: int64}
    traits: [experimental]
  AccumulatorTakeGradient:
    inputs: {handle: string_ref, num_required: int32}
    attrs: {dtype: dtype}
    outputs: {y: [float16, float32, float64]}
    traits: [experimental]
  AdpGetNext:
    attrs:
      output_types: {type: "list[dtype]", default: []}
      output_shapes: {type: "list[list[int]]", default: [[], []]}
      queue_name: {type: str, default: ""}
    outputs: {y: {dtypes: any, dynamic: true, counted_by: output_types}}
    traits: [experimental]
  Barrier:
    attrs:
      component_types: list[dtype]
      shapes: {type: "list[list[int]]", default: []}
      capacity: {type: int, default: -1}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {handle: string_ref}
    traits: [experimental]
  BarrierClose:
    inputs: {handle: string_ref}
    attrs: {cancel_pending_enqueues: {type: bool, default: false}}
    traits: [experimental]
  BarrierIncompleteSize:
    inputs: {handle: string_ref}
    outputs: {size: int32}
    traits: [experimental]
  BarrierInsertMany:
    inputs:
      handle: string_ref
      keys: string
      values: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
    attrs: {component_index: int}
    traits: [experimental]
  BarrierReadySize:
    inputs: {handle: string_ref}
    outputs: {size: int32}
    traits: [experimental]
  BarrierTakeMany:
    inputs: {handle: string_ref, num_elements: int32}
    attrs:
      component_types: list[dtype]
      allow_small_batch: {type: bool, default: false}
      wait_for_incomplete: {type: bool, default: false}
      timeout_ms: {type: int, default: -1}
    outputs:
      indices: int64
      keys: string
      values:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
        dynamic: true
        counted_by: component_types
    traits: [experimental]
  Batch:
    inputs: {x_tensors: {dtypes: [float16, float32, float64, signed, uint8, uint16, bool], dynamic: true}}
    attrs:
      num_batch_threads: int
      max_batch_size: int
      max_enqueued_batches: {type: int, default: 10}
      batch_timeout_micros: int
      allowed_batch_sizes: {type: "list[int]", default: []}
      grad_timeout_micros: int
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      batching_queue: {type: str, default: ""}
    outputs:
      y_tensors:
        dtypes: [float16, float32, float64, signed, uint8, uint16, bool]
        dynamic: true
        counted_by: x_tensors
      y_index: int64
      y_id: int64
  CacheAdd:
    inputs: {cache: resource, ids: [index, uint32, uint64]}
    outputs:
      swap_in_id: [index, uint32, uint64]
      swap_in_idx: [index, uint32, uint64]
      swap_out_id: [index, uint32, uint64]
      swap_out_idx: [index, uint32, uint64]
    traits: [experimental]
  CacheAllIndexToLocal:
    inputs: {cache: resource}
    attrs: {dtype: dtype}
    outputs: {local_idx: [index, uint32, uint64]}
    traits: [experimental]
  CacheRemoteIndexToLocal:
    inputs: {cache: resource, ids: [index, uint32, uint64]}
    outputs: {local_idx: [index, uint32, uint64]}
    traits: [experimental]
  ConcatFromSequence:
    inputs: {handle: resource}
    attrs: {axis: int, new_axis: {type: int, default: 0}}
    outputs: {y: [float16, float32, float64, integer, complex, bool]}
  ConditionalAccumulator:
    attrs:
      dtype: dtype
      shape: list[int]
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      reduction_type: {type: str, default: MEAN}
    outputs: {handle: string_ref}
    traits: [experimental]
  DeviceQueueDataset:
    attrs:
      output_types: {type: "list[int]", default: []}
      output_shapes: {type: "list[list[int]]", default: [[], []]}
      channel_name: {type: str, default: ""}
      _iterator_name: {type: str, default: IteratorV2}
    outputs: {y: any}
    traits: [experimental]
  DynamicGetNext:
    inputs: {x: any}
    attrs:
      output_types: {type: "list[dtype]", default: []}
      output_shapes: {type: "list[list[int]]", default: [[], []]}
      _dynamic_graph_execute_mode: {type: str, default: lazy_recompile}
      _getnext_inputs_shape_range: {type: str, default: ""}
    outputs: {y: {dtypes: any, dynamic: true, counted_by: output_types}}
    traits: [experimental]
  DynamicGetNextV2:
    doc: The next batch of a dataset channel whose shapes vary.
    attrs:
      output_types: {type: "list[dtype]", default: []}
      channel_name: {type: str, default: ""}
      output_shapes: {type: "list[list[int]]", default: [[], []]}
      _dynamic_graph_execute_mode: {type: str, default: lazy_recompile}
      _getnext_inputs_shape_range: {type: str, default: ""}
    outputs: {y: {dtypes: any, dynamic: true, counted_by: output_types}}
    shape: listed
    traits: [experimental]
  DynamicPartition:
    inputs:
      x: {dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource], added_dtypes: [bfloat16, uint32, uint64, hifloat8, float8_e5m2, float8_e4m3fn]}
      partitions: int32
    attrs: {num_partitions: {type: int, default: 1}}
    outputs:
      y:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
        dynamic: true
        counted_by: num_partitions
        added_dtypes: [bfloat16, uint32, uint64, hifloat8, float8_e5m2, float8_e4m3fn]
  DynamicStitch:
    doc: "Interleaves several tensors into one: `y[indices[m][i]] = x[m][i]`."
    inputs:
      indices: {dtypes: int32, dynamic: true}
      x:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, qint8, qint32, quint8]
        dynamic: true
        added_dtypes: [bfloat16, uint32, uint64]
    attrs: {N: {type: int, default: 1}}
    outputs:
      y: {dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, qint8, qint32, quint8], added_dtypes: [bfloat16, uint32, uint64]}
    traits: [folded, experimental]
    shape: {rule: stitch, places: indices}
  FIFOQueue:
    attrs:
      component_types: list[dtype]
      shapes: {type: "list[list[int]]", default: []}
      capacity: {type: int, default: -1}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {handle: resource}
  FakeQueue:
    inputs: {resource: resource}
    outputs: {handle: string}
  FlowFunc:
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool], dynamic: true}}
    attrs:
      bin_path: str
      func_name: str
      output_shapes: {type: "list[list[int]]", default: []}
      output_types: list[dtype]
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, counted_by: output_types}}
  GetNextFromQueue:
    doc: Unpacks the next batch of a dataset from what QueueData read.
    inputs: {x: uint8}
    attrs:
      output_types: {type: "list[dtype]", default: []}
      output_shapes: {type: "list[list[int]]", default: [[], []]}
    outputs: {y: {dtypes: any, dynamic: true, counted_by: output_types}}
    traits: [per_rank, experimental]
    shape: listed
  GetNextV2:
    attrs:
      output_types: {type: "list[dtype]", default: []}
      output_shapes: {type: "list[list[int]]", default: [[], []]}
      channel_name: {type: str, default: ""}
    outputs: {y: {dtypes: any, dynamic: true, counted_by: output_types}}
    traits: [per_rank, experimental]
  IteratorGetNext:
    inputs: {x: any}
    attrs:
      output_types: {type: "list[int]", default: []}
      output_shapes: {type: "list[list[int]]", default: [[], []]}
      output_num: {type: int, default: 1}
      _kernel: {type: str, default: dp}
    outputs: {y: {dtypes: any, dynamic: true, counted_by: output_types}}
    traits: [experimental]
  IteratorV2:
    attrs:
      output_types: {type: "list[int]", default: []}
      output_shapes: {type: "list[list[int]]", default: [[], []]}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {y: any}
    traits: [experimental]
  LRUCacheV2:
    inputs: {index_list: number, data: number, cache: number, tag: number, is_last_call: number}
    attrs: {pre_route_count: int}
    outputs:
      data: number
      cache: number
      tag: number
      index_offset_list: number
      not_in_cache_index_list: number
      not_in_cache_number: number
    traits: [experimental]
  LruCache:
    attrs:
      container: {type: str, default: ""}
      shared_name: {type: str, default: LruCache}
      cache_size: {type: int, default: 100000}
      load_factor: {type: float, default: 1.0}
      dtype: dtype
    outputs: {cache: resource}
    traits: [experimental]
  MakeIterator:
    inputs: {x: any, x1: any}
    attrs: {_kernel: {type: str, default: dp}}
    traits: [experimental]
  MapClear:
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
  MapIncompleteSize:
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {size: int32}
  MapPeek:
    inputs: {key: int64, indices: int32}
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs:
      values:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
        counted_by: dtypes
  MapSize:
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {size: int32}
  MapStage:
    inputs:
      key: int64
      indices: int32
      values:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
  MapUnstage:
    inputs: {key: int64, indices: int32}
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs:
      values:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
        counted_by: dtypes
  MapUnstageNoKey:
    inputs: {indices: int32}
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs:
      key: int64
      values:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
        counted_by: dtypes
  OptionalGetValue:
    inputs: {optional: variant}
    attrs: {output_types: "list[dtype]", output_shapes: "list[list[int]]"}
    outputs: {components: {dtypes: number, dynamic: true, counted_by: output_types}}
  OrderedMapClear:
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
  OrderedMapIncompleteSize:
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {size: int32}
  OrderedMapPeek:
    inputs: {key: int64, indices: int32}
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs:
      values:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
        counted_by: dtypes
  OrderedMapSize:
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {size: int32}
  OrderedMapStage:
    inputs:
      key: int64
      indices: int32
      values:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
  OrderedMapUnstage:
    inputs: {key: int64, indices: int32}
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {values: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, counted_by: dtypes}}
  OrderedMapUnstageNoKey:
    inputs: {indices: int32}
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      dtypes: {type: "list[dtype]", default: []}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs:
      key: int64
      values:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
        counted_by: dtypes
  OutfeedEnqueueOp:
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool, string], dynamic: true}}
    attrs: {channel_name: {type: str, default: ""}}
  OutfeedEnqueueOpV2:
    doc: Sends tensors to the host through the channel `channel_name`.
    inputs: {x: {dtypes: any, dynamic: true}, tensor_name: string}
    attrs:
      channel_name: {type: str, default: ""}
      slice_size: {type: int, default: 0}
      wait_time: {type: int, default: 0}
      slice_sync: {type: bool, default: false}
  PaddingFIFOQueue:
    attrs:
      component_types: list[dtype]
      shapes: {type: "list[list[int]]", default: []}
      capacity: {type: int, default: -1}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {handle: resource}
  ParallelDynamicStitch:
    inputs:
      indices: {dtypes: int32, dynamic: true}
      x:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, qint8, qint32, quint8]
        dynamic: true
    attrs: {N: {type: int, default: 1}}
    outputs:
      y: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, qint8, qint32, quint8]
  PeekData:
    attrs:
      output_types: {type: "list[dtype]", default: []}
      output_shapes: {type: "list[list[int]]", default: []}
      channel_name: {type: str, default: ""}
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, counted_by: output_types}}
  PriorityQueue:
    attrs:
      component_types: {type: "list[dtype]", default: []}
      shapes: {type: "list[list[int]]", default: []}
      capacity: {type: int, default: -1}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {handle: resource}
  QueueClose:
    inputs: {handle: resource}
    attrs: {cancel_pending_enqueues: {type: bool, default: false}}
  QueueDequeue:
    inputs: {handle: resource}
    attrs: {timeout_ms: {type: int, default: -1}, component_types: "list[dtype]"}
    outputs:
      components:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
        counted_by: component_types
  QueueDequeueMany:
    inputs: {handle: resource, n: int32}
    attrs: {timeout_ms: {type: int, default: -1}, component_types: "list[dtype]"}
    outputs:
      components:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
        counted_by: component_types
  QueueDequeueUpTo:
    inputs: {handle: resource, n: int32}
    attrs: {timeout_ms: {type: int, default: -1}, component_types: "list[dtype]"}
    outputs:
      components:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
        counted_by: component_types
  QueueEnqueue:
    inputs:
      handle: resource
      components:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
    attrs: {timeout_ms: {type: int, default: -1}}
  QueueEnqueueMany:
    inputs:
      handle: resource
      components:
        dtypes: [float16, float32, float64, integer, complex, bool, string, quantized, resource]
        dynamic: true
    attrs: {timeout_ms: {type: int, default: -1}}
  QueueIsClosed:
    inputs: {handle: resource}
    outputs: {is_closed: bool}
  QueueSize:
    inputs: {handle: resource}
    outputs: {size: int32}
  RandomShuffleQueue:
    attrs:
      component_types: list[dtype]
      shapes: {type: "list[list[int]]", default: []}
      capacity: {type: int, default: -1}
      min_after_dequeue: {type: int, default: 0}
      seed: {type: int, default: 0}
      seed2: {type: int, default: 0}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
    outputs: {handle: resource}
    traits: [per_rank]
  RecordInput:
    attrs:
      file_pattern: str
      file_random_seed: {type: int, default: 301}
      file_shuffle_shift_ratio: {type: float, default: 0.0}
      file_buffer_size: {type: int, default: 10000}
      file_parallelism: {type: int, default: 16}
      batch_size: {type: int, default: 32}
      compression_type: {type: str, default: ""}
    outputs: {records: string}
  ResourceAccumulatorApplyGradient:
    inputs: {handle: resource, local_step: int64, gradient: [float16, float32, float64]}
    traits: [experimental]
  ResourceAccumulatorNumAccumulated:
    inputs: {handle: resource}
    outputs: {num_accumulated: int32}
    traits: [experimental]
  ResourceAccumulatorSetGlobalStep:
    inputs: {handle: resource, new_global_step: int64}
    traits: [experimental]
  ResourceAccumulatorTakeGradient:
    inputs: {handle: resource, num_required: int32}
    attrs: {dtype: dtype}
    outputs: {average: [float16, float32, float64]}
    traits: [experimental]
  ResourceConditionalAccumulator:
    attrs:
      dtype: dtype
      shape: list[int]
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      reduction_type: {type: str, default: MEAN}
    outputs: {handle: resource}
    traits: [experimental]
  SequenceAt:
    inputs: {handle: resource, index: index}
    outputs: {y: [float16, float32, float64, integer, complex, bool]}
  SequenceConstruct:
    inputs: {inputs: {dtypes: [float16, float32, float64, integer, complex, bool], dynamic: true}}
    outputs: {handle: resource}
  SequenceEmpty:
    attrs: {dtype: {type: dtype, default: float32}}
    outputs: {handle: resource}
  SequenceErase:
    inputs: {handle: resource, index: {dtypes: index, optional: true}}
    outputs: {handle_y: resource}
  SequenceInsert:
    inputs:
      handle: resource
      value: [float16, float32, float64, integer, complex, bool]
      index: {dtypes: index, optional: true}
    outputs: {handle_y: resource}
  SequenceLength:
    inputs: {handle: resource}
    outputs: {length: int64}
  SparseAccumulatorApplyGradient:
    inputs:
      handle: string_ref
      local_step: int64
      indices: int64
      values: [float16, float32, float64, integer, complex, quantized]
      shape: int64
    attrs: {has_known_shape: bool, dtype: dtype}
    traits: [experimental]
  SparseAccumulatorTakeGradient:
    inputs: {handle: string_ref, num_required: int32}
    attrs: {dtype: dtype}
    outputs:
      indices: int64
      values: {dtypes: [float32, float64, signed, uint8, uint16], like: dtype}
      shape: int64
    traits: [experimental]
  SparseConditionalAccumulator:
    attrs:
      shape: list[int]
      dtype: dtype
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      reduction_type: {type: str, default: MEAN}
    outputs: {handle: string_ref}
    traits: [experimental]
  SplitToSequence:
    inputs: {x: [float16, float32, float64, integer, complex, bool], split: {dtypes: index, optional: true}}
    attrs: {axis: {type: int, default: 0}, keepdims: {type: bool, default: true}}
    outputs: {handle: resource}
  Stack:
    inputs: {max_size: int32}
    attrs: {stack_name: {type: str, default: ""}, elem_type: dtype}
    outputs: {handle: resource}
  StackClose:
    inputs: {handle: resource}
  StackPop:
    inputs: {handle: resource}
    attrs: {elem_type: dtype}
    outputs: {element: {dtypes: [float16, float32, float64, integer, bool], like: elem_type}}
  StackPush:
    inputs: {handle: resource, element: [float16, float32, float64, integer, bool]}
    attrs: {swap_memory: {type: bool, default: false}}
    outputs: {y: [float16, float32, float64, integer, bool]}
  Stage:
    inputs: {values: {dtypes: [float16, float32, float64, integer, bool], dynamic: true}}
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
  StageClear:
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      dtypes: {type: "list[dtype]", default: []}
  StagePeek:
    inputs: {index: int32}
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      dtypes: {type: "list[dtype]", default: []}
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, counted_by: dtypes}}
  StageSize:
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      dtypes: {type: "list[dtype]", default: []}
    outputs: {size: int32}
  TensorArray:
    doc: Makes an array of `size` tensors. `flow` is a token that orders reads and writes.
    inputs: {size: int32}
    attrs:
      dtype: dtype
      element_shape: {type: "list[int]", default: [-2]}
      dynamic_size: {type: bool, default: false}
      clear_after_read: {type: bool, default: true}
      identical_element_shapes: {type: bool, default: false}
      tensor_array_name: {type: str, default: ""}
    outputs: {handle: resource, flow: float32}
    shape: {handle: {dims: "2"}, flow: {dims: ""}}
  TensorArrayClose:
    inputs: {handle: resource}
  TensorArrayConcat:
    inputs: {handle: resource, flow_in: float32}
    attrs: {dtype: dtype, element_shape_except0: {type: "list[int]", default: [-2]}}
    outputs:
      value:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, qint8, qint32, quint8]
        like: dtype
      lengths: int64
  TensorArrayGather:
    doc: Stacks the items `indices` of a tensor array.
    inputs: {handle: resource, indices: int32, flow_in: float32}
    attrs: {dtype: dtype, element_shape: {type: "list[int]", default: [-2]}}
    outputs:
      value: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, qint8, qint32, quint8]
    shape: unknown
  TensorArrayGrad:
    inputs: {handle: resource, flow_in: float32}
    attrs: {source: str}
    outputs: {grad_handle: resource, flow_out: float32}
  TensorArrayGradWithShape:
    inputs: {handle: resource, flow_in: float32, shape_to_prepend: int32}
    attrs: {source: {type: str, default: ""}}
    outputs: {grad_handle: resource, flow_out: float32}
  TensorArrayRead:
    inputs: {handle: resource, index: int32, flow_in: float32}
    attrs: {dtype: dtype}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, complex, bool, string]}
  TensorArrayScatter:
    inputs:
      handle: resource
      indices: int32
      value: [float16, float32, float64, signed, uint8, uint16, complex, bool, string]
      flow_in: float32
    outputs: {flow_out: float32}
  TensorArraySize:
    inputs: {handle: resource, flow_in: float32}
    outputs: {size: int32}
  TensorArraySplit:
    inputs:
      handle: resource
      value: [float16, float32, float64, signed, uint8, uint16, complex, bool, string]
      lengths: int64
      flow_in: float32
    outputs: {flow_out: float32}
  TensorArrayWrite:
    doc: Writes `value` at `index` of a tensor array.
    inputs:
      handle: resource
      index: int32
      value: [float16, float32, float64, signed, uint8, uint16, complex, bool, string]
      flow_in: float32
    outputs: {flow_out: float32}
    shape: {dims: ""}
  Unbatch:
    inputs:
      x_tensor: [float16, float32, float64, signed, uint8, uint16, complex, bool]
      index: int64
      id: int64
    attrs: {timeout_micros: int, container: {type: str, default: ""}, shared_name: {type: str, default: ""}}
    outputs: {y_tensor: [float16, float32, float64, signed, uint8, uint16, complex, bool]}
  UnbatchGrad:
    inputs:
      x_input: [float16, float32, float64, signed, uint8, uint16, complex, bool]
      index: int64
      grad: [float16, float32, float64, signed, uint8, uint16, complex, bool]
      id: int64
    attrs: {container: {type: str, default: ""}, shared_name: {type: str, default: ""}}
    outputs: {y_grad: [float16, float32, float64, signed, uint8, uint16, complex, bool]}
  Unstage:
    attrs:
      capacity: {type: int, default: 0}
      memory_limit: {type: int, default: 0}
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      dtypes: list[dtype]
    outputs: {y: {dtypes: [float16, float32, float64, integer, bool], dynamic: true, counted_by: dtypes}}

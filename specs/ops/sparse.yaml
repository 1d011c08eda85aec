# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AddManySparseToTensorsMap:
    inputs:
      indices: int64
      values: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
      shape: int64
    attrs: {container: {type: str, default: ""}, shared_name: {type: str, default: ""}}
    outputs: {handles: int64}
  AddSparseToTensorsMap:
    inputs:
      indices: int64
      values: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
      shape: int64
    attrs: {container: {type: str, default: ""}, shared_name: {type: str, default: ""}}
    outputs: {handle: int64}
  CoalesceSparse:
    inputs: {unique_len: index, unique_indices: index, indices: index, values: [float16, float32, int32]}
    outputs: {new_inidces: index, new_values: [float16, float32, int32]}
  DenseToDenseSetOperation:
    inputs: {x1: [signed, uint8, uint16, string], x2: [signed, uint8, uint16, string]}
    attrs: {set_operation: {type: str, default: ""}, validate_indices: {type: bool, default: true}}
    outputs: {y_indices: int64, y_values: [signed, uint8, uint16, string], y_shape: int64}
  DenseToSparseSetOperation:
    inputs:
      x1: [signed, uint8, uint16, string]
      x2_indices: int64
      x2_values: [signed, uint8, uint16, string]
      x2_shape: int64
    attrs: {set_operation: {type: str, default: ""}, validate_indices: {type: bool, default: true}}
    outputs: {y_indices: int64, y_values: [signed, uint8, uint16, string], y_shape: int64}
  DeserializeManySparse:
    inputs: {serialized_sparse: string}
    attrs: {dtype: dtype}
    outputs:
      indices: int64
      values:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
        like: dtype
      shape: int64
  DeserializeSparse:
    inputs: {serialized_sparse: [string, variant]}
    attrs: {dtype: dtype}
    outputs:
      indices: int64
      values:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
        like: dtype
      shape: int64
  SerializeManySparse:
    inputs:
      indices: int64
      values: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
      shape: int64
    attrs: {out_type: {type: dtype, default: string}}
    outputs: {serialized_sparse: [string, variant]}
  SerializeSparse:
    inputs:
      indices: int64
      values: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
      shape: int64
    attrs: {out_type: {type: dtype, default: string}}
    outputs: {serialized_sparse: [string, variant]}
  SetSize:
    inputs: {set_indices: int64, set_values: [signed, uint8, uint16, string], set_shape: int64}
    attrs: {validate_indices: {type: bool, default: true}}
    outputs: {size: int32}
  SparseAdd:
    inputs:
      x1_indices: int64
      x1_values: [float32, float64, signed, complex]
      x1_shape: int64
      x2_indices: int64
      x2_values: [float32, float64, signed, complex]
      x2_shape: int64
      thresh: [float32, float64, signed]
    outputs: {sum_indices: int64, sum_values: [float32, float64, signed, complex], sum_shape: int64}
  SparseAddGrad:
    inputs:
      backprop_val_grad: [float32, float64, signed, complex]
      x1_indices: int64
      x2_indices: int64
      sum_indices: int64
    outputs:
      x1_val_grad: [float32, float64, signed, complex]
      x2_val_grad: [float32, float64, signed, complex]
  SparseConcat:
    inputs:
      indices: {dtypes: int64, dynamic: true}
      values:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
        dynamic: true
      shapes: {dtypes: int64, dynamic: true}
    attrs: {concat_dim: {type: int, default: 0}, N: {type: int, default: 1}}
    outputs:
      y_indices: int64
      y_values: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
      y_shape: int64
  SparseCross:
    inputs:
      indices: {dtypes: int64, dynamic: true}
      values: {dtypes: [int64, string], dynamic: true}
      shapes: {dtypes: int64, dynamic: true}
      dense_inputs: {dtypes: [int64, string], dynamic: true}
    attrs:
      N: {type: int, default: 0}
      hashed_output: bool
      num_buckets: {type: int, default: 0}
      hash_key: int
      out_type: dtype
      internal_type: dtype
    outputs:
      output_indices: int64
      output_values: {dtypes: [int64, string], like: out_type}
      output_shape: int64
  SparseDenseCwiseAdd:
    inputs:
      x1_indices: int64
      x1_values: [float16, float32, float64, signed, uint8, uint16, complex]
      x1_shape: int64
      x2: [float16, float32, float64, signed, uint8, uint16, complex]
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, complex]}
  SparseDenseCwiseDiv:
    inputs:
      x1_indices: int64
      x1_values: [float16, float32, float64, signed, uint8, uint16, complex]
      x1_shape: int64
      x2: [float16, float32, float64, signed, uint8, uint16, complex]
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, complex]}
  SparseDenseCwiseMul:
    inputs:
      x1_indices: int64
      x1_values: [float16, float32, float64, signed, uint8, uint16, complex]
      x1_shape: int64
      x2: [float16, float32, float64, signed, uint8, uint16, complex]
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, complex]}
  SparseFillEmptyRows:
    inputs:
      indices: int64
      values: {dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource], added_dtypes: [uint32, uint64]}
      dense_shape: int64
      default_value: {dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource], added_dtypes: [uint32, uint64]}
    outputs:
      y_indices: int64
      y_values: {dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource], added_dtypes: [uint32, uint64]}
      empty_row_indicator: bool
      reverse_index_map: int64
  SparseFillEmptyRowsGrad:
    inputs:
      reverse_index_map: int64
      grad_values: [float16, float32, float64, signed, uint8, uint16, complex, string, resource]
    outputs:
      y_value: [float16, float32, float64, signed, uint8, uint16, complex, string, resource]
      y_default_value: [float16, float32, float64, signed, uint8, uint16, complex, string, resource]
  SparseReduceMax:
    inputs:
      x_indices: int64
      x_values: [float16, float32, float64, signed, uint8, uint16]
      x_shape: int64
      reduction_axes: int32
    attrs: {keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16]}
  SparseReduceMaxSparse:
    inputs:
      x_indices: int64
      x_values: [float16, float32, float64, signed, uint8, uint16]
      x_shape: int64
      reduction_axes: int32
    attrs: {keep_dims: {type: bool, default: false}}
    outputs: {y_indices: int64, y_values: [float16, float32, float64, signed, uint8, uint16], y_shape: int64}
  SparseReduceSum:
    inputs:
      x_indices: int64
      x_values: [float16, float32, float64, signed, uint8, uint16, complex]
      x_shape: int64
      reduction_axes: int32
    attrs: {keep_dims: {type: bool, default: false}}
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, complex]}
  SparseReduceSumSparse:
    inputs:
      x_indices: int64
      x_values: [float16, float32, float64, signed, uint8, uint16, complex]
      x_shape: int64
      reduction_axes: int32
    attrs: {keep_dims: {type: bool, default: false}}
    outputs:
      y_indices: int64
      y_values: [float16, float32, float64, signed, uint8, uint16, complex]
      y_shape: int64
  SparseReorder:
    inputs:
      indices: int64
      values: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
      shape: int64
    outputs:
      y_indices: int64
      y_values: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
  SparseReshape:
    inputs: {indices: index, shape: index, new_shape: index}
    outputs: {y_indices: index, y_shape: index}
  SparseSlice:
    inputs:
      indices: int64
      values: {dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource], added_dtypes: bfloat16}
      shape: int64
      start: int64
      size: int64
    outputs:
      y_indices: int64
      y_values: {dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource], added_dtypes: bfloat16}
      y_shape: int64
  SparseSliceGrad:
    inputs:
      backprop_val_grad: [float16, float32, float64, signed, uint8, uint16, complex]
      indices: int64
      start: int64
      new_indices: int64
    outputs: {y_grad: [float16, float32, float64, signed, uint8, uint16, complex]}
  SparseSoftmax:
    inputs: {indices: int64, values: [float32, float64], shape: int64}
    outputs: {y: [float32, float64]}
  SparseSparseMaximum:
    inputs:
      x1_indices: int64
      x1_values: [float16, float32, float64, signed, uint8, uint16]
      x1_shape: int64
      x2_indices: int64
      x2_values: [float16, float32, float64, signed, uint8, uint16]
      x2_shape: int64
    outputs: {y_indices: int64, y_values: [float16, float32, float64, signed, uint8, uint16]}
  SparseSparseMinimum:
    inputs:
      x1_indices: int64
      x1_values: [float16, float32, float64, signed, uint8, uint16, complex]
      x1_shape: int64
      x2_indices: int64
      x2_values: [float16, float32, float64, signed, uint8, uint16, complex]
      x2_shape: int64
    outputs: {y_indices: int64, y_values: [float16, float32, float64, signed, uint8, uint16, complex]}
  SparseSplit:
    inputs:
      split_dim: int64
      indices: int64
      values: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
      shape: int64
    attrs: {num_split: {type: int, default: 1}}
    outputs:
      y_indices: {dtypes: int64, dynamic: true, counted_by: num_split}
      y_values:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, resource]
        dynamic: true
      y_shape: {dtypes: int64, dynamic: true, counted_by: num_split}
  SparseTensorDenseAdd:
    inputs:
      x1_indices: index
      x1_values: [float16, float32, float64, signed, uint8, uint16, complex]
      x1_shape: index
      x2: [float16, float32, float64, signed, uint8, uint16, complex]
    outputs: {y: [float16, float32, float64, signed, uint8, uint16, complex]}
  SparseTensorDenseMatMul:
    doc: The matrix product of a sparse matrix, given by coordinates, and a dense one.
    inputs:
      x1_indices: index
      x1_values: [float16, float32, float64, index, complex]
      x1_shape: int64
      x2: {dtypes: [float16, float32, float64, index, complex], like: x1_values}
    attrs: {adjoint_a: {type: bool, default: false}, adjoint_b: {type: bool, default: false}}
    outputs: {y: [float16, float32, float64, index, complex]}
    shape: {rule: sparse_matmul}
  SparseToDense:
    doc: A dense tensor with `values` at the coordinates `indices`, and `default_value` elsewhere.
    inputs:
      indices: index
      output_shape: index
      values: {dtypes: [float16, float32, float64, signed, uint8, uint16, bool], added_dtypes: bfloat16}
      default_value: {dtypes: [float16, float32, float64, signed, uint8, uint16, bool], added_dtypes: bfloat16}
    attrs: {validate_indices: {type: bool, default: true}}
    outputs: {y: {dtypes: [float16, float32, float64, signed, uint8, uint16, bool], added_dtypes: bfloat16}}
    shape: {dims: output_shape}
  SparseToSparseSetOperation:
    inputs:
      x1_indices: int64
      x1_values: [signed, uint8, uint16, string]
      x1_shape: int64
      x2_indices: int64
      x2_values: [signed, uint8, uint16, string]
      x2_shape: int64
    attrs: {set_operation: {type: str, default: ""}, validate_indices: {type: bool, default: true}}
    outputs: {y_indices: int64, y_values: [signed, uint8, uint16, string], y_shape: int64}
  TakeManySparseFromTensorsMap:
    inputs: {handles: int64}
    attrs: {dtype: dtype, container: {type: str, default: ""}, shared_name: {type: str, default: ""}}
    outputs:
      indices: int64
      values: {dtypes: [float16, float32, float64, signed, uint8, uint16, bool], like: dtype}
      shape: int64

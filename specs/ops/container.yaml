# yaml-language-server: $schema=../schema.json
version: 1
ops:
  EmptyTensorList:
    inputs: {element_shape: index, max_num_elements: int32}
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs: {handle: variant}
  EmptyTensorMap:
    outputs: {handle: variant}
  HashTable:
    attrs:
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      use_node_name_sharing: {type: bool, default: false}
      key_dtype: dtype
      value_dtype: dtype
    outputs: {handle: resource}
  InitializeTable:
    inputs: {handle: resource, keys: [index, string], values: [float32, float64, index, bool, string]}
  LookupTableExport:
    inputs: {handle: resource}
    attrs: {Tkeys: dtype, Tvalues: dtype}
    outputs:
      keys: {dtypes: [index, string], like: Tkeys}
      values: {dtypes: [float32, float64, index, bool, string], like: Tvalues}
  LookupTableFind:
    inputs: {handle: resource, keys: [index, string], default_value: [float32, float64, index, bool, string]}
    attrs: {Tout: dtype}
    outputs: {values: [float32, float64, index, bool, string]}
  LookupTableImport:
    inputs: {handle: resource, keys: [index, string], values: [float32, float64, index, bool, string]}
  LookupTableInsert:
    inputs: {handle: resource, keys: [index, string], values: [float32, float64, index, bool, string]}
  LookupTableRemove:
    inputs: {table_handle: resource, keys: [real, bool, string]}
  LookupTableSize:
    inputs: {handle: resource}
    outputs: {size: int64}
  MutableDenseHashTable:
    inputs: {empty_key: [index, string], deleted_key: [index, string]}
    attrs:
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      use_node_name_sharing: {type: bool, default: false}
      value_dtype: dtype
      value_shape: {type: "list[int]", default: []}
      initial_num_buckets: {type: int, default: 131072}
      max_load_factor: {type: float, default: 0.8}
    outputs: {handle: resource}
  MutableHashTable:
    attrs:
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      use_node_name_sharing: {type: bool, default: false}
      key_dtype: dtype
      value_dtype: dtype
    outputs: {handle: resource}
  MutableHashTableOfTensors:
    attrs:
      container: {type: str, default: ""}
      shared_name: {type: str, default: ""}
      use_node_name_sharing: {type: bool, default: false}
      key_dtype: dtype
      value_dtype: dtype
      value_shape: {type: "list[int]", default: []}
    outputs: {handle: resource}
  TensorListConcatLists:
    inputs: {input_a: variant, input_b: variant}
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs: {output: variant}
  TensorListConcatV2:
    inputs: {input_handle: variant, element_shape: index, leading_dims: int64}
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs:
      tensor:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized]
        like: element_dtype
      lengths: int64
  TensorListElementShape:
    inputs: {input_handle: variant}
    attrs: {shape_type: {type: dtype, default: int32}}
    outputs: {element_shape: {dtypes: index, like: shape_type}}
  TensorListFromTensor:
    inputs:
      tensor: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized]
      element_shape: index
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs: {output_handle: variant}
  TensorListGather:
    inputs: {input_handle: variant, indices: int32, element_shape: int32}
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs:
      values:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized]
        like: element_dtype
  TensorListGetItem:
    inputs: {input_handle: variant, index: int32, element_shape: int32}
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs:
      item:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized]
        like: element_dtype
  TensorListLength:
    inputs: {input_handle: variant}
    outputs: {length: int32}
  TensorListPopBack:
    inputs: {input_handle: variant, element_shape: int32}
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs:
      output_handle: variant
      tensor:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized, resource]
        like: element_dtype
  TensorListPushBack:
    inputs:
      input_handle: variant
      tensor: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized, resource]
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs: {output_handle: variant}
  TensorListPushBackBatch:
    inputs:
      input_handles: variant
      tensor: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized]
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs: {output_handles: variant}
  TensorListReserve:
    inputs: {element_shape: index, num_elements: int32}
    attrs: {element_dtype: {type: dtype, default: int32}, shape_type: {type: dtype, default: int32}}
    outputs: {handle: variant}
  TensorListResize:
    inputs: {input_handle: variant, size: int32}
    outputs: {output_handle: variant}
  TensorListScatterIntoExistingList:
    inputs:
      input_handle: variant
      tensor: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized]
      indices: int32
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs: {output_handle: variant}
  TensorListScatterV2:
    inputs:
      tensor: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized]
      indices: int32
      element_shape: index
      num_elements: int32
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs: {output_handle: variant}
  TensorListSetItem:
    inputs:
      input_handle: variant
      index: int32
      item: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized, resource]
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs: {output_handle: variant}
  TensorListSplit:
    inputs:
      tensor: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized]
      element_shape: index
      lengths: int64
    attrs: {element_dtype: {type: dtype, default: int32}}
    outputs: {output_handle: variant}
  TensorListStack:
    inputs: {input_handle: variant, element_shape: int32}
    attrs: {element_dtype: {type: dtype, default: int32}, num_elements: {type: int, default: -1}}
    outputs:
      tensor:
        dtypes: [float16, float32, float64, signed, uint8, uint16, complex, bool, string, quantized]
        like: element_dtype
  TensorMapErase:
    inputs: {input_handle: variant, key: [index, string]}
    outputs: {output_handle: variant}
  TensorMapHasKey:
    inputs: {input_handle: variant, key: [index, string]}
    outputs: {has_key: bool}
  TensorMapInsert:
    inputs: {input_handle: variant, key: [index, string], value: number}
    outputs: {output_handle: variant}
  TensorMapLookup:
    inputs: {input_handle: variant, key: [index, string]}
    attrs: {value_dtype: dtype}
    outputs: {value: {dtypes: number, like: value_dtype}}
  TensorMapSize:
    inputs: {input_handle: variant}
    outputs: {size: int32}
  TensorMapStackKeys:
    inputs: {input_handle: variant}
    attrs: {key_dtype: dtype}
    outputs: {keys: {dtypes: [index, string], like: key_dtype}}

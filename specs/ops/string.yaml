# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AsString:
    inputs: {x: [float32, float64, signed, complex, bool]}
    attrs:
      precision: {type: int, default: -1}
      scientific: {type: bool, default: false}
      shortest: {type: bool, default: false}
      width: {type: int, default: -1}
      fill: {type: str, default: ""}
    outputs: {y: string}
    traits: [experimental]
  DecodeBase64:
    doc: Decodes strings from web-safe Base64.
    inputs: {x: string}
    outputs: {y: string}
    shape: same
    traits: [experimental]
  DecodeCSV:
    inputs: {records: string, record_defaults: {dtypes: [float32, float64, index, string], dynamic: true}}
    attrs:
      OUT_TYPE: {type: "list[dtype]", default: []}
      field_delim: {type: str, default: ","}
      use_quote_delim: {type: bool, default: true}
      na_value: {type: str, default: ","}
      select_cols: {type: "list[int]", default: []}
    outputs: {output: {dtypes: [float32, float64, index, string], dynamic: true, counted_by: record_defaults}}
  DecodeRaw:
    inputs: {bytes: string}
    attrs: {out_type: {type: dtype, default: float32}, little_endian: {type: bool, default: true}}
    outputs: {output: [float16, float32, float64, signed, uint8, uint16, complex, bool]}
  EncodeBase64:
    inputs: {x: string}
    attrs: {pad: {type: bool, default: false}}
    outputs: {y: string}
    traits: [experimental]
  ParseExample:
    inputs:
      serialized: string
      name: string
      sparse_keys: {dtypes: string, dynamic: true}
      dense_keys: {dtypes: string, dynamic: true}
      dense_defaults: {dtypes: [float32, int64, string], dynamic: true}
    attrs:
      Nsparse: {type: int, default: 0}
      Ndense: {type: int, default: 0}
      sparse_types: {type: "list[dtype]", default: []}
      Tdense: {type: "list[dtype]", default: []}
      dense_shapes: {type: "list[list[int]]", default: []}
    outputs:
      sparse_indices: {dtypes: int64, dynamic: true}
      sparse_values: {dtypes: [float32, int64, string], dynamic: true}
      sparse_shapes: {dtypes: int64, dynamic: true}
      dense_values: {dtypes: [float32, int64, string], dynamic: true}
  ParseSingleExample:
    inputs: {serialized: string, dense_defaults: {dtypes: [float32, int64, string], dynamic: true}}
    attrs:
      num_sparse: {type: int, default: 0}
      sparse_keys: {type: "list[str]", default: []}
      dense_keys: {type: "list[str]", default: []}
      sparse_types: {type: "list[dtype]", default: []}
      Tdense: {type: "list[dtype]", default: []}
      dense_shapes: {type: "list[list[int]]", default: []}
    outputs:
      sparse_indices: {dtypes: int64, dynamic: true}
      sparse_values: {dtypes: [float32, int64, string], dynamic: true}
      sparse_shapes: {dtypes: int64, dynamic: true}
      dense_values: {dtypes: [float32, int64, string], dynamic: true}
    traits: [experimental]
  ParseSingleSequenceExample:
    inputs:
      serialized: string
      feature_list_dense_missing_assumed_empty: string
      context_sparse_keys: {dtypes: string, dynamic: true}
      context_dense_keys: {dtypes: string, dynamic: true}
      feature_list_sparse_keys: {dtypes: string, dynamic: true}
      feature_list_dense_keys: {dtypes: string, dynamic: true}
      context_dense_defaults: {dtypes: [float32, int64, string], dynamic: true}
      debug_name: string
    attrs:
      Ncontext_sparse: {type: int, default: 0}
      Ncontext_dense: {type: int, default: 0}
      Nfeature_list_sparse: {type: int, default: 0}
      Nfeature_list_dense: {type: int, default: 0}
      context_sparse_types: {type: "list[dtype]", default: []}
      Tcontext_dense: {type: "list[dtype]", default: []}
      feature_list_dense_types: {type: "list[dtype]", default: []}
      context_dense_shapes: {type: "list[list[int]]", default: []}
      feature_list_sparse_types: {type: "list[dtype]", default: []}
      feature_list_dense_shapes: {type: "list[list[int]]", default: []}
    outputs:
      context_sparse_indices: {dtypes: int64, dynamic: true}
      context_sparse_values: {dtypes: [float32, int64, string], dynamic: true}
      context_sparse_shapes: {dtypes: int64, dynamic: true}
      context_dense_values: {dtypes: [float32, int64, string], dynamic: true}
      feature_list_sparse_indices: {dtypes: int64, dynamic: true}
      feature_list_sparse_values: {dtypes: [float32, int64, string], dynamic: true}
      feature_list_sparse_shapes: {dtypes: int64, dynamic: true}
      feature_list_dense_values: {dtypes: [float32, int64, string], dynamic: true}
  ParseTensor:
    inputs: {serialized: string}
    attrs: {out_type: {type: dtype, default: float32}}
    outputs: {output: [float16, float32, float64, integer, complex, bool, string]}
  RegexFullMatch:
    inputs: {x: string, pattern: string}
    outputs: {y: bool}
    traits: [experimental]
  RegexReplace:
    inputs: {x: string, pattern: string, rewrite: string}
    attrs: {replace_global: {type: bool, default: true}}
    outputs: {y: string}
    traits: [experimental]
  StaticRegexFullMatch:
    inputs: {input: string}
    attrs: {pattern: {type: str, default: ""}}
    outputs: {output: bool}
  StaticRegexReplace:
    inputs: {input: string}
    attrs:
      pattern: {type: str, default: ""}
      rewrite: {type: str, default: ""}
      replace_global: {type: bool, default: true}
    outputs: {output: string}
  StringFormat:
    doc: "One string: `template`, with a tensor printed at each `placeholder`."
    inputs: {x: {dtypes: [float16, float32, float64, integer, bool, string], dynamic: true}}
    attrs:
      template: {type: str, default: "%s"}
      placeholder: {type: str, default: "%s"}
      summarize: {type: int, default: 3}
    outputs: {y: string}
    shape: {dims: ""}
    traits: [experimental]
  StringJoin:
    inputs: {x: {dtypes: string, dynamic: true}}
    attrs: {N: int, separator: {type: str, default: ""}}
    outputs: {y: string}
    traits: [experimental]
  StringLength:
    doc: The length of each string, in bytes or in UTF-8 characters as `unit` says.
    inputs: {x: string}
    attrs: {unit: {type: str, default: BYTE}}
    outputs: {y: int32}
    shape: same
    traits: [experimental]
  StringLower:
    inputs: {input: string}
    attrs: {encoding: {type: str, default: ""}}
    outputs: {output: string}
  StringNGrams:
    inputs: {data: string, data_splits: index}
    attrs:
      separator: str
      ngram_widths: {type: "list[int]", default: []}
      left_pad: str
      right_pad: str
      pad_width: int
      preserve_short_sequences: bool
    outputs: {ngrams: string, ngrams_splits: index}
    traits: [experimental]
  StringNormalizer:
    inputs: {input: string}
    attrs:
      stopwords: {type: "list[str]", default: []}
      is_case_sensitive: {type: bool, default: false}
      case_change_action: {type: str, default: NONE}
      locale: {type: str, default: C}
    outputs: {output: string}
  StringSplit:
    inputs: {input: string, delimiter: string}
    attrs: {skip_empty: {type: bool, default: true}}
    outputs: {indices: int64, values: string, shape: int64}
    traits: [experimental]
  StringSplitV2:
    inputs: {input: string, sep: string}
    attrs: {maxsplit: {type: int, default: -1}}
    outputs: {indices: int64, values: string, shape: int64}
    traits: [experimental]
  StringStrip:
    inputs: {x: string}
    outputs: {y: string}
    traits: [experimental]
  StringToHashBucket:
    inputs: {string_tensor: string}
    attrs: {num_buckets: {type: int, default: 1}}
    outputs: {y: int64}
    traits: [experimental]
  StringToHashBucketFast:
    inputs: {x: string}
    attrs: {num_buckets: {type: int, default: 1}}
    outputs: {y: int64}
    traits: [experimental]
  StringToHashBucketStrong:
    inputs: {x: string}
    attrs: {num_buckets: {type: int, default: 1}, key: "list[int]"}
    outputs: {y: int64}
    traits: [experimental]
  StringToNumber:
    inputs: {x: string}
    attrs: {out_type: {type: dtype, default: float32}}
    outputs: {y: [float32, float64, index]}
  StringUpper:
    doc: Each string in upper case.
    inputs: {input: string}
    attrs: {encoding: {type: str, default: ""}}
    outputs: {output: string}
    shape: same
  Substr:
    inputs: {input: string, pos: index, len: index}
    outputs: {output: string}
    traits: [experimental]
  UnicodeDecode:
    inputs: {input: string}
    attrs:
      input_encoding: str
      errors: {type: str, default: replace}
      replacement_char: {type: int, default: 65533}
      replace_control_characters: {type: bool, default: false}
      Tsplits: {type: dtype, default: int64}
    outputs: {row_splits: int64, char_values: int32}
    traits: [experimental]
  UnicodeDecodeWithOffsets:
    inputs: {input: string}
    attrs:
      input_encoding: str
      errors: {type: str, default: replace}
      replacement_char: {type: int, default: 65533}
      replace_control_characters: {type: bool, default: false}
      Tsplits: {type: dtype, default: int64}
    outputs: {row_splits: int64, char_values: int32, char_to_byte_starts: int64}
    traits: [experimental]
  UnicodeEncode:
    inputs: {input_values: int32, input_splits: index}
    attrs:
      errors: {type: str, default: replace}
      output_encoding: {type: str, default: "UTF-8"}
      replacement_char: {type: int, default: 65533}
    outputs: {output: string}
    traits: [experimental]
  UnicodeScript:
    inputs: {x: int32}
    outputs: {y: int32}
    traits: [experimental]
  UnicodeTranscode:
    inputs: {input: string}
    attrs:
      input_encoding: str
      output_encoding: {type: str, default: "UTF-8"}
      errors: {type: str, default: replace}
      replacement_char: {type: int, default: 65533}
      replace_control_characters: {type: bool, default: false}
    outputs: {output: string}
    traits: [experimental]
  UnsortedSegmentJoin:
    inputs: {input: string, segment_ids: index, num_segments: index}
    attrs: {separator: {type: str, default: ""}}
    outputs: {output: string}

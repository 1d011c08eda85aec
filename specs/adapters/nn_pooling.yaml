# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  AvgPool:
    op: AvgPool
    attrs: &pool_attrs
      kernel_size: {to: ksize, convert: window}
      strides: {to: strides, convert: window}
      pad_mode: {to: padding, convert: pad_mode}
      format: data_format
    input_attrs:
      2: {to: ksize, convert: window}
      3: {to: strides, convert: window}
      4: {to: padding, convert: pad_mode}
      5: {to: data_format, convert: format}
  AvgPoolGrad:
    rewrite: "opweave.lowering.rewrites.nn_pooling:avg_pool_grad"
    ignore: {2: the gradient of a mean does not depend on its value}
  MaxPool: {op: MaxPool, attrs: *pool_attrs}
  MaxPoolGrad: {op: MaxPoolGrad, attrs: *pool_attrs}

# yaml-language-server: $schema=../schema.json
version: 1
x-examples:
  - &x {shape: [3, 4, 5]}
  - &z {shape: [3, 4, 5], dtype: complex64}
  - &real_line [{args: [*x, 7, 1, ortho]}, {args: [{shape: [2, 6], dynamic: true}, 5, -1, forward]}]
  - &real_plane [{args: [*x, [2, 6], [0, -1], forward]}]
  - &real_volume [{args: [*x, [5, 3], null, null]}]
  - &complex_line [{args: [*z, 7, 1, ortho]}, {args: [{<<: *z, dynamic: true}, 4, -1, forward]}]
  - &complex_plane [{args: [*z, [2, 6], [0, -1], forward]}]
  - &complex_volume [{args: [*z, [5, 3], null, null]}]
adapters:
  FFT: {rewrite: "opweave.lowering.rewrites.fourier:fft", examples: *complex_line}
  FFT2: {rewrite: "opweave.lowering.rewrites.fourier:fft", examples: *complex_plane}
  FFTN: {rewrite: "opweave.lowering.rewrites.fourier:fft", examples: *complex_volume}
  IFFT: {rewrite: "opweave.lowering.rewrites.fourier:ifft", examples: *complex_line}
  IFFT2: {rewrite: "opweave.lowering.rewrites.fourier:ifft", examples: *complex_plane}
  IFFTN: {rewrite: "opweave.lowering.rewrites.fourier:ifft", examples: *complex_volume}
  RFFT: {rewrite: "opweave.lowering.rewrites.fourier:rfft", misstates_sizes: true, examples: *real_line}
  RFFT2: {rewrite: "opweave.lowering.rewrites.fourier:rfft", misstates_sizes: true, examples: *real_plane}
  RFFTN: {rewrite: "opweave.lowering.rewrites.fourier:rfft", misstates_sizes: true, examples: *real_volume}
  IRFFT: {rewrite: "opweave.lowering.rewrites.fourier:irfft", misstates_sizes: true, examples: *complex_line}
  IRFFT2: {rewrite: "opweave.lowering.rewrites.fourier:irfft", misstates_sizes: true, examples: *complex_plane}
  IRFFTN: {rewrite: "opweave.lowering.rewrites.fourier:irfft", misstates_sizes: true, examples: *complex_volume}
  HFFT: {rewrite: "opweave.lowering.rewrites.fourier:hfft", misstates_sizes: true, examples: [{args: [*z, null, 1, ortho]}, {args: [{<<: *z, dynamic: true}, null, 1, null]}]}
  HFFT2: {rewrite: "opweave.lowering.rewrites.fourier:hfft", misstates_sizes: true, examples: [{args: [*z, null, [0, -1], forward]}]}
  HFFTN: {rewrite: "opweave.lowering.rewrites.fourier:hfft", misstates_sizes: true, examples: [{args: [*z, null, null, null]}]}
  IHFFT: {rewrite: "opweave.lowering.rewrites.fourier:ihfft", misstates_sizes: true, examples: [{args: [*x, null, 1, ortho]}]}
  IHFFT2: {rewrite: "opweave.lowering.rewrites.fourier:ihfft", misstates_sizes: true, examples: [{args: [*x, null, [0, -1], forward]}]}
  IHFFTN: {rewrite: "opweave.lowering.rewrites.fourier:ihfft", misstates_sizes: true, examples: [{args: [*x, null, null, null]}]}
  FFTWithSize:
    rewrite: "opweave.lowering.rewrites.fourier:fft_with_size"
    misstates_sizes: true
    examples:
      - {init: {signal_ndim: 2, inverse: false, real: true, norm: ortho}, args: [*x]}
      - {init: {signal_ndim: 2, inverse: true, real: true, signal_sizes: [4, 9]}, args: [*z]}
      - {init: {signal_ndim: 1, inverse: true, real: false, norm: forward, onesided: false}, args: [*z]}
  FFTShift: {rewrite: "opweave.lowering.rewrites.fourier:shift", examples: &shifts [{args: [*x, null]}, {args: [*z, [-1]]}]}
  IFFTShift: {rewrite: "opweave.lowering.rewrites.fourier:unshift", examples: *shifts}
  FFTFreq:
    rewrite: "opweave.lowering.rewrites.fourier:frequencies"
    ignore: &typed {3: the file records the dtype of the result}
    examples: &bins [{args: [5, 0.25, null]}, {args: [4, 2.0, {type: float64}]}]
  RFFTFreq: {rewrite: "opweave.lowering.rewrites.fourier:real_frequencies", ignore: *typed, examples: *bins}
  FFTShapeCopy: {rewrite: "opweave.lowering.rewrites.fourier:fit_to_shape", examples: [{args: [*x, [3, 6, 2]]}]}
  IRFFTDouble: {rewrite: "opweave.lowering.rewrites.fourier:double_mirrored_bins", examples: [{args: [*z, 8, -1]}, {args: [*z, 7, 1]}]}

  # MindSpore has only type 2 with the norm "ortho".
  DCT: &dct
    rewrite: "opweave.lowering.rewrites.fourier:dct"
    require: {2: 2, 5: 2}
    examples: [{args: [*x, 2, 6, 1, ortho]}, {args: [*z, 2, 3, -1, null]}]
  IDCT: {<<: *dct, rewrite: "opweave.lowering.rewrites.fourier:idct"}
  DCTN: &dctn {<<: *dct, examples: [{args: [*x, 2, [2, 6], [0, -1], ortho]}]}
  IDCTN: {<<: *dctn, rewrite: "opweave.lowering.rewrites.fourier:idct"}
  FFTOrtho: {op: CustFFTOrtho, input_attrs: {3: forward}}

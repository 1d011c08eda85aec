# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  # Complex transforms
  FFT:
    rewrite: "opweave.rewrites.fourier.transforms:fft"
    misstates_sizes: setting
    examples:
      - {args: {input: c64(3x4x5), n: 7, dim: 1, norm: ortho}}
      - {args: {input: c64(3x4x5) dynamic, n: 4, dim: -1, norm: forward}}
  FFT2:
    rewrite: "opweave.rewrites.fourier.transforms:fft"
    misstates_sizes: setting
    examples: [{args: {input: c64(3x4x5), s: [2, 6], dim: [0, -1], norm: forward}}]
  FFTN:
    rewrite: "opweave.rewrites.fourier.transforms:fft"
    misstates_sizes: setting
    examples:
      - {args: {input: c64(3x4x5), s: [5, 3], dim: null, norm: null}}
      - {args: {input: c64(3x4x5), s: [5, 3], dim: [0, 2], norm: ortho}}
  IFFT:
    rewrite: "opweave.rewrites.fourier.transforms:ifft"
    misstates_sizes: setting
    examples:
      - {args: {input: c64(3x4x5), n: 7, dim: 1, norm: ortho}}
      - {args: {input: c64(3x4x5) dynamic, n: 4, dim: -1, norm: forward}}
  IFFT2:
    rewrite: "opweave.rewrites.fourier.transforms:ifft"
    misstates_sizes: setting
    examples: [{args: {input: c64(3x4x5), s: [2, 6], dim: [0, -1], norm: forward}}]
  IFFTN:
    rewrite: "opweave.rewrites.fourier.transforms:ifft"
    misstates_sizes: setting
    examples:
      - {args: {input: c64(3x4x5), s: [5, 3], dim: null, norm: null}}
      - {args: {input: c64(3x4x5), s: [5, 3], dim: [0, 2], norm: ortho}}

  # Transforms of real signals, which keep half of the spectrum
  RFFT:
    rewrite: "opweave.rewrites.fourier.transforms:rfft"
    misstates_sizes: true
    examples:
      - {args: {input: f32(3x4x5), n: 7, dim: 1, norm: ortho}}
      - {args: {input: f32(2x6) dynamic, n: 5, dim: -1, norm: forward}}
      - {args: {input: f32(3x4), n: 4, dim: 0, norm: null}}
  RFFT2:
    rewrite: "opweave.rewrites.fourier.transforms:rfft"
    misstates_sizes: true
    examples: [{args: {input: f32(3x4x5), s: [2, 6], dim: [0, -1], norm: forward}}]
  RFFTN:
    rewrite: "opweave.rewrites.fourier.transforms:rfft"
    misstates_sizes: true
    examples:
      - {args: {input: f32(3x4x5), s: [5, 3], dim: null, norm: null}}
      - {args: {input: f32(3x4x5), s: [5, 3], dim: [0, 1], norm: forward}}
  IRFFT:
    rewrite: "opweave.rewrites.fourier.transforms:irfft"
    misstates_sizes: true
    examples:
      - {args: {input: c64(3x4x5), n: 7, dim: 1, norm: ortho}}
      - {args: {input: c64(3x4x5) dynamic, n: 4, dim: -1, norm: forward}}
  IRFFT2:
    rewrite: "opweave.rewrites.fourier.transforms:irfft"
    misstates_sizes: true
    examples: [{args: {input: c64(3x4x5), s: [2, 6], dim: [0, -1], norm: forward}}]
  IRFFTN:
    rewrite: "opweave.rewrites.fourier.transforms:irfft"
    misstates_sizes: true
    examples:
      - {args: {input: c64(3x4x5), s: [5, 3], dim: null, norm: null}}
      - {args: {input: c64(3x4x5), s: [5, 3], dim: [0, 1], norm: forward}}

  # Transforms of Hermitian signals, whose spectrum is real
  HFFT:
    rewrite: "opweave.rewrites.fourier.transforms:hfft"
    misstates_sizes: true
    examples:
      - {args: {input: c64(3x4x5), n: null, dim: 1, norm: ortho}}
      - {args: {input: c64(3x4x5) dynamic, n: null, dim: 1, norm: null}}
      - {args: {input: c64(3x4), n: 7, dim: 0, norm: forward}}
  HFFT2:
    rewrite: "opweave.rewrites.fourier.transforms:hfft"
    misstates_sizes: true
    examples:
      - {args: {input: c64(3x4x5), s: null, dim: [0, -1], norm: forward}}
      - {args: {input: c64(3x4x5), s: [4, 7], dim: [0, 1], norm: null}}
  HFFTN:
    rewrite: "opweave.rewrites.fourier.transforms:hfft"
    misstates_sizes: true
    examples:
      - {args: {input: c64(3x4x5), s: null, dim: null, norm: null}}
      - {args: {input: c64(3x4x5), s: [4, 7], dim: [0, 1], norm: ortho}}
  IHFFT:
    rewrite: "opweave.rewrites.fourier.transforms:ihfft"
    misstates_sizes: true
    examples:
      - {args: {input: f32(3x4x5), n: null, dim: 1, norm: ortho}}
      - {args: {input: f32(3x4), n: 7, dim: 0, norm: forward}}
  IHFFT2:
    rewrite: "opweave.rewrites.fourier.transforms:ihfft"
    misstates_sizes: true
    examples:
      - {args: {input: f32(3x4x5), s: null, dim: [0, -1], norm: forward}}
      - {args: {input: f32(3x4x5), s: [4, 7], dim: [0, 1], norm: null}}
  IHFFTN:
    rewrite: "opweave.rewrites.fourier.transforms:ihfft"
    misstates_sizes: true
    examples:
      - {args: {input: f32(3x4x5), s: null, dim: null, norm: null}}
      - {args: {input: f32(3x4x5), s: [4, 7], dim: [0, 1], norm: ortho}}

  # Any of those by flags, and the short-time transform
  FFTWithSize:
    rewrite: "opweave.rewrites.fourier.transforms:fft_with_size"
    misstates_sizes: true
    examples:
      - {init: {signal_ndim: 2, inverse: false, real: true, norm: ortho}, args: [f32(3x4x5)]}
      - {init: {signal_ndim: 2, inverse: true, real: true, signal_sizes: [4, 9]}, args: [c64(3x4x5)]}
      - {init: {signal_ndim: 1, inverse: true, real: false, norm: forward, onesided: false}, args: [c64(3x4x5)]}
      - {init: {signal_ndim: 1, inverse: false, real: true, onesided: false}, args: [f32(3x5)]}
  STFT:
    op: STFT
    examples:
      - init: {n_fft: 8, hop_length: 3, win_length: 6, normalized: true, onesided: true, return_complex: true}
        args: {x: f32(2x17), window: f32(6)}
      - init: {n_fft: 4, hop_length: 2, win_length: 4, normalized: false, onesided: false, return_complex: false}
        args: {x: f32(9), window: f32(4)}
      - init: {n_fft: 4, hop_length: 2, win_length: 4, normalized: false, onesided: true, return_complex: false}
        args: {x: f32(9), window: f32(4)}

  # Steps of the gradients
  FFTShapeCopy:
    rewrite: "opweave.rewrites.fourier.transforms:fit_to_shape"
    misstates_sizes: setting
    examples: [{args: {dout: f32(3x4x5), shape: [3, 6, 2]}}]
  IRFFTDouble:
    rewrite: "opweave.rewrites.fourier.transforms:double_mirrored_bins"
    examples: [{args: {input: c64(3x4x5), n: 8, dim: -1}}, {args: {input: c64(3x4x5), n: 7, dim: 1}}]
  FFTOrtho: {op: CustFFTOrtho, input_attrs: {forward: forward}}

  # Frequencies
  FFTShift:
    rewrite: "opweave.rewrites.fourier.transforms:shift"
    examples: [{args: {input: f32(3x4x5), dim: null}}, {args: {input: c64(3x4x5), dim: [-1]}}]
  IFFTShift:
    rewrite: "opweave.rewrites.fourier.transforms:shift"
    extra_attrs: {inverse: true}
    examples: [{args: {input: f32(3x4x5), dim: null}}, {args: {input: c64(3x4x5), dim: [-1]}}]
  FFTFreq:
    rewrite: "opweave.rewrites.fourier.transforms:frequencies"
    ignore: {dtype: the file records the dtype of the result}
    examples: [{args: {n: 5, d: 0.25, dtype: null}}, {args: {n: 4, d: 2.0, dtype: {type: float64}}}]
  RFFTFreq:
    rewrite: "opweave.rewrites.fourier.transforms:real_frequencies"
    ignore: {dtype: the file records the dtype of the result}
    examples: [{args: {n: 5, d: 0.25, dtype: null}}, {args: {n: 4, d: 2.0, dtype: {type: float64}}}]

  # Cosine transforms. MindSpore has only type 2 with the norm "ortho".
  DCT:
    rewrite: "opweave.rewrites.fourier.transforms:dct"
    require: {type: 2, norm: 2}
    examples:
      - {args: {x: f32(3x4x5), type: 2, n: 6, axis: 1, norm: ortho}}
      - {args: {x: c64(3x4x5), type: 2, n: 3, axis: -1, norm: null}}
  IDCT:
    rewrite: "opweave.rewrites.fourier.transforms:dct"
    extra_attrs: {inverse: true}
    require: {type: 2, norm: 2}
    examples:
      - {args: {x: f32(3x4x5), type: 2, n: 6, axis: 1, norm: ortho}}
      - {args: {x: c64(3x4x5), type: 2, n: 3, axis: -1, norm: null}}
  DCTN:
    rewrite: "opweave.rewrites.fourier.transforms:dct"
    require: {type: 2, norm: 2}
    examples: [{args: {x: f32(3x4x5), type: 2, s: [2, 6], axes: [0, -1], norm: ortho}}]
  IDCTN:
    rewrite: "opweave.rewrites.fourier.transforms:dct"
    extra_attrs: {inverse: true}
    require: {type: 2, norm: 2}
    examples: [{args: {x: f32(3x4x5), type: 2, s: [2, 6], axes: [0, -1], norm: ortho}}]

  # Windows
  BartlettWindow:
    rewrite: "opweave.rewrites.fourier.windows:bartlett_window"
    ignore: {dtype: the file records the dtype of the result}
    examples:
      - {init: {periodic: false, dtype: {type: float64}}, args: [{value: 6, dtype: int32}]}
      - {args: [{value: 5, dtype: int64}]}
      - {args: [{value: 1, dtype: int32}]}
  BlackmanWindow:
    rewrite: "opweave.rewrites.fourier.windows:blackman_window"
    ignore: {dtype: the file records the dtype of the result}
    examples:
      - {init: {periodic: false, dtype: {type: float64}}, args: [{value: 6, dtype: int32}]}
      - {args: [{value: 5, dtype: int64}]}
      - {args: [{value: 1, dtype: int32}]}
  HammingWindow:
    rewrite: "opweave.rewrites.fourier.windows:hamming_window"
    ignore: {dtype: the file records the dtype of the result}
    examples:
      - init: {periodic: false, alpha: 0.6, beta: 0.3, dtype: {type: float64}}
        args: [{value: [6], dtype: int32, constant: true}]
      - {args: [{value: [5], dtype: int64, constant: true}]}

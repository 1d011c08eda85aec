# yaml-language-server: $schema=../schema.json
version: 1
ops:
  AudioSpectrogram:
    inputs: {x: float32}
    attrs: {window_size: int, stride: int, magnitude_squared: {type: bool, default: false}}
    outputs: {spectrogram: float32}
    traits: [experimental]
  DecodeWav:
    inputs: {contents: string}
    attrs: {desired_channels: {type: int, default: -1}, desired_samples: {type: int, default: -1}}
    outputs: {audio: float32, sample_rate: int32}
    traits: [experimental]
  EncodeWav:
    inputs: {audio: float32, sample_rate: int32}
    outputs: {contents: string}
    traits: [experimental]
  FFT:
    doc: The discrete (fast) Fourier transform of complex numbers along the last axis.
    inputs: {x: complex}
    outputs: {y: complex}
    shape: same
  FFT2D:
    inputs: {x: complex}
    outputs: {y: complex}
  IFFT:
    doc: The inverse discrete Fourier transform of complex numbers along the last axis.
    inputs: {x: complex}
    outputs: {y: complex}
    shape: same
  IFFT2D:
    inputs: {x: complex}
    outputs: {y: complex}
  IRFFT:
    inputs: {x: complex64, fft_length: int32}
    outputs: {y: float32}
  Mfcc:
    inputs: {spectrogram: float32, sample_rate: int32}
    attrs:
      upper_frequency_limit: {type: float, default: 4000.0}
      lower_frequency_limit: {type: float, default: 20.0}
      filterbank_channel_count: {type: int, default: 40}
      dct_coefficient_count: {type: int, default: 13}
    outputs: {y: float32}
    traits: [experimental]
  RFFT:
    inputs: {input: float32, fft_length: int32}
    outputs: {y: complex64}
  STFT:
    doc: >-
      The short-time Fourier transform (spectrogram): that of each windowed frame of `n_fft` samples, `hop_length`
      apart.
    inputs: {x: [float32, float64, complex], window: {dtypes: [float32, float64, complex], optional: true}}
    attrs:
      hop_length: {type: int, default: 0}
      win_length: {type: int, default: 0}
      normalized: {type: bool, default: false}
      onesided: {type: bool, default: true}
      return_complex: {type: bool, default: true}
      n_fft: int
    outputs: {y: [float32, float64, complex]}
    shape: stft

# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  STFT:
    op: STFT
    examples:
      - init: {n_fft: 8, hop_length: 3, win_length: 6, normalized: true, onesided: true, return_complex: true}
        args: [{shape: [2, 17]}, {shape: [6]}]
      - init: {n_fft: 4, hop_length: 2, win_length: 4, normalized: false, onesided: false, return_complex: false}
        args: [{shape: [9]}, {shape: [4]}]

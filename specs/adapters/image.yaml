# yaml-language-server: $schema=../schema.json
version: 1
adapters:
  ResizeBilinearV2:
    op: ResizeBilinearV2
    input_attrs: {3: align_corners, 4: half_pixel_centers}
  ResizeNearestNeighbor:
    op: ResizeNearestNeighborV2
    inputs: {1: x, 2: size}
    attr_inputs: {size: size}
    input_attrs: {3: align_corners, 4: half_pixel_centers}

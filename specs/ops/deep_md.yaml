# yaml-language-server: $schema=../schema.json
version: 1
ops:
  ProdEnvMatA:
    inputs:
      coord: [float32, float64]
      type: int32
      natoms: int32
      box: [float32, float64]
      mesh: int32
      davg: [float32, float64]
      dstd: [float32, float64]
    attrs:
      rcut_a: {type: float, default: 1.0}
      rcut_r: {type: float, default: 1.0}
      rcut_r_smth: {type: float, default: 1.0}
      sel_a: {type: "list[int]", default: []}
      sel_r: {type: "list[int]", default: []}
    outputs:
      descrpt: [float32, float64]
      descrpt_deriv: [float32, float64]
      rij: [float32, float64]
      nlist: int32
  ProdEnvMatACalcDescrpt:
    inputs:
      distance: [float32, float64]
      rij_x: [float32, float64]
      rij_y: [float32, float64]
      rij_z: [float32, float64]
      type: int32
      natoms: int32
      mesh: int32
      davg: [float32, float64]
      dstd: [float32, float64]
    attrs:
      rcut_a: {type: float, default: 1.0}
      rcut_r: {type: float, default: 1.0}
      rcut_r_smth: {type: float, default: 1.0}
      sel_a: {type: "list[int]", default: []}
      sel_r: {type: "list[int]", default: []}
    outputs: {descrpt: [float32, float64], descrpt_deriv: [float32, float64]}
    traits: [experimental]
  ProdEnvMatACalcRij:
    inputs: {coord: [float32, float64], type: int32, natoms: int32, box: [float32, float64], mesh: int32}
    attrs:
      rcut_a: {type: float, default: 1.0}
      rcut_r: {type: float, default: 1.0}
      rcut_r_smth: {type: float, default: 1.0}
      sel_a: {type: "list[int]", default: []}
      sel_r: {type: "list[int]", default: []}
    outputs:
      rij: [float32, float64]
      nlist: int32
      distance: [float32, float64]
      rij_x: [float32, float64]
      rij_y: [float32, float64]
      rij_z: [float32, float64]
    traits: [experimental]
  ProdForceSeA:
    inputs:
      net_deriv: [float16, float32, float64]
      in_deriv: [float16, float32, float64]
      nlist: int32
      natoms: int32
    attrs: {n_a_sel: int, n_r_sel: int}
    outputs: {atom_force: [float16, float32, float64]}
  ProdVirialSeA:
    inputs:
      net_deriv: [float16, float32, float64]
      in_deriv: [float16, float32, float64]
      rij: [float16, float32, float64]
      nlist: int32
      natoms: int32
    attrs: {n_a_sel: int, n_r_sel: int}
    outputs: {virial: [float16, float32, float64], atom_virial: [float16, float32, float64]}
  TabulateFusion:
    inputs:
      table: [float16, float32, float64]
      table_info: [float16, float32, float64]
      em_x: [float16, float32, float64]
      em: [float16, float32, float64]
    attrs: {last_layer_size: int}
    outputs: {descriptor: [float16, float32, float64]}
    traits: [experimental]
  TabulateFusionGrad:
    inputs:
      table: [float16, float32, float64]
      table_info: [float16, float32, float64]
      em_x: [float16, float32, float64]
      em: [float16, float32, float64]
      dy: [float16, float32, float64]
      descriptor: [float16, float32, float64]
    outputs: {dy_dem_x: [float16, float32, float64], dy_dem: [float16, float32, float64]}
    traits: [experimental]

scaled_pick:
  args:
    x:
      dtype: tensor
    index:
      dtype: tensor
      type_cast: int
    bias:
      dtype: tensor
      default: None
    axis:
      dtype: int
      default: -1
      prim_init: True
    scale:
      dtype: float
      default: 25e-2
      prim_init: True
    mode:
      dtype: int
      default: "'clip'"
      prim_init: True
      arg_handler: str_to_enum
  returns:
    y:
      dtype: tensor

"""How much one tensor, one node and one primitive may take."""

import os
from functools import cache

# The GE nodes for one call of a primitive, and more for each operand and result.
MAX_NODES, MAX_NODES_PER_TENSOR = 10_000, 20
MAX_OUTPUTS = 100_000


@cache
def max_tensor_bytes() -> int:
    """Half of this machine's memory, or 8 GiB where that cannot be found out."""
    try:
        return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") // 2
    except (AttributeError, ValueError, OSError):
        return 8 << 30

"""How much one tensor may take."""

import os
from functools import cache


@cache
def max_tensor_bytes() -> int:
    """Half of this machine's memory, or 8 GiB where that cannot be found out."""
    try:
        return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") // 2
    except (AttributeError, ValueError, OSError):
        return 8 << 30

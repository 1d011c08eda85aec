"""Where a run reads and writes, and what it remembers of earlier runs."""

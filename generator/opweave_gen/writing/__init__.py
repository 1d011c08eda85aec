"""What leaves a run: files, a report, or faults."""

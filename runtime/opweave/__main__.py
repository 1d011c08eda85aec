"""Starts the command, which handles Ctrl-C itself only once it is imported."""

import gc
import sys


def main() -> None:
    try:
        # Importing makes many objects and no garbage, so most commands need no search.
        gc.set_threshold(200_000)
        from opweave import cli

        cli.main(prog_name="opweave")
    except KeyboardInterrupt:
        sys.exit("\nAborted!")
    finally:
        # Python would search all that is left for cycles, just before it exits.
        gc.freeze()


if __name__ == "__main__":
    main()

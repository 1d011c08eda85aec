"""Starts the command, which handles Ctrl-C itself only once it is imported."""

import sys


def main() -> None:
    try:
        from opweave import cli

        cli.main(prog_name="opweave")
    except KeyboardInterrupt:
        sys.exit("\nAborted!")


if __name__ == "__main__":
    main()

from opweave.cli import main

main(prog_name="opweave")

"""An opweave pack for the Ascend C op ScaledGlu."""

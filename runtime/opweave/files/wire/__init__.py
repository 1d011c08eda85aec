"""What the two protobuf file formats share: schemas, tensor bytes, mapped files."""

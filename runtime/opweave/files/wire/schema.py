"""Message classes from a table of fields.

Each schema has a descriptor pool of its own, so it cannot clash with MindSpore's or
TorchAir's in one process, and needs no code generated for one protobuf release.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

# An instance of a class that exists only at run time.
Message: TypeAlias = Any

_Field = descriptor_pb2.FieldDescriptorProto


def message_classes(
    package: str,
    messages: Mapping[str, str],
    enums: Mapping[str, Mapping[str, int]] | None = None,
) -> dict[str, Any]:
    """Build proto3 classes from field lists such as "1 name string, 2 dims int64*".

    A type ends in `*` if it repeats, and in `?` if it is in the message's one oneof.
    """
    file = descriptor_pb2.FileDescriptorProto(
        name=f"{package}.proto", package=package, syntax="proto3"
    )
    for name, values in (enums or {}).items():
        enum = file.enum_type.add(name=name)
        for key, value in values.items():
            enum.value.add(name=key, number=value)
    for name, fields in messages.items():
        message = file.message_type.add(name=name)
        for entry in fields.split(","):
            number, field_name, spelled = entry.split()
            field = message.field.add(name=field_name, number=int(number))
            repeats = spelled.endswith("*")
            field.label = _Field.LABEL_REPEATED if repeats else _Field.LABEL_OPTIONAL
            kind = spelled.rstrip("*?")
            if kind in messages:
                field.type, field.type_name = _Field.TYPE_MESSAGE, f".{package}.{kind}"
            elif enums and kind in enums:
                field.type, field.type_name = _Field.TYPE_ENUM, f".{package}.{kind}"
            else:
                field.type = getattr(_Field, f"TYPE_{kind.upper()}")
            if spelled.endswith("?"):
                field.oneof_index = 0
        if "?" in fields:
            message.oneof_decl.add(name="member")
    pool = descriptor_pool.DescriptorPool()
    built = pool.AddSerializedFile(file.SerializeToString()).message_types_by_name
    return {name: message_factory.GetMessageClass(built[name]) for name in messages}

"""Damaged variants of a protobuf file. `OPWEAVE_FUZZ=N` makes N times as many."""

import os
import random

from opweave import OpweaveError

_SCALE = int(os.environ.get("OPWEAVE_FUZZ", "1"))
_NUMBERS = (0, 1, 2, 3, 7, 19, 20, 64, -1, -2, -3, 2**31 - 1)


def variants(data, message_class, count, seed):
    """Cut, flipped and spliced bytes, and sound messages with a field changed."""
    rng = random.Random(seed)
    for _ in range(count * _SCALE):
        at, choice = rng.randrange(len(data)), rng.randrange(8)
        if choice == 0:
            yield data[:at]
        elif choice == 1:
            yield data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :]
        elif choice == 2:
            yield data[:at] + data[rng.randrange(len(data)) :]
        else:
            message = message_class.FromString(data)
            for _ in range(rng.randint(1, 2)):
                _change_a_field(message, rng)
            yield message.SerializeToString()


def survives(work):
    """Whether `work` ended well. It may fail, but only with one of our errors."""
    try:
        work()
    except OpweaveError:
        return False
    return True


def _change_a_field(root, rng):
    messages, places = [root], {}
    for message in messages:
        for field, value in message.ListFields():
            places.setdefault(field, []).append(message)
            if field.message_type:
                messages += value if hasattr(value, "append") else [value]
    if not places:
        return
    # Every field is as likely as another, however many messages have it.
    field = rng.choice(list(places))
    message = rng.choice(places[field])
    value = getattr(message, field.name)
    donor = getattr(rng.choice(places[field]), field.name)
    if not hasattr(value, "append"):
        if field.message_type or rng.random() < 0.2:
            message.ClearField(field.name)
        else:
            setattr(message, field.name, _replacement(field, donor, rng))
        return
    at, choice = rng.randrange(len(value)), rng.randrange(4)
    if choice == 0:
        del value[at]
    elif choice == 1:
        value.append(rng.choice(donor))
    elif field.message_type:
        value[at].MergeFromString(rng.choice(donor).SerializeToString())
    else:
        value[at] = _replacement(field, rng.choice(donor), rng)


def _replacement(field, donor, rng):
    if rng.random() < 0.6:
        return donor
    if isinstance(donor, (str, bytes)):
        return donor[: rng.randrange(len(donor) + 1)]
    huge = (2**40, 2**63 - 1, -(2**63)) if field.type == field.TYPE_INT64 else ()
    return type(donor)(rng.choice(_NUMBERS + huge))

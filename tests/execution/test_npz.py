import random
import zipfile

import numpy as np
import pytest

from opweave import DType
from opweave.errors import FileError
from opweave.files.npz import read_npz, write_npz


@pytest.fixture
def path(tmp_path):
    return tmp_path / "arrays.npz"


def test_round_trip(path):
    arrays = {
        "file": np.array([[1.5, 2], [3, 4]], DType.BFLOAT16.numpy).T,
        "a/b.weight": np.zeros((0, 3), np.int8),
        "scalar": np.array(True),
    }
    write_npz(path, arrays)
    for name, array in read_npz(path).items():
        np.testing.assert_array_equal(array, arrays[name], strict=True)
    assert list(np.load(path)) == list(arrays)


def test_pickles_are_refused(path):
    np.savez(path, np.array([{}]))
    with pytest.raises(FileError, match=r"arr_0.*pickled"):
        read_npz(path)


def test_a_bomb_is_refused(path):
    np.savez_compressed(path, np.zeros(1 << 16))
    with pytest.raises(FileError, match="the limit is 4096"):
        read_npz(path, max_bytes=4096)


def test_a_header_that_lies_is_refused(path):
    header = {"descr": "<f4", "fortran_order": False, "shape": (1 << 40,)}
    with zipfile.ZipFile(path, "w") as archive, archive.open("x.npy", "w") as entry:
        np.lib.format.write_array_header_1_0(entry, header)
    with pytest.raises(FileError, match="not the size of"):
        read_npz(path)


def test_damage_gives_the_right_values_or_one_line(path):
    np.savez_compressed(path, np.arange(9))
    sound, chance = path.read_bytes(), random.Random(0)
    for _ in range(200):
        damaged = bytearray(sound)
        damaged[chance.randrange(len(sound))] ^= 1 << chance.randrange(8)
        path.write_bytes(damaged)
        try:
            assert all(a.tolist() == list(range(9)) for a in read_npz(path).values())
        except FileError as error:
            assert "\n" not in str(error)

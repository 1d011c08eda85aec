import gc
import os

import pytest

# The tests already use every core, and idle BLAS threads spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(50_000)


def pytest_collection_finish():
    """The catalog and the collected tests live to the end, so never scan them."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _private_generator_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPWEAVE_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield

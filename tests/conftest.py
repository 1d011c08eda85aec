import pytest


@pytest.fixture(autouse=True, scope="module")
def _private_generator_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPWEAVE_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield

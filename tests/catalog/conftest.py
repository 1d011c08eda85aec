import numpy as np
import pytest

pytest.register_assert_rewrite("catalog.calls", "catalog.examples")


@pytest.fixture(autouse=True)
def _rewound_draws():
    from catalog.calls import RNG

    RNG.bit_generator.state = np.random.default_rng(0).bit_generator.state

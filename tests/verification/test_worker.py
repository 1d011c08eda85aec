"""The worker's process handling, with jobs that misbehave as MindSpore does."""

import os

import pytest

from opweave.verification.live.worker import MindSporeError, Reply, Worker

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")

JOBS = """
import os, signal, time
print("noise at import")

def litter(value):
    print("noise", flush=True)
    open("dropped.ir", "w").close()
    yield value

def crash():
    yield "export"
    os.kill(os.getpid(), signal.SIGSEGV)

def hang():
    yield time.sleep(60)

def complain():
    raise RuntimeError("No kernel in\\n/some/where/lib.so\\n\\n-----\\n- C++ Call Stack:\\na.cc")
"""


@pytest.fixture
def worker(tmp_path, monkeypatch):
    (tmp_path / "trial_jobs.py").write_text(JOBS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    with Worker("trial_jobs") as worker:
        yield worker


def test_a_crash_loses_only_the_rest_of_its_job(worker):
    assert worker.run("crash", seconds=30) == Reply(["export"], "crashed with SIGSEGV")
    assert worker.run("litter", 3, seconds=30) == Reply([3])


def test_a_hang_is_ended(worker):
    assert worker.run("hang", seconds=1) == Reply([], "no answer within 1 s")


def test_noise_and_litter_stay_out_of_sight(worker, tmp_path, capfd):
    worker.run("litter", 3, seconds=30)
    assert capfd.readouterr() == ("", "")
    assert not (tmp_path / "dropped.ir").exists()


def test_the_cause_is_one_line_without_paths(worker):
    reply = worker.run("complain", seconds=30)
    assert reply.failure == "RuntimeError: No kernel in lib.so"


def test_a_failed_start_is_explained():
    with (
        Worker("no_such_jobs") as worker,
        pytest.raises(MindSporeError, match=r"does not start: .*no_such_jobs"),
    ):
        worker.run("job", seconds=30)

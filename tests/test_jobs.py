import threading

import pytest

from kithway.jobs import BetweenFrames, Threads, pause, run, until


async def count(heard, name, steps):
    for step in range(steps):
        heard.append((name, step))
        await pause()
    return steps


@pytest.mark.parametrize("runner", [Threads(), BetweenFrames()])
def test_a_job_waits_for_another_and_hands_back_its_value_or_its_error(runner):
    go = threading.Event()

    async def first():
        await until(go.is_set)
        return await count([], "first", 3)

    async def second():
        await until(lambda: one.done)
        raise ValueError(one.result())

    one = runner.start(first())
    two = runner.start(second())
    runner.work()
    assert not one.done and not two.done
    go.set()
    runner.wait(two)
    with pytest.raises(ValueError, match="3"):
        two.result()


def test_with_no_time_to_spare_each_job_still_takes_one_step_a_frame():
    runner, heard = BetweenFrames(seconds_a_frame=0), []
    for name in "ab":
        runner.start(count(heard, name, 9))
    assert heard == []
    runner.work()
    runner.work()
    assert heard == [("a", 0), ("b", 0), ("a", 1), ("b", 1)]


@pytest.mark.parametrize("runner", [Threads(), BetweenFrames()])
def test_a_cancelled_job_does_not_wait_for_what_may_never_come(runner):
    async def download():
        await until(lambda: False)

    task = runner.start(download())
    runner.work()
    task.cancel()
    runner.wait(task)
    assert task.done


def test_run_does_a_job_at_once():
    assert run(count([], "a", 4)) == 4

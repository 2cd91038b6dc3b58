import itertools
import signal
import subprocess
import sys
import threading
import warnings

import pytest
import stones

ENDLESS = dict(sets_up_to=38, records=True, players=3)


@pytest.mark.parametrize(
    "call",
    [
        f"stones.sweep(**{ENDLESS})",
        "stones.bill(players=5, simulate=1e14)",
        "stones.solve(type('Game', (), {'start': lambda self: 0,"
        "'moves': lambda self, n, seat: any(_ for _ in iter(int, 1))})())",
    ],
)
def test_ctrl_c_ends_work_that_would_go_on_for_hours(call):
    source = (
        f"import signal, stones\nsignal.signal(signal.SIGALRM, signal.default_int_handler)\nsignal.alarm(1)\n{call}"
    )
    run = subprocess.run([sys.executable, "-c", source], capture_output=True, text=True, timeout=60)
    assert run.stderr.endswith("KeyboardInterrupt\n") and run.returncode == -signal.SIGINT


def test_other_threads_run_and_progress_is_reported():
    class Enough(Exception):
        pass

    started, seen = threading.Event(), []

    def watch(unit, done, total):
        seen.append((unit, total))
        started.set()
        if not other.is_alive():
            raise Enough

    other = threading.Thread(target=lambda: started.wait() and stones.solve(pile=5, max_take=2))
    other.start()
    with pytest.raises(Enough):
        stones.sweep(**ENDLESS, progress=watch)
    assert seen[0] == ("games", 2**38 - 1)


def test_rows_come_without_the_whole_being_worked_out():
    rows = stones.iter_table(max_take=5, players=3, to=10**15)
    assert [row.payoff[0] for row in itertools.islice(rows, 5, 8)] == [-1, 0, 1]
    rows.close()
    assert list(stones.iter_sweep(sets_up_to=12)) == stones.sweep(sets_up_to=12).rows


def test_notes_are_warnings_and_nothing_is_printed(capfd):
    with pytest.warns(stones.Note, match="only its columns") as notes:
        answer = stones.chain([[0.5, 0], [0.5, 1]])
    assert notes[0].filename == __file__
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert "read as" in str(answer)
        stones.chain([[0.5, 0], [0.5, 1]], quiet=True)
    assert capfd.readouterr() == ("", "")


def test_play_asks_for_its_moves(monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", iter(["1", "5", "5"]).__next__)
    assert "Alice wins" in str(stones.play("bottom-dollar"))
    assert "Bob takes 1" in capsys.readouterr().out

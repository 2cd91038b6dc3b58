import json
import pickle
import shlex
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
import stones

PROGRAM = Path(sys.executable).with_name("stones")
WEATHER = [[0.7, 0.2, 0.1], [0.3, 0.4, 0.3], [0.2, 0.45, 0.35]]


def as_json(value):
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_json(item) for item in value]
    is_text = isinstance(value, Fraction) or value == float("inf") or (isinstance(value, int) and value >= 2**53)
    return str(value) if is_text else value


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        (
            dict(pile=[3, 4], takes=range(1, 4), players=4, team=[1, 3]),
            "solve --pile 3,4 --takes 1..3 --players 4 --team 1,3",
        ),
        (dict(pile=10**30, takes={4, 1}, seat_takes={2: [2, 3]}), "solve --pile 1e30 --takes 1,4 --seat-takes 2=2,3"),
        (
            dict(pile=9, max_take=3, players=3, random=[2, 3], payoff=[1, Fraction(1, 3), -0.5]),
            "solve --pile 9 --max-take 3 --players 3 --random 2 --random 3 --payoff 1,1/3,-0.5",
        ),
        (dict(game="pig", set={"goal": 6}, float=True, exact=False), "solve --game pig --set goal=6 --float"),
        (dict(max_take=5, except_=2, from_=3, to=9), "table --max-take 5 --except 2 --from 3 --to 9"),
        (dict(takes="2,4,7", players=3, explain=True), "period --takes 2,4,7 --players 3 --explain"),
        (dict(game="bottom-dollar", against="Alice"), "collude --game bottom-dollar --against Alice"),
        (dict(game="kayles", pile=[1e18, 25]), "grundy --game kayles --pile 1e18,25"),
        (dict(for_={"a": range(1, 4), "b": "a+1..5"}, takes="a,b"), "sweep --for a=1..3 --for b=a+1..5 --takes a,b"),
        (dict(players=3, max_take=range(2, 4), pile=range(5, 9)), "sweep --players 3 --max-take 2..3 --pile 5..8"),
        (dict(players=5, length=True, simulate=100, seed=1), "bill --players 5 --length --simulate 100 --seed 1"),
        (dict(ring=6, forward=Fraction(2, 3)), "walk --ring 6 --forward 2/3"),
    ],
)
def test_the_fields_and_the_words_are_those_of_the_program(keywords, flags):
    words = shlex.split(flags)
    answer = getattr(stones, words[0])(**keywords)
    assert as_json(answer.to_dict()) == json.loads(subprocess.check_output([PROGRAM, *words, "--json"]))
    assert f"{answer}\n" == subprocess.check_output([PROGRAM, *words], text=True)
    assert "<p class=" in answer._repr_html_()


def test_numbers_are_numbers_and_text_stays_text():
    answer = stones.solve(pile=15, max_take=5, players=3, names=["1/2", "<b>", "inf"])
    assert answer.payoff == [1, 0, -1] and type(answer.payoff[0]) is Fraction
    assert answer.rules.names == ["1/2", "<b>", "inf"]
    assert "&lt;b&gt;" in answer._repr_html_()
    assert "best_moves" in dir(answer) and "take" in dir(answer.best_moves[0])
    assert stones.solve(pile=10**9000, max_take=2).rules.piles == [10**9000]
    assert stones.grundy(game="nim", pile=[2**70, 1]).nim_sum == 2**70 + 1
    assert stones.bill(players=10_000, float=True).win[5000] == pytest.approx(Decimal("1.18889224362e-2090"), abs=0)
    assert type(stones.bill(players=3, float=True).turns) is float
    assert type(stones.sweep(players=3, max_take=2, pile=range(5, 9)).rows[0].best[0]) is Fraction
    assert pickle.loads(pickle.dumps(answer)).payoff == answer.payoff


def test_a_chain_or_a_graph_may_be_plain_data():
    assert stones.chain(WEATHER).stationary["1"] == Fraction(51, 110)
    assert stones.chain([[1 / 3, 2 / 3], [0, 1]]).steps == Fraction(3, 2)
    assert stones.chain({"a": {"b, c": "1/4", "d": 0.75}}, target="d").steps_to_target == float("inf")
    assert stones.walk([(1, 2), (2, 3), (3, 1)]).last["2"] == Fraction(1, 2)


def test_numpy_scipy_and_pandas():
    numpy, pandas, sparse = map(pytest.importorskip, ["numpy", "pandas", "scipy.sparse"])
    names = ["sun", "cloud", "rain"]
    for chain in (numpy.array(WEATHER), sparse.csr_matrix(WEATHER), pandas.DataFrame(WEATHER, names, names)):
        assert list(stones.chain(chain).to_pandas().stationary) == [
            Fraction(51, 110),
            Fraction(7, 22),
            Fraction(12, 55),
        ]
    steps = pandas.DataFrame({"from": ["a", "a"], "to": ["a", "b"], "p": [0.5, 0.5], "reward": [-1, 4]})
    assert stones.chain(steps).reward == 3
    frame = stones.table(max_take=numpy.int64(5), players=3, to=7).to_pandas()
    assert list(frame.Alice) == [1, 1, 1, 1, 1, -1, 0] and list(frame.pile) == list(range(1, 8))
    assert stones.bill(players=5).to_pandas().win["Alice"] == Fraction(5, 11)
    assert list(stones.grundy(takes=[1, 2], from_=1, to=3).to_pandas().value.items()) == [(1, 1), (2, 2), (3, 0)]


def test_errors_name_their_setting():
    with pytest.raises(ValueError, match="did you mean --players") as caught:
        stones.solve(pile=3, player=2)
    assert isinstance(caught.value, stones.InputError)
    with pytest.raises(stones.LimitError) as caught:
        stones.solve(pile=[900] * 5, takes="any", players=3)
    assert caught.value.setting == "max-memory"
    with pytest.raises(OSError, match="missing.csv"):
        stones.chain("missing.csv")
    with pytest.raises(stones.InputError, match="True or False"):
        stones.bill(players=3, exact="no")
    with pytest.raises(stones.InputError, match="a chain is"):
        stones.chain(5)


def test_files_are_written_once_and_a_simulation_keeps_its_luck(tmp_path):
    answer = stones.table(max_take=2, to=3, output=tmp_path / "rows.csv")
    assert (tmp_path / "rows.csv").read_text().startswith("pile,Alice")
    (tmp_path / "rows.csv").unlink()
    assert len(answer.rows) == 3 and not list(tmp_path.iterdir())
    assert str(stones.grundy(takes=[1, 2], to=3, format="oeis")) == "0,1,2,0"
    played = stones.bill(players=3, simulate=1000)
    assert f"--seed {played.simulation.seed}" in str(played)

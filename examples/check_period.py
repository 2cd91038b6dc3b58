"""Checks the answer of `stones period --explain --json`, read from standard input, by working it out afresh.

It covers rules in which every turn is alike: any takes, players, payoff list and score, with ties to fewest or most.
"""
import json
import sys
from fractions import Fraction

answer = json.load(sys.stdin)
rules, proof, period = answer["rules"], answer["proof"], answer["period"]
first, second, window = proof["first"], proof["second"], proof["window"]
moves = list(zip(proof["takes"], map(Fraction, proof["scores"] or [0] * len(proof["takes"])), strict=True))
ending = [Fraction(amount) for amount in rules["payoff"]]

table: list[list[Fraction]] = []  # Payoffs round the table, from the player to move.
for pile in range(second + window + period):
    results = [[table[pile - take][-1] + score] + table[pile - take][:-1] for take, score in moves if take <= pile]
    in_tie_order = results[::-1] if rules["ties"] == "most" else results
    table.append(max(in_tie_order, key=lambda result: result[0], default=ending[1:] + ending[:1]))


def gains(piles: range, shift: int) -> set[Fraction]:
    return {late - early for pile in piles for early, late in zip(table[pile], table[pile + shift], strict=False)}


assert window >= max(proof["takes"]) and len(gains(range(first, first + window), second - first)) == 1
assert len(gains(range(answer["preperiod"], second + window), period)) == 1
print(f"The proof holds: period {period} from pile {answer['preperiod']}.")

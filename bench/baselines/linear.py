"""The chains solved as a user of SciPy or SymPy would solve them. Prints one number.

    linear.py scipy-chain FILE.mtx START     the expected steps from START, counted from 1; the last state absorbs
    linear.py scipy-long-run FILE.mtx        the long-run share of the first state; the entries are weights
    linear.py scipy-after FILE.mtx STEPS     the chance of being back at the first state
    linear.py scipy-bill SEATS               the chance that the starter keeps the bill
    linear.py sympy-bill SEATS               the same, with every seat's chance found as a fraction
"""

import sys
from typing import Any


def scipy_chain(file: str, start: str) -> float:
    import numpy
    from scipy import sparse
    from scipy.sparse import linalg

    # In SciPy 1.10, mmread takes several times as long as this.
    sources, targets, chances = numpy.loadtxt(file, skiprows=2, unpack=True)
    steps = sparse.coo_matrix((chances, (sources.astype(int) - 1, targets.astype(int) - 1))).tocsc()
    transient = steps.shape[0] - 1
    system = sparse.eye(transient, format="csc") - steps[:transient, :transient]
    return float(linalg.splu(system).solve(numpy.ones(transient))[int(start) - 1])


def weighted_steps(file: str) -> Any:
    import numpy
    from scipy import sparse

    sources, targets, weights = numpy.loadtxt(file, skiprows=2, unpack=True)
    steps = sparse.csr_matrix((weights, (sources.astype(int) - 1, targets.astype(int) - 1)))
    return sparse.diags(1 / numpy.ravel(steps.sum(axis=1))) @ steps


def scipy_long_run(file: str) -> float:
    from scipy import sparse
    from scipy.sparse import linalg

    steps = weighted_steps(file)
    system = (sparse.eye(steps.shape[0] - 1) - steps[1:, 1:]).T.tocsc()
    return float(1 / (1 + linalg.splu(system).solve(steps[0, 1:].toarray().ravel()).sum()))


def scipy_after(file: str, steps: str) -> float:
    import numpy

    return float(numpy.linalg.matrix_power(weighted_steps(file).toarray(), int(steps))[0, 0])


def scipy_bill(seats: str) -> float:
    import numpy
    from scipy import sparse
    from scipy.sparse import linalg

    size = int(seats)
    system = sparse.diags([3.0, -1, -1, -1, -1], [0, 1, -1, size - 1, 1 - size], shape=(size, size), format="csc")
    kept = numpy.zeros(size)
    kept[0] = 1
    return float(linalg.spsolve(system, kept)[0])


def sympy_bill(seats: str) -> float:
    import sympy

    size = int(seats)
    wins = sympy.symbols(f"win:{size}")
    equations = [3 * wins[seat] - wins[seat - 1] - wins[(seat + 1) % size] - int(seat == 0) for seat in range(size)]
    (solution,) = sympy.linsolve(equations, wins)
    return float(solution[0])


if __name__ == "__main__":
    print(globals()[sys.argv[1].replace("-", "_")](*sys.argv[2:]))

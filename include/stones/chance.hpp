// Games of chance: the bill passed round a table, the last point of a random walk, and any finite Markov chain.
// Each can be solved, exactly or in floating point, and simulated. docs/chance.md works through them.
#pragma once

#include <stones/chance/bill.hpp>
#include <stones/chance/chain.hpp>
#include <stones/chance/long_run.hpp>
#include <stones/chance/walk.hpp>

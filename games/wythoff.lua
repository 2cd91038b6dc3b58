-- Wythoff's game: take from one pile, or equally from both
about = "Wythoff's game: take from either of two piles, or equally from both."
pile = {10, 16}

function start(one, other) return {one, other or one} end

function moves(piles)
  local one, other = piles[1], piles[2]
  for take = 1, math.max(one, other) do
    if take <= one then move({one - take, other}, take .. " from the first") end
    if take <= other then move({one, other - take}, take .. " from the second") end
    if take <= one and take <= other then move({one - take, other - take}, take .. " from both") end
  end
end

function describe(piles) return ("piles of %d and %d"):format(piles[1], piles[2]) end

-- Dudeney's game of 22, with sixteen cards
about = "Dudeney's 22: turn down one of four cards each of 1 to 4, and keep a common total. Making 22 wins, and passing it loses."
goal = 22

local function total(used) return used[1] + 2 * used[2] + 3 * used[3] + 4 * used[4] end

-- The state is how many of each card are turned down.
function start() return {0, 0, 0, 0} end

-- A card that would pass the goal is no move, so whoever has only those has lost.
function moves(used)
  for card = 1, 4 do
    if used[card] < 4 and total(used) + card <= goal then
      used[card] = used[card] + 1
      move(used, card)
      used[card] = used[card] - 1
    end
  end
end

function describe(used) return ("a total of %d, with %d, %d, %d and %d cards down"):format(total(used), table.unpack(used)) end

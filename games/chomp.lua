-- Chomp, on a bar of chocolate with a poisoned corner
about = "Eat a square of the bar, with all above it and to its right. The corner is poisoned: whoever is left with it loses."
rows, columns = 4, 6

-- The state is the length of each row, from the bottom.
function start()
  local bar = {}
  for row = 1, rows do bar[row] = columns end
  return bar
end

function moves(bar)
  for row = 1, rows do
    for column = row == 1 and 2 or 1, bar[row] do
      local rest = {}
      for r = 1, rows do rest[r] = r < row and bar[r] or math.min(bar[r], column - 1) end
      move(rest, ("row %d, column %d"):format(row, column))
    end
  end
end

function describe(bar) return "rows of " .. table.concat(bar, ", ") end

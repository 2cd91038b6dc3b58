-- Kayles: bowl down one pin or two from a row
about = "Kayles: bowl down one pin, or two neighbours, from a row."
pile = 10

-- The state is the lengths of the unbroken rows. Their order does not matter, so they are kept sorted.
function start(...)
  local rows = {...}
  table.sort(rows)
  return rows
end

local function split(rows, at, left, right)
  local after = {}
  for i, pins in ipairs(rows) do
    if i ~= at then after[#after + 1] = pins end
  end
  if left > 0 then after[#after + 1] = left end
  if right > 0 then after[#after + 1] = right end
  table.sort(after)
  return after
end

function moves(rows)
  for at, pins in ipairs(rows) do
    for down = 1, pins == rows[at - 1] and 0 or 2 do
      for left = 0, (pins - down) // 2 do
        local right = pins - down - left
        move(split(rows, at, left, right), ("%d into %d and %d"):format(pins, left, right))
      end
    end
  end
end

function describe(rows) return #rows == 0 and "no pins" or table.concat(rows, " + ") .. " pins" end

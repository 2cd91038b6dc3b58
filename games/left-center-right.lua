-- Left, Center, Right, where the dice decide everything
about = "Left, Center, Right: roll a die for each of your chips, up to three. One face each sends a chip left, right or to the pot. The last with chips wins."
players, chips = 3, 3

function start()
  local held = {}
  for seat = 1, players do held[seat] = chips end
  return held
end

local function choose(n, k) return k == 0 and 1 or choose(n - 1, k - 1) * n // k end

local function holder(held)
  local only
  for seat, count in ipairs(held) do
    if count > 0 and only then return nil end
    if count > 0 then only = seat end
  end
  return only
end

function moves(held, seat)
  if holder(held) then return end
  local dice, on_left, on_right = math.min(held[seat], 3), seat % players + 1, (seat - 2) % players + 1
  for lost = 0, dice do
    for left = 0, lost do
      for right = 0, lost - left do
        local after = table.move(held, 1, players, 1, {})
        after[seat] = after[seat] - lost
        after[on_left] = after[on_left] + left
        after[on_right] = after[on_right] + right
        local ways = choose(dice, lost) * choose(lost, left) * choose(lost - left, right) * 3 ^ (dice - lost)
        chance(ways, after, ("%d left, %d center, %d right"):format(left, lost - left - right, right), {next = on_left})
      end
    end
  end
end

function payoffs(held)
  local paid = {}
  for seat = 1, players do paid[seat] = seat == holder(held) and 1 or 0 end
  return paid
end

function describe(held) return "chips of " .. table.concat(held, ", ") end

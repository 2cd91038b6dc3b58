-- Pig: roll on, or hold and bank your points
about = "Pig: roll a die for as long as you dare, and then hold to bank the sum. A 1 loses it. The first to reach the goal wins."
goal = 100

function start()
  local banked = {}
  for seat = 1, players do banked[seat] = 0 end
  return {banked, 0, true}
end

-- The state is what each seat has banked, the sum of this turn, and whether the die is rolling.
function moves(s, seat)
  local banked, sum, rolling = s[1], s[2], s[3]
  if banked[seat] + sum >= goal then return end
  if rolling then
    chance(1, {banked, 0, true}, 1, {next = seat % players + 1})
    for face = 2, 6 do chance(1, {banked, sum + face, false}, face) end
  else
    move({banked, sum, true}, "roll", {next = seat})
    banked[seat] = banked[seat] + sum
    move({banked, 0, true}, "hold")
  end
end

function payoffs(_, winner)
  local paid = {}
  for seat = 1, players do paid[seat] = seat == winner and 1 or 0 end
  return paid
end

function describe(s) return ("scores of %s, and %d this turn"):format(table.concat(s[1], "-"), s[2]) end

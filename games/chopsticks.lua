-- Chopsticks, the finger game that can go on for ever
about = "Tap a hand of your rival's to add your fingers to it, modulo 5, or share out your own afresh. A hand with none is out."

local function pair(a, b) return a < b and {a, b} or {b, a} end

function start() return {mine = {1, 1}, theirs = {1, 1}} end

function moves(s)
  for own, fingers in ipairs(s.mine) do
    for hand, tapped in ipairs(s.theirs) do
      if fingers > 0 and tapped > 0 and fingers ~= s.mine[own - 1] and tapped ~= s.theirs[hand - 1] then
        move({mine = pair((tapped + fingers) % 5, s.theirs[3 - hand]), theirs = s.mine}, fingers .. " on " .. tapped)
      end
    end
  end
  local all = s.mine[1] + s.mine[2]
  for fewer = 1, all // 2 do
    if fewer ~= s.mine[1] and all - fewer < 5 then
      move({mine = s.theirs, theirs = {fewer, all - fewer}}, ("share %d and %d"):format(fewer, all - fewer))
    end
  end
end

function describe(s) return ("hands of %d and %d, facing %d and %d"):format(s.mine[1], s.mine[2], s.theirs[1], s.theirs[2]) end

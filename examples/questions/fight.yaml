# Too large to solve exactly: scarbook odds fight.yaml --simulate 100000
title: Four heroes against six bandits
characters:
  - { name: Hero, count: 4, wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } }
  - { name: Bandit, count: 6, npc: true, wounds: { PHY: 6, MEN: 6, SPI: 6, AST: 6 } }
fight:
  - { by: party, target: first, chance: 0.6, do: hit, trait: PHY, hp: 2d6 }
  - { by: foes, target: first, chance: 0.4, do: hit, trait: PHY, hp: 1d8 }
ask:
  - { field: winner }
  - { any: party, field: dead }
  - { any: party, field: dying }

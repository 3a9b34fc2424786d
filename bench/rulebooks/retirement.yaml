# The part of `retirement` that its table follows, as data.
name: retired
sheet:
  luck: { type: number, max: 24 }
  trauma: { type: number, max: 1000, start: 0 }
  modifier: { type: number, min: -3, max: 3, start: 0 }
  status: { type: word, options: [active, retired, dead] }
  # 0 once the complications have settled.
  die: { type: number, max: 30, start: 0 }
  desperate: condition
  # From 21 over the modifier no d20 passes. The built-in rulebook's key stops there too.
  score: { type: number, max: 21 + modifier, start: 0 }
settings:
  tie: { type: word, options: [passes, fails] }
readings:
  settled: status = 'retired' and trauma = 0 and die = 0
is:
  dead: status = 'dead'
routines:
  step-down:
    - set: die = if(die = 30, 24, die > 16, die - 4, die > 8, die - 2, die > 3, die - 1, 0)
steps:
  retire:
    takes: { sides: die }
    do:
      - set: modifier = if(luck <= 3, -3, luck <= 5, -2, luck <= 8, -1, luck <= 12, 0, luck <= 15, 1, luck <= 17, 2, 3)
      - set: status = 'retired'
      - set: die = sides
moments:
  sessionEnd:
    do:
      - if: status = 'retired'
        then:
          - if: trauma = 0
            then:
              - run: step-down
            else:
              - test: d20
                atMost: luck
                pass:
                  - set: trauma -= 1
                  - if: trauma = 0
                    then:
                      - run: step-down
                fail:
                  - roll: face = d{die}
                  - if: face >= 3
                    then:
                      - set: score += face
          - if: die > 0
            then:
              - test: d20
                atLeast: score - modifier + if(tie = 'fails', 1, 0)
                fail:
                  - if: desperate
                    then:
                      - set: status = 'dead'
                      - set: score = 0
                    else:
                      - set: desperate = true

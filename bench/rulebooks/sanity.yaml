# A loss of 5 brings a bout, whose three rolls cannot reach the score.
name: sanity
sheet:
  score: { type: meter, max: 99, start: 50 }
  hours: { type: number, start: 0 }
  rounds: { type: number, start: 0 }
  bouts: list
tables:
  madness:
    rows: [amnesia, blindness, violence, paranoia, fixation, fainting, flight, hysteria, phobia, mania]
steps:
  test:
    do:
      - test: d100
        atMost: score
        pass:
          - set: score -= 1
        fail:
          - roll: loss = 1d6
          - set: score -= loss
          - if: loss >= 5
            then:
              - roll: hours = 1d10
              - roll: rounds = 1d10
              - table: bouts += madness

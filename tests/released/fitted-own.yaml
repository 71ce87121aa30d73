description: speakers, with probabilities fitted to speakers.
extends: speakers.yaml
accents:
  1:
    parent: default
    note: Fitted to 18 words.
    rules:
      th: 0.96
      w: 0.77
      a: 0.93
      devoicing: 0.87
  O-Brien:
    parent: default
    note: Fitted to 18 words.
    rules:
      th: 0.04
      w: 0.05
      a: 0.64
      devoicing: 0.24
  Anna Maria:
    parent: default
    note: Fitted to 18 words.
    rules:
      w: 0.41
      a: 0.93
      devoicing: 0.66
  no:
    parent: default
    note: Fitted to 18 words.
    rules:
      th: 0.81
      w: 0.77
      a: 0.64
      devoicing: 0.66

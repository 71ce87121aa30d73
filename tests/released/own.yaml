phones: inventory.yaml
spelling: spelling.yaml
metric: metric.yaml
lexicon: own.tsv
rules:
  bath: "BATH -> e / [+grave] _"
  as-written: "u<o> -> o"
  devoicing: {rewrite: "[-sonorant] -> [-voice] / _ #", optional: true}
  hard: {versions: {stop: "x -> k", lost: "x -> ∅"}}
accents:
  near: {rules: {bath: on, devoicing: on, hard: stop 0.6}}
  far: {parent: near, rules: {as-written: on, hard: lost}, words: {saad: s ˈa t}}

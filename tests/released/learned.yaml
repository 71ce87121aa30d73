# learned 8 rules (minimum score 2, minimum accuracy 0.5)
# training: 79.2% of 72 right (19.4% with no rules); phones 94.0% (67.9%)
# held out: 0.0% of 4 right (0.0% with no rules); phones 66.7% (66.7%)
description: Learned from 72 transcriptions.
phones: "b d dʒ k l m n s t tʃ w z ð ŋ ə ɚ ɡ ɹ i æ ɑ ɔ ɛ ɪ ʌ θ p v ɐ"
open: true
rules:
  substitution-1:
    rewrite: "θ -> s"
    note: Score 9.5, accuracy 1.00, as in think, three.
    examples:
      "θ ˈɪ ŋ k": "s ˈɪ ŋ k"
      "θ ɹ ˈi": "s ɹ ˈi"
  substitution-2:
    rewrite: "æ -> ɛ"
    note: Score 6, accuracy 0.92, as in bag, bad.
    examples:
      "b ˈæ ɡ": "b ˈɛ ɡ"
      "b ˈæ d": "b ˈɛ d"
  substitution-3:
    rewrite: "d -> t / V _"
    note: Score 7.2, accuracy 0.88, as in method, bad.
    examples:
      "m ˈɛ s ə d": "m ˈɛ s ə t"
      "b ˈɛ d": "b ˈɛ t"
  substitution-4:
    rewrite: "ɚ -> ɐ"
    note: Score 3.6, accuracy 0.88, as in water, weather.
    examples:
      "w ˈɔ t ɚ": "w ˈɔ t ɐ"
      "w ˈɛ ð ɚ": "w ˈɛ ð ɐ"
  substitution-5:
    rewrite: "ɡ -> k"
    note: Score 3.6, accuracy 0.88, as in bag, dog.
    examples:
      "b ˈɛ ɡ": "b ˈɛ k"
      "d ˈɔ ɡ": "d ˈɔ k"
  substitution-6:
    rewrite: "w -> v"
    note: Score 7.2, accuracy 0.80, as in wet, west.
    examples:
      "w ˈɛ t": "v ˈɛ t"
      "w ˈɛ s t": "v ˈɛ s t"
  substitution-7:
    rewrite: "ð -> d"
    note: Score 2.4, accuracy 0.75, as in weather, this.
    examples:
      "v ˈɛ ð ɐ": "v ˈɛ d ɐ"
      "ð ˈɪ s": "d ˈɪ s"
  substitution-8:
    rewrite: "b -> p / _ #"
    note: Score 2.4, accuracy 0.75, as in job, zorb.
    examples:
      "dʒ ˈɑ b": "dʒ ˈɑ p"
      "z ˈɔ ɹ b": "z ˈɔ ɹ p"

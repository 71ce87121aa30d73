import re

import pytest

import fstcompile
from fstcompile.phonesets.phone_sets import load_phone_set
from tests.tools.programs import blocks, run, sample

SPEAK = """
(define (speak word)
  (let ((said (utt.synth (eval (list 'Utterance 'Words (list word))))))
    (format t "said %s %d" word (cadr (assoc 'num_samples (wave.info (utt.wave said)))))
    (mapcar (lambda (syllable) (mapcar (lambda (phone) (format t " %s" phone)) (car syllable)))
            (car (cddr (lex.lookup word 'n))))
    (format t "\\n")))
"""


@pytest.mark.parametrize(("voice", "count"), [("kal_diphone", 1000), ("cmu_us_slt_arctic_hts", 0)])
def test_festival_speaks_every_phone_and_stress_in_each_words_best_form(write, tmp_path, voice, count):
    words = [*sample(count), "photograph", "hmm"]
    fstcompile.export_grammar("de-en", "festival", tmp_path / "accent.scm", words=words, accents=["0", "3"])
    best = dict(re.findall(r'^\("(.*)" nil \((.*)\)\)$', (tmp_path / "accent.scm").read_text(), re.MULTILINE))
    spoken = {phone for form in best.values() for phone in form.split()}
    assert set(load_phone_set("festival").names.values()) - spoken <= {"ah0", "ax1"}  # CMUdict has neither
    (loading,) = blocks("export.md", "scheme")
    calls = "".join(f'(speak "{word}")\n' for word in best)
    printed = run(
        "festival", "-b", write("check.scm", loading.replace("kal_diphone", voice) + SPEAK + calls), cwd=tmp_path
    )
    said = [line.split()[1:] for line in printed.splitlines() if line.startswith("said ")]
    assert {word: " ".join(phones) for word, _, *phones in said} == {w: re.sub(r"\d", "", f) for w, f in best.items()}
    assert min(int(samples) for _, samples, *_ in said) > 1000

import re
from pathlib import Path

HEARD = """speaker\tword\tobserved\tcanonical\tphone_scores
ann\tthin\ts ˈɪ n\tθ ˈɪ n\t0.20 0.90 1.00
ann\tmyth\tm ɪ θ\tm ɪ θ\t1.00 1.00 0.80
bo\tthin\tθ ˈɪ n\tθ ˈɪ n\t
"""


def test_a_sheet_has_each_phones_mean_score_the_lowest_first(fstc, grammar, write, tmp_path):
    fstc("diagnose", grammar, write("heard.tsv", HEARD), "--html", tmp_path / "sheet.html")
    _, ann, bo = Path(tmp_path / "sheet.html").read_text().split('<section class="sheet"')
    assert re.findall(r">(\w)</span> <b>(\d+)", ann) == [("θ", "50"), ("ɪ", "95"), ("n", "100"), ("m", "100")]
    assert "2 times, weakest in “thin”" in ann
    assert "Your score" not in bo


def test_scores_must_match_the_canonical_phones(fstc, grammar, write, tmp_path):
    heard = write("heard.tsv", HEARD.replace(" 0.80", ""))
    result = fstc("diagnose", grammar, heard, "--html", tmp_path / "sheet.html", code=1)
    assert "heard.tsv:3: phone_scores needs a number from 0 to 1 for each canonical phone" in result.stderr

"""The studio in Chromium, used as a listener and as a writer would."""

import os
import re
import zipfile

import pytest

import fstcompile
from tests.studio.conftest import running
from tests.studio.test_server import ENDLESS

pytestmark = pytest.mark.extras

GRAMMAR = """phones: english
lexicon: words.tsv
rules:
  th: "θ -> s"
  final: "d -> t / _ #"
accents:
  heavy:
    rules: {th: on, final: on}
    examples: {thin: s ˈɪ n, bed: b ˈɛ t, den: d ˈɛ n}
"""
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
FILES = {
    "g.yaml": GRAMMAR,
    "words.tsv": "thin\tθ ˈɪ n\nbed\tb ˈɛ d\nden\td ˈɛ n\n",
    "heard.tsv": "word\tobserved\nthin\tf ˈɪ n\nbed\tb ˈɛ t\n",
}


@pytest.fixture(scope="module")
def expect():
    from playwright.sync_api import expect

    return expect


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio") / "work"
    folder.mkdir()
    (folder.parent / "secret.yaml").write_text("zugzwang: [")
    with running(folder, "--time-limit", "4", "--voice", "en_US-ljspeech-medium") as process:
        process.folder = folder
        yield process
    assert (process.returncode, process.errors) == (0, "")


@pytest.fixture
def page(studio, visit, expect):
    """With g.yaml open. Whatever the test does, the folder must hold no other files afterwards."""
    for name, text in FILES.items():
        (studio.folder / name).write_text(text, encoding="utf-8")
    page = visit(studio.address + "#write")
    expect(page.locator("#file-name")).to_have_text("my-accent.yaml")
    choose(page, "g.yaml")
    expect(cell(page, "thin")).to_have_text("s ˈɪ n")
    yield page
    assert sorted(os.listdir(studio.folder)) == sorted(FILES)


def choose(page, name):
    page.keyboard.press("Control+o")
    page.locator("#open .card", has=page.get_by_text(name, exact=True)).last.click()


def cell(page, word):
    return page.locator(f'#word-table tr[data-text="{word}"] td span.ipa').last


def write(page, text, label="Grammar"):
    page.get_by_role("textbox", name=label).focus()
    page.keyboard.press("Control+a")
    page.evaluate(PASTE, text)


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"Tab does not reach {selector}")


def test_a_listener_compares_plays_and_asks_by_keyboard_alone(studio, visit, expect):
    page = visit(studio.address)
    tab_to(page, "#sentence")
    page.keyboard.press("Control+a")
    page.keyboard.type("a thick book")
    german = page.locator(".row", has_text="German, level 2")
    expect(german.locator(".ipa")).to_have_text(
        fstcompile.load("de-en").pronounce("a thick book", 2)[0].phones.split(" # ")
    )
    expect(german.locator('mark[title="was θ"]')).to_have_text("s")

    tab_to(page, '[aria-label="Play German, level 2"]')
    with page.expect_response("**/api/sound") as sound:
        page.keyboard.press("Enter")
    assert len(sound.value.json()["starts"]) == 3
    german.locator(".word.said").first.wait_for()  # the browser plays it, and its clock runs

    tab_to(page, ".word")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#drawer .turns").first).to_contain_text("voiceless-th")
    assert page.locator("#drawer .variant").count() > 2
    page.keyboard.press("Escape")
    expect(german.locator('[data-word="thick"]')).to_be_focused()

    tab_to(page, "#tree-filter")
    page.keyboard.type("london")
    page.keyboard.press("ArrowDown")
    while not page.evaluate("document.activeElement.value === 'london'"):
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    expect(page.locator(".row").last.locator(".ipa").nth(1)).to_have_text("f ˈɪ k")
    page.reload()
    page.locator(".row").last.get_by_role("button", name="london", exact=True).click()
    expect(page.locator("#drawer .turns b")).to_have_text(["british", "england", "southern-england", "london"])


def test_results_follow_an_edit(page, expect):
    write(page, GRAMMAR.replace("θ -> s", "θ -> f"))
    expect(page.locator("#word-table .edited")).to_have_count(1)
    expect(page.locator("#word-table .edited td .ipa")).to_have_text(["s ˈɪ n", "f ˈɪ n"])
    expect(page.locator(".problem.warning")).to_contain_text("'thin' gives 'f ˈɪ n', not 's ˈɪ n'")
    page.get_by_role("tab", name="Checks").click()
    expect(page.locator("#checks")).to_contain_text("1 of 3 examples fails")
    page.get_by_role("tab", name="Rules").click()
    expect(page.locator('[data-rule="final"] .fired')).to_have_text("1")
    page.click('[data-rule="final"]')
    page.select_option("#drawer-word", "den")
    expect(page.locator(".reason")).to_contain_text("the right context does not hold")
    page.keyboard.press("Escape")

    page.get_by_role("tab", name="Speakers").click()
    page.select_option("#heard", "heard.tsv")
    expect(page.locator("#distances .pill.good").first).to_contain_text("nearer")
    other = {"name": "other.csv", "mimeType": "text/csv", "buffer": "word,observed\nthin,s ˈɪ n\nbed,%".encode()}
    page.set_input_files("#heard-file", other)
    expect(page.locator("#distances .pill.bad").first).to_contain_text("farther")
    expect(page.locator("#distances")).to_contain_text("1 row left out")


def test_an_error_is_at_its_place_and_the_last_result_stays_even_after_a_reload(page, expect):
    write(page, GRAMMAR.replace("_ #", "_ [+vocie]"))
    for _ in range(2):
        expect(page.locator("#state")).to_contain_text("Line 5, column 24: rule final: unknown feature 'vocie'")
        expect(page.locator(".culprit")).to_have_text("vocie")
        expect(cell(page, "bed")).to_be_visible()
        expect(page.locator("#file-state")).to_have_text("Unsaved")
        page.reload()
    write(page, GRAMMAR.replace("d -> t", "d -> ∅"))
    expect(cell(page, "bed")).to_have_text("b ˈɛ")
    expect(page.locator(".problem.error")).to_have_count(0)


def test_an_endless_grammar_is_stopped_and_the_page_lives_on(page, expect):
    write(page, ENDLESS)
    expect(page.locator("#state")).to_contain_text("Stopped after 4 s")
    expect(page.locator("#stale")).to_contain_text("--time-limit. This is the last good result")
    expect(cell(page, "thin")).to_have_text("s ˈɪ n")
    write(page, GRAMMAR.replace("θ -> s", "θ -> t"))
    expect(cell(page, "thin")).to_have_text("t ˈɪ n")


def test_ipa_is_typed_by_code_by_name_and_from_a_table(page, expect):
    write(page, "rules:\n  r: ")
    page.keyboard.type("\\T -> \\uvular-trill")
    page.get_by_role("option", name="uvular trill").click()
    page.keyboard.type(" ")
    page.keyboard.press("Control+i")
    page.keyboard.type("velar nasal")
    page.keyboard.press("Enter")
    expect(page.locator("#editor .cm-line").last).to_have_text("  r: θ -> ʀ ŋ")


def test_saving_never_replaces_a_file_that_changed(page, studio, expect):
    path, mine = studio.folder / "g.yaml", GRAMMAR + "# mine\n"
    write(page, mine)
    page.keyboard.press("Control+s")
    expect(page.locator("#file-state")).to_have_text("Saved")
    assert path.read_text() == mine
    write(page, mine + "# more\n")
    path.write_text(theirs := GRAMMAR + "# theirs\n")
    page.keyboard.press("Control+s")
    page.get_by_role("button", name="Save mine as").click()
    page.keyboard.press("Enter")
    expect(page.locator("#save-error")).to_contain_text("has changed on disk")
    page.fill("#save-name", "../out")
    page.keyboard.press("Enter")
    expect(page.locator("#save-error")).to_contain_text("is not a file in")
    page.fill("#save-name", "copy")
    page.keyboard.press("Enter")
    expect(page.locator("#file-name")).to_have_text("copy.yaml")
    assert (path.read_text(), (studio.folder / "copy.yaml").read_text()) == (theirs, mine + "# more\n")
    (studio.folder / "copy.yaml").unlink()


def test_unsaved_work_outlasts_opening_the_gallery_and_closing_the_tab(page, studio, visit, expect):
    write(page, GRAMMAR.replace("θ -> s", "θ -> f"))
    choose(page, "latin-stress")
    expect(cell(page, "/dominus/")).to_have_text("d ˈo m i n u s")
    page.close()
    page = visit(studio.address + "#write")
    expect(page.locator("#file-name")).to_have_text("my-latin-stress.yaml")
    choose(page, "g.yaml")
    expect(cell(page, "thin")).to_have_text("f ˈɪ n")


def test_an_export_is_downloaded(page):
    page.get_by_role("button", name="Export").click()
    page.check("[value=kaldi]")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.suggested_filename == "g.kaldi.zip"
    assert re.search(r"thin\ss ˈɪ n", zipfile.ZipFile(download.value.path()).read("lexicon.txt").decode())


def test_text_stays_text_and_other_files_stay_unread(page, expect):
    markup = "<img src=x onerror=alert(1)></tr>"
    write(page, f'rules:\n  "{markup}": {{rewrite: θ -> s, note: "{markup}", examples: {{θ: "{markup}"}}}}')
    page.get_by_role("button", name="Word list").click()
    write(page, f"{markup}\nθ a", "Word list")
    expect(page.locator("#word-table tbody th").first).to_have_text(markup)
    cell(page, "θ a").click()
    page.select_option("#why-rule", markup)
    expect(page.locator(".why p.small")).to_contain_text(markup)
    for part in ("#rules", "#checks", "#editor .problem"):
        expect(page.locator(part)).to_contain_text(markup)
    assert page.locator("img").count() == 1  # the logo
    write(page, "extends: ../secret.yaml")
    expect(page.locator("#state")).to_contain_text(
        "Line 1, column 1: ../secret.yaml is not a file in the working folder"
    )
    assert "zugzwang" not in page.content()


def test_it_fits_a_phone_in_both_themes(page, expect):
    page.set_viewport_size({"width": 390, "height": 780})
    colours = set()
    for view in ("Listen", "Write"):
        page.get_by_role("link", name=view).click()
        page.click("#theme")
        colours.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert len(colours) == 2
    expect(page.locator("#save")).to_be_in_viewport(ratio=1)
    expect(cell(page, "thin")).to_be_in_viewport(ratio=1)


def test_without_the_voice_extra_it_says_how_to_get_sound(write, tmp_path, visit, expect):
    write("hidden/onnxruntime.py", "raise ImportError")
    for name, text in FILES.items():
        write(f"work/{name}", text)
    path = os.pathsep.join(filter(None, [str(tmp_path / "hidden"), os.environ.get("PYTHONPATH")]))
    with running(tmp_path / "work", "g.yaml", env=os.environ | {"PYTHONPATH": path}) as studio:
        page = visit(studio.address)
        expect(cell(page, "thin")).to_have_text("s ˈɪ n")
        page.get_by_role("link", name="Listen").click()
        page.fill("#sentence", "bed")
        expect(page.locator(".row .ipa")).to_have_text(["b ˈɛ t"])
        page.get_by_role("button", name="Play Yours: heavy").click()
        expect(page.locator("#no-sound")).to_contain_text('pip install ".[voice]"')
    page.fill("#sentence", "den")
    expect(page.locator("#offline")).to_be_visible()

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_manual_plays_a_whole_game_in_ten_lines(capsys):
    manual = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    example, *_ = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    exec(example, {})
    assert len(example.splitlines()) <= 10
    assert re.search(r"home\d\nThe winner is [ac]\n$", capsys.readouterr().out)


def test_every_link_and_picture_in_the_manual_exists():
    links = [
        page.parent / target
        for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
        for target in re.findall(r'(?:\]\(|src=")([\w./-]+)[#)"]', page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not (link.exists() or link.name == "releases")] == []

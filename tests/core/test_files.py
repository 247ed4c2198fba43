import pytest

from aggie import InvalidInputError
from aggie.core.files import decoded, read_bytes
from tests.released import FOLDER

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
MARKS = ["", "\ufeff"]
WESTERN_NAMES = ["Ann", "Zoë", "é", "À", "Zoë’s rules", "Éloïse & François", "½ €5 – “x”", "«Règles»"]  # noqa: RUF001
OTHER_NAMES = ["🎲", "Zoë 🎲", "👨‍👩‍👧‍👦", "李明", "Иван", "مريم", "דנה", "Nguyễn"]
RECORD = (FOLDER / "1" / "marbles.jsonl").read_text("utf-8")
RULE_FILE = (FOLDER / "1" / "rules.toml").read_text("utf-8")


def files_naming(name):
    """Of odd and even lengths, since only an even one could be mistaken for UTF-16."""
    texts = [
        f'game="temple"\ntitle="{name}"',
        f'# {name}\ngame = "marbles"\nplayers = 2\n',
        RULE_FILE.replace("Zoë", name),
        RECORD.replace("Zoë", name),
    ]
    return [text + ending for text in texts for ending in ("", "\n")]


@pytest.mark.parametrize("mark", MARKS, ids=["unmarked", "marked"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_exactly(encoding, mark):
    for name in WESTERN_NAMES + OTHER_NAMES:
        for text in files_naming(name):
            assert decoded((mark + text).encode(encoding)) == text


@pytest.mark.parametrize("name", ["Aggie™", "€", "¡Olé!", "¿Qué?", "a\u00adb", "🇫🇷"])
def test_what_aggie_writes_is_never_mistaken_for_another_encoding(name):
    for text in files_naming(name):
        assert decoded(text.encode()) == text


@pytest.mark.parametrize("name", WESTERN_NAMES)
def test_windows_1252_is_read_exactly(name):
    for text in files_naming(name):
        assert decoded(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_an_empty_file_is_empty_text(encoding):
    assert decoded("".encode(encoding)) == ""


def test_a_comment_that_names_the_wrong_encoding_is_ignored():
    text = '# coding: cp1252\ngame = "marbles"\ntitle = "Zoë"\n'
    assert decoded(text.encode()) == text


def test_every_line_ending_becomes_a_line_feed():
    assert decoded(b'game = "temple"\r\nplayers = 2\rlevels = 2\n\x1a') == (
        'game = "temple"\nplayers = 2\nlevels = 2\n'
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
def test_a_large_record_is_read_to_its_last_letter(encoding):
    text = RECORD.replace("Zoë", "Ann") * 1000 + '{"name": "Zoë"}\n'
    data = text.encode(encoding)
    is_exact = decoded(data) == text
    assert is_exact


@pytest.mark.parametrize("data", [b"{\\rtf1 game}", b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF-1.7"])
def test_a_formatted_document_is_refused(data):
    with pytest.raises(InvalidInputError, match="Save it as plain text"):
        decoded(data)


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        ("für Müller", "cp850"),
        ("très", "mac_roman"),
        ("Šťastný", "cp1250"),
        ("a\xadb", "cp1252"),
    ],
)
def test_a_comment_in_an_old_code_page_does_not_spoil_the_rules(comment, encoding):
    for ending in ("", "\n"):
        assert decoded(f'game = "marbles"\n# {comment}{ending}'.encode(encoding)).startswith(
            'game = "marbles"\n# '
        )


def test_what_no_encoding_reads_is_refused_with_the_remedy():
    with pytest.raises(InvalidInputError, match="Save it as UTF-8") as caught:
        decoded(b"\x81\x8d\x8f")
    assert caught.value.code == "not_text"


def test_a_file_is_read_up_to_its_limit(tmp_path):
    file = tmp_path / "rules.toml"
    file.write_bytes(b"1234")
    assert read_bytes(file, 4) == b"1234"
    with pytest.raises(InvalidInputError, match="larger than the limit of 3 bytes"):
        read_bytes(file, 3)

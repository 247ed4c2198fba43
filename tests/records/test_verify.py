import json
import random

import pytest

from aggie import InvalidInputError
from aggie.core.files import decoded
from aggie.records.files import to_text
from aggie.records.hashing import sealed
from aggie.records.verify import verify
from tests.serving import QUICK_TEMPLE, run_aggie


def lines_of(record):
    return [json.loads(line) for line in record.splitlines()]


def resealed(lines):
    """What a careful forger would hand in: every running hash made right again."""
    forged = []
    for line in lines:
        forged.append(sealed(forged[-1]["hash"] if forged else "", line))
    return forged


def changed(record, kind, **fields):
    lines = lines_of(record)
    index = max(index for index, line in enumerate(lines) if line.get("kind") == kind)
    lines[index].update({name: change(lines[index][name]) for name, change in fields.items()})
    return lines, index + 1


def test_a_finished_game_verifies(finished_record, tmp_path):
    (tmp_path / "game.jsonl").write_text(finished_record, encoding="utf-8")
    result = run_aggie("verify", tmp_path / "game.jsonl")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Every roll" in result.stdout


def test_a_temple_game_verifies(server):
    table = server.table("temple", QUICK_TEMPLE)
    table.finish()
    assert verify(table.record()).dice_checked


@pytest.mark.parametrize("forge", [list, resealed])
@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("roll", {"roll": lambda roll: [roll[0] % 6 + 1]}, "the committed dice give"),
        ("play", {"play": lambda _: "a0-home9"}, "not a legal play"),
        ("end", {"secret": lambda _: "0" * 64}, "dice secret"),
        ("end", {"winners": lambda _: []}, "The winners are"),
    ],
)
def test_a_change_fails_and_the_line_is_named(finished_record, tmp_path, forge, kind, fields, cause):
    lines, number = changed(finished_record, kind, **fields)
    (tmp_path / "game.jsonl").write_text(to_text(forge(lines)), encoding="utf-8")
    result = run_aggie("verify", tmp_path / "game.jsonl")
    assert result.returncode == 1
    assert result.stderr.startswith(f"aggie: Line {number}: ")
    assert cause in result.stderr


def test_a_swap_for_another_legal_play_is_caught_by_the_running_hash(server):
    table = server.scripted()
    table.script("6 base-a0, 6 a0-a6")
    with pytest.raises(InvalidInputError, match="Line 6: The line has been changed"):
        verify(table.record().replace("a0-a6", "a0-centre"))


def test_a_changed_name_is_caught(finished_record):
    with pytest.raises(InvalidInputError, match="Line 1: The line has been changed"):
        verify(finished_record.replace("Zoë", "Max"))


def test_a_game_in_progress_is_sound_but_its_dice_are_not_checked(finished_record):
    verdict = verify(to_text(lines_of(finished_record)[:6]))
    assert (verdict.plays, verdict.dice_checked) == (2, False)


def test_typed_dice_are_said_to_be_unchecked(server, tmp_path):
    table = server.scripted()
    table.script("6 base-a0")
    (tmp_path / "game.jsonl").write_text(table.record(), encoding="utf-8")
    assert "no commitment" in run_aggie("verify", tmp_path / "game.jsonl").stdout


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: "Dear diary", "not a line of an Aggie game record"),
        (lambda text: '{"a": 1}', "not an Aggie game record"),
        (lambda text: text[:-20], "cut short"),
        (lambda text: to_text(lines_of(text)[:-1]), "cut short"),
        (lambda text: to_text(lines_of(text)[:3] + lines_of(text)[4:]), "Line 4: Entry 3 should be here"),
        (lambda text: text.replace('"format_version": 1', '"format_version": 2'), "newer Aggie"),
    ],
)
def test_damage_is_named(finished_record, damage, cause):
    with pytest.raises(InvalidInputError, match=cause):
        verify(damage(finished_record))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r", " \n\n"])
def test_a_record_reads_however_it_was_saved(finished_record, encoding, ending):
    saved = finished_record.replace("\n", ending).encode(encoding)
    assert verify(decoded(saved)) == verify(finished_record)


def test_no_field_of_any_type_crashes_the_reader(finished_record):
    chance = random.Random(1)
    for _ in range(600):
        lines = lines_of(finished_record)
        line = chance.choice([*lines[:4], lines[-1]])
        name = chance.choice([name for name in line if name != "hash"])
        line[name] = chance.choice([0, -1, 1.5, "x", [[]], [{"a": 1}], {"a": []}, {"a": 1, "c": 2}])
        with pytest.raises(InvalidInputError, match="Line "):
            verify(to_text(lines))


def test_a_missing_file_gets_a_plain_message(tmp_path):
    result = run_aggie("verify", tmp_path / "none")
    assert result.returncode == 1
    assert result.stderr.startswith("aggie: Cannot read")

"""The page carries a few files of @noble/hashes. To update them, copy them from node_modules."""

from aggie.server.page import WEB
from aggie.site_builder import licences
from tests.page.node import installed

CARRIED = WEB / "vendor/noble-hashes"


def test_the_files_are_those_of_the_pinned_package():
    package = installed("@noble/hashes")
    assert [
        file.name for file in CARRIED.iterdir() if file.read_bytes() != (package / file.name).read_bytes()
    ] == []


def test_a_site_gives_their_licence_and_aggies_once_each():
    text = licences.of_aggie()
    assert (CARRIED / "LICENSE").read_text(encoding="utf-8") in text
    assert text.count("Permission is hereby granted") == 2

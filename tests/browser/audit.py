"""What a person could not read or press, at several sizes of screen and text."""

from pathlib import Path

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
# Painting is most of an audit's time. Everything still takes up its room, and covers whatever it would.
UNPAINTED = "body, dialog, ::backdrop { opacity: 0 } body { background: none; box-shadow: none }"
SCREENS = [(320, 568), (390, 844), (740, 360), (820, 1180), (1366, 768)]
EVERY_SIZE = [(*screen, text) for screen in SCREENS for text in ("200%", "100%")]
TIGHT_SIZES = [(320, 568, "200%"), (390, 720, "200%")]


def faults_at(device, sizes, next_thing=None):
    """By size. `next_thing` selects what must be in view."""
    faults = {}
    width = device.page.viewport_size["width"]
    # Resizing is slow, so the size that the screen has already comes first.
    for size in sorted(sizes, key=lambda size: size[0] != width):
        device.resize(*size)
        if found := device.page.evaluate(LAYOUT_FAULTS, next_thing):
            faults[size] = found
    return faults

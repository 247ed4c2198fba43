"""The optional voice, on a device whose speech is a stand-in."""

from playwright.sync_api import expect

SPEECH = """
window.SpeechSynthesisUtterance = class extends EventTarget {
  constructor(text) { super(); this.text = text; }
};
const speech = {
  voices: [], heard: [], line: null,
  get speaking() { return !!this.line; },
  getVoices() { return this.voices; },
  speak(line) { if (line.text.trim()) this.heard.push(`${(this.line = line).voice.name}: ${line.text}`); },
  cancel() { this.finish("error"); },
  finish(how = "end") { const { line } = this; this.line = null; line?.dispatchEvent(new Event(how)); },
};
Object.defineProperty(window, "speechSynthesis", { value: speech });
"""
LIST_VOICES = "(voices) => { speechSynthesis.voices = voices; speechSynthesis.onvoiceschanged(); }"
SPEAK = """async (lines) => {
  const { speak } = await import("/static/js/table/voice.js");
  for (const line of lines) speak(line, { isUrgent: line.endsWith("!") });
}"""
HEAR = """() => {
  while (speechSynthesis.speaking) speechSynthesis.finish();
  return speechSynthesis.heard.splice(0);
}"""
UNSUITABLE = [
    {"name": "Cloud", "lang": "en-US", "localService": False, "default": True},
    {"name": "Amélie", "lang": "fr-CA", "localService": True},
]
DANIEL = {"name": "Daniel", "lang": "en_GB", "localService": True}


def in_the_settings(screen, voices):
    device = screen()
    device.page.add_init_script(SPEECH)
    device.page.goto("/")
    device.press("screen")
    device.page.evaluate(LIST_VOICES, voices)
    return device


def heard(device, *lines):
    device.page.evaluate(SPEAK, list(lines))
    return [line.removeprefix("Daniel: ") for line in device.page.evaluate(HEAR)]


def test_no_voice_is_offered_that_is_remote_or_in_another_language(screen):
    device = in_the_settings(screen, UNSUITABLE)
    expect(device.control("sound")).to_be_visible()
    expect(device.control("voice")).to_be_hidden()


def test_the_voice_is_off_until_wanted_and_never_falls_behind(screen):
    device = in_the_settings(screen, [*UNSUITABLE, DANIEL])
    assert heard(device, "One") == []
    device.press("voice")
    assert heard(device) == ["Say aloud whose turn it is and what happens"]
    assert heard(device, "One", "Two", "Three") == ["One", "Three"]
    assert heard(device, "One", "Two", "Three", "You!") == ["One", "Three", "You!"]
    assert heard(device, "One", "You!", "Two") == ["One", "Two"]
    device.page.evaluate(SPEAK, ["One", "Two"])
    device.press("voice")
    assert heard(device, "Three") == ["One"]

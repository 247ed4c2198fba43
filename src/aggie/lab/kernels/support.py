"""How a kernel declares the rules that it can play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from aggie.core.errors import InvalidInputError
from aggie.core.options import Value
from aggie.core.reading import quote
from aggie.core.rules import Rules, answer_json

EITHER = (False, True)


@dataclass(frozen=True)
class Support:
    """The values that a kernel plays, for each option that it knows. For a set, they are its members.

    Any other option must have its default, which is how the game was played before that option was added.
    """

    game: str
    values: Mapping[str, Sequence[Value]]

    def lacks(self, rules: Rules) -> str | None:
        """The first thing in these rules that the kernel cannot play."""
        if rules.game != self.game:
            return f"the game {rules.game}"
        chosen = vars(rules)
        for name, option in rules.options.items():
            answer = chosen[name]
            if name in self.values:
                members = answer if isinstance(answer, tuple) else (answer,)
                is_played = all(member in self.values[name] for member in members)
            else:
                is_played = answer == option.default_given(chosen)
            if not is_played:
                return f"{name}={quote(answer_json(answer))}"
        return None


def no_kernel(lacking: str) -> InvalidInputError:
    return InvalidInputError("no_kernel", f"This needs a kernel, and there is none for {lacking}.")

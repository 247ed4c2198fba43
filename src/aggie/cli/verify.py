"""`aggie verify`: check a game record."""

from aggie.cli.arguments import Record, record_text
from aggie.records import verify as checking


def verify(record: Record) -> None:
    """Check that a record is unchanged, its plays legal and its dice as committed."""
    verdict = checking.verify(record_text(record))
    state = verdict.state
    print(f"The record is sound, and every play is legal ({verdict.plays} in all).")
    if verdict.dice_checked:
        print(f"Every roll ({state.drawn} in all) is the one fixed by the commitment {state.commitment}.")
    elif state.commitment and state.ended:
        print(f"Rolls that are the ones fixed by the commitment {state.commitment}: {state.rolls_checked}.")
        unchecked = state.drawn - state.rolls_checked
        print(f"The game was moved. Rolls that were made elsewhere, and so NOT checked: {unchecked}.")
    elif state.commitment:
        print("The dice were NOT checked: the record stops before the end, where their secret is revealed.")
    else:
        print("The dice were NOT checked: the players typed in their own, so there is no commitment.")
    print(f"The last hash is {state.hash}.")

"""The field names in real answers."""


def add_fields(tree, value):
    """The items of a list share one branch, as do all the answers that are added to one tree."""
    if isinstance(value, dict):
        for name, inner in value.items():
            add_fields(tree.setdefault(name, {}), inner)
    elif isinstance(value, list):
        for item in value:
            add_fields(tree.setdefault("[]", {}), item)
    return tree

"""Aggie's extras, some of which have no wheel for some platforms."""

import os
from importlib.util import find_spec

import pytest

MODULES = {
    "lab": ("numba", "pettingzoo", "gymnasium", "matplotlib"),
    "cluster": ("distributed", "dask"),
    "postgres": ("psycopg",),
}


def cannot_run(problem):
    """A developer's machine may lack something. CI may not."""
    if os.environ.get("CI"):
        pytest.fail(problem, pytrace=False)
    pytest.skip(problem, allow_module_level=True)


def require_extra(extra):
    if not all(map(find_spec, MODULES[extra])):
        cannot_run(f"TESTS DID NOT RUN: the extra `{extra}` is not installed")


def blame_missing_extra(error):
    """Returns if `error` has some other cause."""
    for extra, modules in MODULES.items():
        failed_import = isinstance(error, ModuleNotFoundError) and error.name in modules
        refused = getattr(error, "code", None) == "missing_extra" and f"`{extra}`" in str(error)
        if failed_import or refused:
            require_extra(extra)

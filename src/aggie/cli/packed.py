"""Where the app begins. It is the `aggie` command, and also each process that the command starts."""

import ctypes
import multiprocessing
import os
import signal
import ssl
import subprocess
import sys
import traceback

from aggie.platform.bundle import AS_BROWSER_OPENER, AS_TETHER, BUNDLE, outside_environment

_AS_TABLE = "--as-table"
_LAUNCHD = 1
_PR_SET_PDEATHSIG = 1


def main() -> None:
    _keep_libraries_from_children_on_windows()
    multiprocessing.freeze_support()
    arguments = sys.argv[1:]
    if arguments[:1] == [AS_TETHER]:
        _tether(arguments[1:])
    elif arguments[:1] == [AS_BROWSER_OPENER]:
        _open_browser(*arguments[1:])
    elif not arguments and sys.platform == "darwin" and os.getppid() == _LAUNCHD:
        # Finder does not start an app that it thinks is running, so a second double click would do nothing.
        subprocess.Popen([sys.executable, _AS_TABLE], env=outside_environment(), start_new_session=True)
    elif arguments in ([], [_AS_TABLE]):
        del sys.argv[1:]
        _run_showing_failure()
    else:
        _run_command()


def _tether(command: list[str]) -> None:
    from aggie.server.tether import run_tethered

    _leave_the_bundle()
    run_tethered(command)


def _open_browser(link: str) -> None:
    from aggie.cli.browser import open_from_this_process

    _leave_the_bundle()
    sys.exit(0 if open_from_this_process(link) else 1)


def _run_showing_failure() -> None:
    """A double click leaves no terminal to read it in."""
    try:
        _run_command()
    except SystemExit as ending:
        if isinstance(ending.code, str):
            _fail(ending.code)
        raise
    except Exception:
        _fail(traceback.format_exc())


def _fail(complaint: str) -> None:
    from aggie.cli.failure_page import show_failure

    print(complaint, file=sys.stderr)
    show_failure(complaint.removeprefix("aggie: "))
    sys.exit(1)


def _run_command() -> None:
    from aggie.cli.main import main

    _end_with_the_launcher()
    _find_certificates()
    main()


def _leave_the_bundle() -> None:
    outside = outside_environment()
    os.environ.clear()
    os.environ.update(outside)


def _keep_libraries_from_children_on_windows() -> None:
    """Children inherit the folder that PyInstaller set, but not one that is added."""
    if sys.platform == "win32" and BUNDLE:
        os.add_dll_directory(BUNDLE)
        ctypes.windll.kernel32.SetDllDirectoryW(None)


def _end_with_the_launcher() -> None:
    """The process that was started only unpacks the app. It passes every signal on but the one that kills it."""
    if sys.platform == "linux" and BUNDLE:
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


def _find_certificates() -> None:
    """The app's OpenSSL looks where the computer that built it kept them. Windows has a store of its own."""
    if sys.platform != "win32" and not ssl.get_default_verify_paths().cafile:
        import certifi

        os.environ["SSL_CERT_FILE"] = certifi.where()

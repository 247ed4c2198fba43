"""`aggie` and `aggie serve`."""

import gc
import json
import logging
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aggie.cli.database import Data, Database, data_folder, database_url
from aggie.cli.sharing import PublicUrl, Share, Sharing, TunnelName, read_sharing, report_door
from aggie.core.errors import AggieError, InvalidInputError
from aggie.core.reading import unknown

if TYPE_CHECKING:
    from aggie.api.network import Network
    from aggie.server.owners import OwnersFolder

DEFAULT_PORT = 8642
LOOPBACK = "127.0.0.1"
_WIFI_MEMORY = "wifi-address"
_TUNNEL_MEMORY = "tunnel-program"
_EVERY_ADDRESS = ("0.0.0.0", "::", "")

Port = Annotated[int, typer.Option(envvar="AGGIE_PORT", min=0, max=65535, help="The port to listen on.")]
_LOG_LEVELS = ("debug", "info", "warning", "error")

_log = logging.getLogger("aggie")


@dataclass(frozen=True)
class _Hosting:
    data: Path | None
    database: str | None
    sharing: Sharing
    host: str = LOOPBACK
    trust_proxy: str | None = None
    keep_days: int | None = None
    max_rooms: int | None = None
    log_level: str = "warning"
    hide_address: bool = False
    is_closed: bool = False


def serve(
    port: Port = DEFAULT_PORT,
    data: Data = None,
    host: Annotated[
        str, typer.Option(envvar="AGGIE_HOST", help="The address to listen on; 0.0.0.0 for all.")
    ] = LOOPBACK,
    database: Database = None,
    trust_proxy: Annotated[
        str | None,
        typer.Option(
            envvar="AGGIE_TRUST_PROXY", help="Addresses of proxies whose X-Forwarded-* headers are believed."
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            envvar="AGGIE_KEEP_DAYS",
            min=1,
            max=100_000,
            help="Delete rooms unused for so long.",
            show_default="for ever",
        ),
    ] = None,
    max_rooms: Annotated[
        int | None, typer.Option(envvar="AGGIE_MAX_ROOMS", min=1, help="Refuse more.", show_default="10,000")
    ] = None,
    log_level: Annotated[str, typer.Option(envvar="AGGIE_LOG_LEVEL", help=", ".join(_LOG_LEVELS))] = "info",
    hide_address: Annotated[
        bool,
        typer.Option(
            "--hide-address",
            envvar="AGGIE_HIDE_ADDRESS",
            help="Keep this machine's own address out of invitations, as in a container.",
        ),
    ] = False,
    share: Share = False,
    tunnel: TunnelName = None,
    public_url: PublicUrl = None,
    closed: Annotated[
        bool,
        typer.Option(
            "--closed",
            envvar="AGGIE_CLOSED",
            help="Let only the owner and rooms' hosts make rooms. Aggie prints the owner's link.",
        ),
    ] = False,
) -> None:
    """Run the server without opening a browser."""
    from aggie.server.listening import listen

    if log_level.lower() not in _LOG_LEVELS:
        raise unknown("bad_log_level", "log level", log_level, _LOG_LEVELS)
    sharing = read_sharing(share, tunnel, public_url)
    hosting = _Hosting(
        data, database, sharing, host, trust_proxy, keep_days, max_rooms, log_level, hide_address, closed
    )
    _run(listen(host, port), hosting)


def open_table(port: int, data: Path | None, database: str | None, wifi: bool, sharing: Sharing) -> None:
    from aggie.server.listening import listen
    from aggie.server.owners import OwnersFolder
    from aggie.server.wifi import Wifi

    home = data_folder(data)
    try:
        listener = listen(LOOPBACK, port)
    except InvalidInputError:
        if data or database or wifi or sharing or not _is_aggie(port):
            raise
        print(f"Aggie is already running at http://localhost:{port}")
        _open_browser(f"http://localhost:{port}", OwnersFolder(home))
        return
    if wifi:
        Wifi.open_at_start(home / _WIFI_MEMORY)
    hosting = _Hosting(data, database, sharing, is_closed=sharing.proxy_url is not None)
    _run(listener, hosting, home=home)


def _run(listener: socket.socket, hosting: _Hosting, *, home: Path | None = None) -> None:
    """`home` is the folder of a home computer, which opens a browser and lets its owner invite others from there."""
    gc.disable()  # Loading makes no garbage, and the server collects its own.
    from aggie.api.network import Network
    from aggie.platform.supplies import Platform
    from aggie.platform.system_clock import SystemClock
    from aggie.server.app import create_app
    from aggie.server.host_names import HostNames
    from aggie.server.limits import Limits
    from aggie.server.owners import OwnersFolder
    from aggie.server.push import WebPush, further_services
    from aggie.server.tunnel import Tunnel
    from aggie.server.uvicorn_server import Server
    from aggie.server.wifi import home_addresses
    from aggie.server.worker_pool import WorkerPool
    from aggie.storage.sql.address import name_of
    from aggie.storage.sql.engine import open_engine, sole_server
    from aggie.storage.sql.store import SqlStore

    _start_logging(hosting.log_level)
    host = hosting.host
    port = listener.getsockname()[1]
    database = database_url(hosting.data, hosting.database)
    url = f"http://{_name_in_a_url(host)}:{port}"
    owners = OwnersFolder(data_folder(hosting.data))
    network = Network(
        proxy_url=hosting.sharing.proxy_url,
        trusts_a_proxy=bool(hosting.trust_proxy),
        is_closed=hosting.is_closed,
        owners=owners if home or hosting.is_closed or hosting.sharing.program else None,
    )
    names = HostNames(host, network)
    push_services = further_services()
    if host in _EVERY_ADDRESS and not hosting.hide_address:
        network.shared_url = next((f"http://{address}:{port}" for address in home_addresses()), None)
    tunnel_memory = home / _TUNNEL_MEMORY if home and not network.proxy_url else None
    with (
        sole_server(database),
        closing(SqlStore(open_engine(database))) as store,
        closing(WorkerPool()) as pool,
    ):
        owners.cancel_unused_keys()
        _log.info("Games are kept in %s.", name_of(database))
        limits = Limits.from_environment(hosting.max_rooms)
        push = WebPush(store.outbox, push_services)
        app = create_app(
            Platform(store, SystemClock(), pool, store.codes), limits, network, names, hosting.keep_days, push
        )

        def announce(wifi_url: str | None) -> None:
            print("\n".join(_greeting(url, wifi_url, network, owners.printed_key)))
            if home:
                threading.Thread(target=_open_browser, args=(url, owners), daemon=True).start()

        Server(
            app,
            listener,
            network,
            trusted_proxy=hosting.trust_proxy,
            wifi_memory=home and home / _WIFI_MEMORY,
            tunnel=Tunnel(hosting.sharing.program, tunnel_memory, report_door),
            on_ready=announce,
        ).run_until_stopped()
    _log.info("Stopped.")


def _greeting(url: str, wifi_url: str | None, network: "Network", owners_key: str) -> Iterator[str]:
    from aggie.server.owners import owners_link

    yield f"Aggie is ready at {url}"
    if network.owners:
        yield f"The owner's link, for you alone: {owners_link(url, owners_key)}"
    if network.owners and network.proxy_url:
        yield f"The same, from another computer: {owners_link(network.proxy_url, owners_key)}"
    if shared := wifi_url or network.shared_url:
        yield f"Devices on the same network can use {shared}"
    if network.proxy_url:
        yield f"Invitations carry the address {network.proxy_url}"
    if not (network.owners or network.proxy_url or shared) and url.startswith("http://localhost:"):
        yield "To invite other devices, start it as `aggie --wifi` or `aggie --share` instead."
    yield "Games are saved as you play. Press Ctrl-C to stop."


def _name_in_a_url(host: str) -> str:
    if host in (LOOPBACK, *_EVERY_ADDRESS):
        return "localhost"
    return f"[{host}]" if ":" in host else host


def _start_logging(level: str) -> None:
    """Requests are listed only for `debug`, because the ids in their addresses let anyone watch."""
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s",
        level="ERROR" if level.lower() == "error" else "WARNING",
    )
    _log.setLevel(level.upper())
    if level.lower() == "debug":
        logging.getLogger("uvicorn.access").setLevel(logging.INFO)


def _is_aggie(port: int) -> bool:
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=1)) as connection:
            connection.request("GET", "/healthz")
            return bool(json.loads(connection.getresponse().read(200))["server"] == "aggie")
    except (OSError, HTTPException, ValueError, LookupError, TypeError):
        return False


def _open_browser(url: str, owners: "OwnersFolder") -> None:
    from aggie.server.owners import owners_link

    try:
        link = owners_link(url, owners.key_for_one_use())
    except AggieError as error:
        print(error)
        link = url
    # Without a screen, Python would hand the terminal over to a text browser.
    has_screen = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(
        os.environ
    )
    try:
        opened = has_screen and webbrowser.open(link)
    except webbrowser.Error:
        opened = False
    if not opened:
        print(
            f"No browser could be opened here. Open {link} yourself, or use --wifi to play on another device."
        )

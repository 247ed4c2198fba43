"""`aggie` and `aggie serve`."""

import gc
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aggie.cli.browser import open_as_owner
from aggie.cli.database import Data, Database, data_folder, database_url
from aggie.cli.running import is_aggie, noted_port, noting_port
from aggie.cli.sharing import PublicUrl, Share, Sharing, TunnelName, read_sharing, report_door
from aggie.core.errors import InvalidInputError
from aggie.core.reading import unknown

if TYPE_CHECKING:
    from sqlalchemy import URL

    from aggie.api.network import Network

DEFAULT_PORT = 8642
LOOPBACK = "127.0.0.1"
_WIFI_MEMORY = "wifi-address"
_TUNNEL_MEMORY = "tunnel-program"
_EVERY_ADDRESS = ("0.0.0.0", "::", "")
_SECONDS_TO_START = 30

Port = Annotated[int, typer.Option(envvar="AGGIE_PORT", min=0, max=65535, help="The port to listen on.")]
PortOrAny = Annotated[
    int | None,
    typer.Option(
        envvar="AGGIE_PORT",
        min=0,
        max=65535,
        help="The port to listen on.",
        show_default=f"{DEFAULT_PORT}, or the next that is free",
    ),
]
_LOG_LEVELS = ("debug", "info", "warning", "error")

_log = logging.getLogger("aggie")


@dataclass(frozen=True)
class _Hosting:
    """`home` is the folder of a home computer, which opens a browser and lets its owner invite others from there."""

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
    home: Path | None = None
    opens_wifi: bool = False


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
    if log_level.lower() not in _LOG_LEVELS:
        raise unknown("bad_log_level", "log level", log_level, _LOG_LEVELS)
    sharing = read_sharing(share, tunnel, public_url)
    hosting = _Hosting(
        data, database, sharing, host, trust_proxy, keep_days, max_rooms, log_level, hide_address, closed
    )
    _serve(port, hosting)


def open_table(
    port: int | None, data: Path | None, database: str | None, wifi: bool, sharing: Sharing
) -> None:
    home = data_folder(data)
    # A proxy points at the usual port, and on PostgreSQL no lock says that Aggie is running already.
    if port is None and (database or sharing.proxy_url):
        port = DEFAULT_PORT
    is_closed = sharing.proxy_url is not None
    try:
        _serve(port, _Hosting(data, database, sharing, is_closed=is_closed, home=home, opens_wifi=wifi))
    except InvalidInputError as obstacle:
        running = None if database or wifi or sharing else _running_port(obstacle, port, data)
        if running is None:
            raise
        print(f"Aggie is already running at http://localhost:{running}")
        open_as_owner(f"http://localhost:{running}", home)


def _running_port(obstacle: InvalidInputError, asked_for: int | None, data: Path | None) -> int | None:
    """That of the Aggie that was in the way, if it is the one that was meant."""
    noted = noted_port(data_folder(data))
    if obstacle.code == "database_in_use" and asked_for is None:
        port = noted or DEFAULT_PORT  # Earlier releases leave no note.
    elif obstacle.code == "port_taken" and asked_for and (asked_for == noted or not data):
        port = asked_for
    else:
        return None
    return port if is_aggie(LOOPBACK, port, _SECONDS_TO_START if port == noted else 1) else None


def _serve(port: int | None, hosting: _Hosting) -> None:
    """With no `port`, the lock comes first, so that of two that start together the winner gets the usual one."""
    gc.disable()  # Loading makes no garbage, and the server collects its own.
    from aggie.server.listening import listen, listen_near
    from aggie.storage.sql.engine import sole_server

    with ExitStack() as held:
        listener = None if port is None else held.enter_context(listen(hosting.host, port))
        database = database_url(hosting.data, hosting.database)
        held.enter_context(sole_server(database))
        listener = listener or held.enter_context(listen_near(hosting.host, DEFAULT_PORT))
        if not hosting.database:
            held.enter_context(noting_port(data_folder(hosting.data), listener.getsockname()[1]))
        _run(listener, database, hosting)


def _run(listener: socket.socket, database: "URL", hosting: _Hosting) -> None:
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
    from aggie.server.wifi import Wifi, home_addresses
    from aggie.server.worker_pool import WorkerPool
    from aggie.storage.sql.address import name_of
    from aggie.storage.sql.engine import open_engine
    from aggie.storage.sql.store import SqlStore

    _start_logging(hosting.log_level)
    host = hosting.host
    home = hosting.home
    if home and hosting.opens_wifi:
        Wifi.open_at_start(home / _WIFI_MEMORY)
    port = listener.getsockname()[1]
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
    with closing(SqlStore(open_engine(database))) as store, closing(WorkerPool()) as pool:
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
                threading.Thread(target=open_as_owner, args=(url, home), daemon=True).start()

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

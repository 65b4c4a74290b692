"""`interviewer model-server`, or `python -m interviewer_model` on a host that has no Rasa."""

import argparse
import ipaddress
import os
import socket
import sys
import threading
from functools import partial


def main() -> None:
    parser = argparse.ArgumentParser(prog="interviewer model-server", description="Run the model server alone.")
    parser.add_argument("--host", default="127.0.0.1", help="beyond loopback, INTERVIEWER_MODEL_TOKEN must be set")
    parser.add_argument("--port", type=int, default=8600, help="0 picks a free one (default: %(default)s)")
    parser.add_argument("--device", choices=("auto", "cpu", "cuda"), default="auto")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()

    token = os.environ.get("INTERVIEWER_MODEL_TOKEN")
    try:
        family, *_, address = socket.getaddrinfo(args.host, args.port, type=socket.SOCK_STREAM)[0]
        if not token and not ipaddress.ip_address(address[0]).is_loopback:
            parser.error(f"--host {args.host} is open to other machines: set INTERVIEWER_MODEL_TOKEN first")
        # Bound before the model loads: a taken port shows at once, and early requests wait instead of failing.
        listener = socket.create_server(address, family=family)
    except (OSError, OverflowError) as error:
        parser.error(f"cannot listen on {args.host} port {args.port}: {error}")
    host, port = listener.getsockname()[:2]
    print(f"http://[{host}]:{port}" if family == socket.AF_INET6 else f"http://{host}:{port}", flush=True)
    if args.child:
        threading.Thread(target=_end_with_parent, daemon=True).start()

    # Imported late, as torch takes seconds and a wrong option should not.
    from aiohttp import web

    from interviewer_model import weights
    from interviewer_model.encoder import pick_device
    from interviewer_model.interviewer import Interviewer
    from interviewer_model.server import application

    app = application(partial(Interviewer, pick_device(args.device), weights.folder()), token)
    web.run_app(app, sock=listener, print=None, access_log=None)


def _end_with_parent() -> None:
    """The parent holds our standard input open; it closes however the parent ends, SIGKILL included."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    main()

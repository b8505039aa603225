"""The options of `chargen serve`. They change settings, so they apply before Django starts."""

import os
import socket
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
# What would tie a demo to the real site.
NOT_IN_A_DEMO = ["DATABASE_URL", "EMAIL_URL", "CHARGEN_PUBLIC_URL", "CHARGEN_SECRET_KEY"]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=port_number,
        default=default_port(),
        help="The port to listen on (default: CHARGEN_PORT, or 8000).",
    )
    parser.add_argument(
        "--workers",
        type=int,
        default=os.environ.get("CHARGEN_WORKERS") or "2",
        help="How many processes answer requests (default: CHARGEN_WORKERS, or 2).",
    )
    reach = parser.add_mutually_exclusive_group()
    reach.add_argument(
        "--host",
        default=LOOPBACK,
        help=f"The address to listen on (default: {LOOPBACK}, this computer only).",
    )
    reach.add_argument(
        "--lan",
        action="store_true",
        help="Let phones on the same network in, and put an address they can reach in links.",
    )
    reach.add_argument(
        "--demo",
        action="store_true",
        help="Try the site on throwaway data, with a filled campaign for each game.",
    )


def default_port() -> str:
    return os.environ.get("CHARGEN_PORT") or "8000"


def site_address(port: int | str) -> str:
    return settings.PUBLIC_URL or f"http://{LOOPBACK}:{port}"


def port_number(text: str) -> int:
    if not (text.strip().isdecimal() and 0 < int(text) < 2**16):
        raise ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r}")
    return int(text)


@contextmanager
def environment(arguments: list[str]) -> Iterator[None]:
    """Turn the options into environment variables, which the workers inherit."""
    parser = ArgumentParser(prog="chargen serve", add_help=False)
    add_arguments(parser)
    options, _ = parser.parse_known_args(arguments)
    os.environ["CHARGEN_COLLECTED_STATIC"] = "on"
    if options.lan and not os.environ.get("CHARGEN_PUBLIC_URL"):
        os.environ["CHARGEN_PUBLIC_URL"] = f"http://{lan_address()}:{options.port}"
    with ExitStack() as cleanup:
        if options.demo:
            throwaway = TemporaryDirectory(prefix="chargen-demo-", ignore_cleanup_errors=True)
            os.environ["CHARGEN_DATA_DIR"] = cleanup.enter_context(throwaway)
            for name in NOT_IN_A_DEMO:
                os.environ.pop(name, None)
        yield


def lan_address() -> str:
    """This computer's address on the network that it reaches the outside through."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket picks a route and sends nothing. Nobody has this address.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            raise CommandError(
                "This computer doesn't seem to be on a network. Join one, or give its address in "
                "CHARGEN_PUBLIC_URL, such as http://192.168.1.20:8000."
            ) from None
        return str(probe.getsockname()[0])

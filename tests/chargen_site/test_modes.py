import os
from unittest import mock

import pytest
from django.core.management import CommandError

from chargen_site.serving import modes


@pytest.fixture(autouse=True)
def probe():
    """Stands in for the socket that looks up this computer's address."""
    with mock.patch.dict(os.environ, clear=True), mock.patch.object(modes, "socket") as module:
        probe = module.socket.return_value.__enter__.return_value
        module.socket.return_value.__exit__.return_value = False
        probe.getsockname.return_value = ("192.168.1.20", 54321)
        yield probe


def test_lan_puts_this_computers_address_and_port_in_links():
    os.environ["CHARGEN_PORT"] = "8123"
    with modes.environment(["--lan"]):
        assert os.environ["CHARGEN_PUBLIC_URL"] == "http://192.168.1.20:8123"


def test_lan_keeps_an_address_that_was_given():
    os.environ["CHARGEN_PUBLIC_URL"] = "http://laptop.local:8000"
    with modes.environment(["--lan"]):
        assert os.environ["CHARGEN_PUBLIC_URL"] == "http://laptop.local:8000"


def test_lan_without_a_network_says_so(probe):
    probe.connect.side_effect = OSError("Network is unreachable")
    with pytest.raises(CommandError, match="on a network"), modes.environment(["--lan"]):
        pass


def test_without_lan_no_address_is_looked_up(probe):
    with modes.environment([]):
        assert "CHARGEN_PUBLIC_URL" not in os.environ
    probe.connect.assert_not_called()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--demo", "--lan"], "not allowed with"),
        (["--demo", "--host", "localhost"], "not allowed with"),
        (["--port", "eighty"], "a number from 1 to 65535"),
        (["--port", "65536"], "a number from 1 to 65535"),
    ],
)
def test_bad_options_are_refused_with_the_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit), modes.environment(arguments):
        pass
    assert cause in capsys.readouterr().err

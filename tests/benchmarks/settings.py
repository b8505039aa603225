"""The real settings, full sync included, with the floor added."""

from chargen_site.settings import *  # noqa: F403
from chargen_site.settings import ACCOUNT_RATE_LIMITS, DATA_DIR, DATABASES, LOGGING

ROOT_URLCONF = "tests.benchmarks.floor"
ACCOUNT_RATE_LIMITS = dict.fromkeys(ACCOUNT_RATE_LIMITS, "1000/s/ip")
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "chargen.sqlite3")}
LOGGING["root"]["level"] = "WARNING"

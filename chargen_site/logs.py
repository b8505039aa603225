import logging
import re

# The secret in an invitation, owner or reset link: a long part of a path, even if cut short.
TOKEN = re.compile(r"(/|%2F)[\w-]{16,}")


class WithoutTokens(logging.Filter):
    """Keep links that let somebody in out of the log."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = TOKEN.sub(r"\1...", record.getMessage()), None
        return True

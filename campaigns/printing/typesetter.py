"""The child process: typst.compile's arguments in, a PDF out. It imports little, to start fast."""

import marshal
import os
import sys

import typst

if __name__ == "__main__":
    if sys.platform != "win32":
        # Spends come first.
        os.nice(10)
    try:
        out, status = sys.stdout, 0
        reply = typst.compile(**marshal.loads(sys.stdin.buffer.read()))
    except typst.TypstError as error:
        out, status, reply = sys.stderr, 1, error.diagnostic.encode()
    out.buffer.write(reply)
    out.flush()
    os._exit(status)

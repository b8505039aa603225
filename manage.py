#!/usr/bin/env python
"""Django's usual entry point. It is the same program as the installed `chargen` command."""

from chargen_site.command import main

if __name__ == "__main__":
    main()

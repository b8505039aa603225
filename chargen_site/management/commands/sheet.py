"""`chargen sheet`: character files to text, JSON or a PDF, with no database or server."""

import json
import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand
from django.utils import timezone

from campaigns.printing import pdf, plain_text
from campaigns.printing.packet import PAPERS, Copy, Packet, dated
from systems import character_file, json_text
from systems.sheet import Sheet


class Command(BaseCommand):
    help = "Print the sheet of each character file. Exits 2 if any file can't be read."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("files", nargs="+", metavar="FILE", help="a character file, or - for standard input")
        add("--json", action="store_true", help="print one JSON object a line instead of text")
        add("--pdf", type=Path, metavar="OUT", help="also write the sheets to this PDF")
        add("--paper", type=str.lower, choices=PAPERS, default="a4", help="the PDF's paper size")
        add("--sums", action="store_true", help="add each character's page of sums to the PDF")

    def handle(self, *args: Any, files: list[str], **options: Any) -> None:
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        self.failed = False
        sheets = [sheet for name in files if (sheet := self.read(name))]
        if sheets:
            self.stdout.write(as_json(sheets) if options["json"] else as_text(sheets))
        if sheets and options["pdf"]:
            copies = [copy_of(sheet) for sheet in sheets]
            self.write(Packet(copies, paper=options["paper"], sums=options["sums"]), options["pdf"])
        if self.failed:
            sys.exit(2)

    def read(self, name: str) -> Sheet | None:
        try:
            return character_file.read(json_text.parse(content_of(name))).sheet
        except OSError as error:
            self.fail(name, f"{error.strerror}.")
        except ValidationError as error:
            self.fail(name, " ".join(error.messages))
        return None

    def write(self, packet: Packet, out: Path) -> None:
        printout = pdf.render(packet)
        try:
            if would_lose_a_file(out):
                return self.fail(str(out), "This file exists and is not a PDF, so it was kept.")
            out.write_bytes(printout.pdf)
        except OSError as error:
            return self.fail(str(out), f"{error.strerror}.")
        if printout.warning:
            self.stderr.write(f"{out}: {printout.warning}")
        return None

    def fail(self, name: str, cause: str) -> None:
        self.failed = True
        self.stderr.write(f"{'standard input' if name == '-' else name}: {cause}")


def content_of(name: str) -> bytes:
    """Enough of the file to tell that it is too large, and no more."""
    if name == "-":
        return sys.stdin.buffer.read(json_text.MOST_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(json_text.MOST_BYTES + 1)


def would_lose_a_file(out: Path) -> bool:
    """`chargen sheet --pdf *.json` names a character as the output."""
    if not out.is_file() or out.suffix.lower() == ".pdf":
        return False
    with out.open("rb") as file:
        return file.read(4) not in (b"", b"%PDF")


def as_json(sheets: list[Sheet]) -> str:
    return "\n".join(json.dumps(character_file.results(sheet)) for sheet in sheets)


def as_text(sheets: list[Sheet]) -> str:
    return "\n\n\n".join(map(plain_text.render, sheets))


def copy_of(sheet: Sheet) -> Copy:
    edition = f"Printed from a file, {dated(timezone.now())}"
    return Copy(sheet, edition=edition, stamp="" if sheet.legal else "Not legal")

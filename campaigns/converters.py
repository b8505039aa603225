"""The parts of our URLs."""

from django.urls import register_converter
from django.urls.converters import IntConverter, StringConverter


class Id(IntConverter):
    """No longer than the databases can hold."""

    regex = "[0-9]{1,18}"


class GridFormat(StringConverter):
    regex = "csv|xlsx"


def register() -> None:
    register_converter(Id, "id")
    register_converter(GridFormat, "grid")

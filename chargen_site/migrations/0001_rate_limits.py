from django.core.management import call_command
from django.db import migrations


def create_table(apps, schema_editor):
    call_command("createcachetable", database=schema_editor.connection.alias, verbosity=0)


class Migration(migrations.Migration):
    """Make the cache's table here, so that `migrate` alone sets up a working site."""

    operations = [migrations.RunPython(create_table, migrations.RunPython.noop)]

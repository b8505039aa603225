from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0001_initial'),
    ]

    operations = [
        migrations.RemoveField(
            model_name='campaign',
            name='sheets_behind',
        ),
        # The next survey marks each character that the count stood for.
        migrations.RunSQL("UPDATE campaigns_campaign SET surveyed_code = ''", migrations.RunSQL.noop),
    ]

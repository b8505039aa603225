import campaigns.models
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0002_survey_again'),
        ('characters', '0001_initial'),
    ]

    operations = [
        migrations.AddIndex(
            model_name='character',
            index=models.Index(fields=['campaign', 'id'], name='party_in_order'),
        ),
        migrations.AddIndex(
            model_name='playentry',
            index=models.Index(fields=['campaign', 'id'], name='moves_in_order'),
        ),
        migrations.AddField(
            model_name='character',
            name='absent',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='character',
            name='behind',
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name='comment',
            name='campaign',
            field=models.ForeignKey(null=True, on_delete=models.SET(campaigns.models.forgotten), related_name='+', to='campaigns.campaign'),
        ),
        migrations.AlterField(
            model_name='event',
            name='campaign',
            field=models.ForeignKey(null=True, on_delete=models.SET(campaigns.models.forgotten), related_name='+', to='campaigns.campaign'),
        ),
        migrations.AlterField(
            model_name='playentry',
            name='campaign',
            field=models.ForeignKey(null=True, on_delete=models.SET(campaigns.models.forgotten), related_name='+', to='campaigns.campaign'),
        ),
        migrations.AlterField(
            model_name='revision',
            name='campaign',
            field=models.ForeignKey(null=True, on_delete=models.SET(campaigns.models.forgotten), related_name='+', to='campaigns.campaign'),
        ),
        migrations.AlterField(
            model_name='rollentry',
            name='campaign',
            field=models.ForeignKey(null=True, on_delete=models.SET(campaigns.models.forgotten), related_name='+', to='campaigns.campaign'),
        ),
    ]

import campaigns.models
import campaigns.packed
import django.db.models.deletion
import systems.undo
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Campaign',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=120)),
                ('system', models.CharField(max_length=40)),
                ('changed_rules', campaigns.packed.PackedField(default=dict, editable=False)),
                ('sharing', models.CharField(choices=[('basics', 'Name, portrait and description'), ('sheets', 'Whole approved sheets')], default='basics', max_length=10, verbose_name="what players see of each other's characters")),
                ('news', models.PositiveBigIntegerField(default=0)),
                ('archived', models.BooleanField(default=False)),
                ('sheets_behind', models.PositiveIntegerField(default=0)),
                ('surveyed_code', models.CharField(blank=True, max_length=16)),
            ],
        ),
        migrations.CreateModel(
            name='GmBoard',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('state', campaigns.packed.PackedField(default=dict, editable=False)),
                ('log', campaigns.packed.PackedField(default=list, editable=False)),
                ('campaign', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='board', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Invitation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.CharField(default=campaigns.models.new_token, max_length=32, unique=True)),
                ('role', models.CharField(choices=[('player', 'Player'), ('gm', 'GM')], default='player', max_length=6)),
                ('expires_at', models.DateTimeField(default=campaigns.models.in_a_week)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='invitations', to='campaigns.campaign')),
                ('sender', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='RulesDraft',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('changed_rules', campaigns.packed.PackedField(default=dict, editable=False)),
                ('trail', campaigns.packed.PackedField(default=systems.undo.Trail, editable=False)),
                ('version', models.PositiveBigIntegerField(default=1)),
                ('campaign', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='rules_draft', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Upload',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.CharField(default=campaigns.models.new_token, max_length=32)),
                ('content', models.BinaryField()),
                ('at', models.DateTimeField(auto_now=True)),
                ('player', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Attempts',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('fresh_starts', models.PositiveIntegerField(default=0)),
                ('since_approval', models.PositiveIntegerField(default=0)),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='attempts', to='campaigns.campaign')),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('campaign'), models.F('player'), name='one_count_each')],
            },
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('player', 'Player'), ('gm', 'GM')], default='player', max_length=6)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='campaigns.campaign')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('campaign'), models.F('player'), name='one_seat_each')],
            },
        ),
    ]

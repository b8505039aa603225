import campaigns.characters.summary
import campaigns.packed
import django.db.models.deletion
import django.utils.timezone
import systems.grants
import systems.undo
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Character',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('former_owner', models.CharField(blank=True, max_length=80)),
                ('system', models.CharField(max_length=40)),
                ('kind', models.CharField(choices=[('player', 'Player character'), ('npc', 'NPC'), ('ready_made', 'Ready-made')], default='player', max_length=10)),
                ('hidden', models.BooleanField(default=False)),
                ('retired', models.BooleanField(default=False)),
                ('deleted_at', models.DateTimeField(null=True)),
                ('choices', campaigns.packed.PackedField(editable=False)),
                ('data_version', models.PositiveSmallIntegerField()),
                ('grants', campaigns.packed.PackedField(default=systems.grants.Grants, editable=False)),
                ('offered', campaigns.packed.PackedField(editable=False, null=True)),
                ('changed_rules', campaigns.packed.PackedField(default=dict, editable=False)),
                ('trail', campaigns.packed.PackedField(default=systems.undo.Trail, editable=False)),
                ('version', models.PositiveBigIntegerField(default=1)),
                ('started_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('changed_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('state', models.CharField(choices=[('draft', 'Draft'), ('submitted', 'Submitted'), ('needs_changes', 'Needs changes'), ('approved', 'Approved')], default='draft', max_length=13)),
                ('edited', models.BooleanField(default=True)),
                ('verdict', models.TextField(blank=True)),
                ('rolled', models.BooleanField(default=False)),
                ('comment_count', models.PositiveIntegerField(default=0)),
                ('marks', campaigns.packed.PackedField(default=dict, editable=False)),
                ('held', models.PositiveBigIntegerField(default=0)),
                ('name', models.CharField(max_length=120)),
                ('summary', campaigns.packed.PackedField(default=campaigns.characters.summary.Summary, editable=False)),
                ('portrait_tag', models.CharField(blank=True, max_length=16)),
                ('campaign', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='characters', to='campaigns.campaign')),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='characters', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Portrait',
            fields=[
                ('character', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to='characters.character')),
                ('jpeg', models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name='Comment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('actor_name', models.CharField(blank=True, max_length=80)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('path', models.CharField(max_length=200)),
                ('label', models.TextField()),
                ('text', models.TextField()),
                ('resolved', models.BooleanField(default=False)),
                ('actor', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='campaigns.campaign')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='comments', to='characters.character')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Revision',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('made_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('choices', campaigns.packed.PackedField(editable=False)),
                ('data_version', models.PositiveSmallIntegerField()),
                ('house_rules', campaigns.packed.PackedField(editable=False)),
                ('grants', campaigns.packed.PackedField(editable=False)),
                ('sheet', campaigns.packed.PackedField(editable=False)),
                ('campaign', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='campaigns.campaign')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='revisions', to='characters.character')),
            ],
        ),
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('actor_name', models.CharField(blank=True, max_length=80)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('deed', models.TextField()),
                ('note', models.TextField(blank=True)),
                ('actor', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='campaigns.campaign')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='events', to='characters.character')),
                ('revision', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='events', to='characters.revision')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.AddField(
            model_name='character',
            name='approved',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.revision'),
        ),
        migrations.AddField(
            model_name='character',
            name='sent_back',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.revision'),
        ),
        migrations.AddField(
            model_name='character',
            name='submitted',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.revision'),
        ),
        migrations.CreateModel(
            name='RollEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('actor_name', models.CharField(blank=True, max_length=80)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('title', models.TextField()),
                ('rolls', campaigns.packed.PackedField(default=list, editable=False)),
                ('source', models.CharField(choices=[('server', 'Rolled here'), ('real', 'Real dice, typed in'), ('elsewhere', 'Made elsewhere'), ('overruled', 'Overruled by the GM')], default='server', max_length=9)),
                ('abandoned', models.BooleanField(default=False)),
                ('actor', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='campaigns.campaign')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rolls', to='characters.character')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Dossier',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('notes', models.TextField(blank=True)),
                ('secrets', campaigns.packed.PackedField(default=dict, editable=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='dossiers', to='campaigns.campaign')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.character')),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('character'), models.F('campaign'), name='one_dossier_each')],
            },
        ),
        migrations.CreateModel(
            name='PlayEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('actor_name', models.CharField(blank=True, max_length=80)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('text', models.TextField()),
                ('difference', campaigns.packed.PackedField(default=dict, editable=False)),
                ('undone', models.BooleanField(default=False)),
                ('token', models.CharField(max_length=16)),
                ('actor', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='campaigns.campaign')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='moves', to='characters.character')),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('character'), models.F('token'), name='each_move_once')],
            },
        ),
        migrations.AddConstraint(
            model_name='revision',
            constraint=models.UniqueConstraint(models.F('character'), models.F('number'), name='revisions_in_order'),
        ),
    ]

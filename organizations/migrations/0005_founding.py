import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import campaigns.models.base


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_founding"),
        ("organizations", "0004_assets"),
    ]

    operations = [
        migrations.CreateModel(
            name="HookNote",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                ("key", models.CharField(max_length=16)),
            ],
        ),
        migrations.CreateModel(
            name="WishList",
            fields=[
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.member",
                    ),
                ),
                ("appetites", models.JSONField(default=dict, help_text="By interest.")),
                ("remark", models.TextField(blank=True)),
            ],
        ),
        migrations.AddField(
            model_name="organization",
            name="headquarters",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="organization",
            name="patron",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="organization",
            name="reputation",
            field=models.TextField(blank=True),
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "uid",
                    models.CharField(
                        default=campaigns.models.base.new_uid, editable=False, max_length=12
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("question", models.CharField(max_length=20)),
                ("text", models.TextField()),
                (
                    "interests",
                    models.JSONField(default=list, help_text="Those of the ruleset's suggestion."),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "organization",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.organization",
                    ),
                ),
                ("voters", models.ManyToManyField(related_name="+", to="campaigns.member")),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="answer_uid")
                ],
            },
        ),
        migrations.CreateModel(
            name="Burden",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "uid",
                    models.CharField(
                        default=campaigns.models.base.new_uid, editable=False, max_length=12
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("kind", models.CharField(max_length=20)),
                ("name", models.TextField()),
                ("description", models.TextField(blank=True)),
                ("points", models.PositiveSmallIntegerField()),
                (
                    "hook",
                    models.TextField(
                        blank=True, help_text="For GMs: the ruleset's, if it suggested this."
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "organization",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.organization",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="burden_uid")
                ],
            },
        ),
    ]

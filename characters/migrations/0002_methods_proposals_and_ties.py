import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import campaigns.models.base


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="CharacterOptions",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "barred_methods",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), default=list, size=None
                    ),
                ),
                ("allows_death", models.BooleanField(default=False, help_text="During creation.")),
                (
                    "needs_approval",
                    models.BooleanField(default=False, help_text="Of rule-bound changes."),
                ),
                (
                    "tech_ceiling",
                    models.PositiveIntegerField(
                        help_text="If it has left the ruleset's.", null=True
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="character",
            name="awaits_approval",
            field=models.BooleanField(default=False, help_text="Of a sheet from paper."),
        ),
        migrations.AddField(
            model_name="character",
            name="leader",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="characters.character",
            ),
        ),
        migrations.AddField(
            model_name="character",
            name="method",
            field=models.CharField(blank=True, help_text="A key of the ruleset's.", max_length=100),
        ),
        migrations.AddField(
            model_name="character",
            name="mortal",
            field=models.BooleanField(
                default=False, help_text="Whether it can die during creation."
            ),
        ),
        migrations.AddField(
            model_name="character",
            name="private_notes",
            field=models.TextField(blank=True, help_text="For its owner and the GMs."),
        ),
        migrations.CreateModel(
            name="Acquaintance",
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
                ("record_kind", models.CharField(max_length=20)),
                ("record_name", models.TextField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Bond",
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
                ("is_agreed", models.BooleanField(default=False)),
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
                    "other",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "step",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.lifestep",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="bond_uid"),
                    models.UniqueConstraint(fields=("step", "other"), name="one_bond_a_step"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Proposal",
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
                ("field", models.TextField()),
                ("value", models.TextField()),
                ("summary", models.TextField()),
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
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="proposal_uid"),
                    models.UniqueConstraint(
                        fields=("character", "field"), name="one_proposal_a_field"
                    ),
                ],
            },
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models

import characters.models.characters


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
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
                (
                    "revision_number",
                    models.PositiveIntegerField(help_text="Of the rules that its life follows."),
                ),
                (
                    "seed",
                    models.CharField(default=characters.models.characters._new_seed, max_length=32),
                ),
                ("rerolls", models.PositiveIntegerField(default=0)),
                ("stored_sheet", models.JSONField(default=dict)),
                ("is_finished", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="LifeStep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("step", models.JSONField(help_text="The choice, its dice and its effects.")),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="steps",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("character", "number"), name="step_number")
                ],
            },
        ),
    ]

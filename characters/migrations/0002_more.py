import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_more"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="LaterStep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("step", models.JSONField()),
                (
                    "changes",
                    models.JSONField(default=dict, help_text="All that undoing it must take back."),
                ),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="later_steps",
                        to="characters.character",
                    ),
                ),
                (
                    "passing",
                    models.ForeignKey(
                        help_text="If years passed for all.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("character", "number"), name="later_step_place")
                ],
            },
        ),
    ]

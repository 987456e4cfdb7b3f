import django.contrib.postgres.fields
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0003_lineup"),
        ("organizations", "0003_secret_memberships"),
    ]

    operations = [
        migrations.CreateModel(
            name="Asset",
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
                    "kind",
                    models.CharField(
                        choices=[
                            ("gear", "Gear"),
                            ("ship", "Ship"),
                            ("vehicle", "Vehicle"),
                            ("base", "Base"),
                            ("specialist", "Specialist"),
                            ("connection", "Connection"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "area",
                    models.CharField(
                        blank=True, help_text="A key of the ruleset's.", max_length=100
                    ),
                ),
                (
                    "stock",
                    models.CharField(
                        blank=True, help_text="A key of the ruleset's.", max_length=100
                    ),
                ),
                ("modifier", models.SmallIntegerField(default=0, help_text="While it is sound.")),
                (
                    "skills",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(),
                        default=list,
                        help_text="Keys of those it helps.",
                        size=None,
                    ),
                ),
                (
                    "condition",
                    models.CharField(
                        choices=[
                            ("sound", "Sound"),
                            ("damaged", "Damaged"),
                            ("disabled", "Disabled"),
                        ],
                        default="sound",
                        max_length=10,
                    ),
                ),
                ("hull_damage", models.PositiveIntegerField(default=0)),
                ("is_lost", models.BooleanField(default=False)),
                (
                    "unlock",
                    models.TextField(
                        blank=True, help_text="Which of that charter's assets it was."
                    ),
                ),
                (
                    "holder",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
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
                (
                    "unlocked_by",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.organization",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CrewPlace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("station", models.CharField(max_length=100)),
                (
                    "asset",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.asset",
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
        ),
        migrations.AddConstraint(
            model_name="asset",
            constraint=models.UniqueConstraint(
                fields=("unlocked_by", "unlock"), name="unlocked_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="crewplace",
            constraint=models.UniqueConstraint(
                fields=("asset", "station"), name="one_at_a_station"
            ),
        ),
        migrations.AddConstraint(
            model_name="crewplace",
            constraint=models.UniqueConstraint(
                fields=("asset", "character"), name="one_station_each"
            ),
        ),
    ]

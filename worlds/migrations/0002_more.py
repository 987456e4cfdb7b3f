import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
        ("worlds", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="TimelineEvent",
            fields=[
                ("start", models.CharField(blank=True, max_length=30)),
                ("end", models.CharField(blank=True, max_length=30)),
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
                    "ties",
                    models.ManyToManyField(
                        help_text="Whom and where it concerns.",
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]

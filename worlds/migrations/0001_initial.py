import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="World",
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
                    models.PositiveIntegerField(help_text="Of the rules that rolled it."),
                ),
                ("facts", models.JSONField()),
                (
                    "seed",
                    models.CharField(help_text="It would give away every fact.", max_length=64),
                ),
            ],
        ),
    ]

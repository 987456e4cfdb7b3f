import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_founding"),
        ("organizations", "0006_treasury"),
    ]

    operations = [
        migrations.CreateModel(
            name="RivalOptions",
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
                    "allows_houses",
                    models.BooleanField(default=False, help_text="Each player may found one."),
                ),
            ],
        ),
    ]

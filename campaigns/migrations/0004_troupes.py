import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_founding"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="borrower",
            field=models.ForeignKey(
                help_text="May edit it for now.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaigns.member",
            ),
        ),
    ]

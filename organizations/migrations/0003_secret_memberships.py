from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("organizations", "0002_is_party"),
    ]

    operations = [
        migrations.AddField(
            model_name="membership",
            name="is_secret",
            field=models.BooleanField(default=False),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("worlds", "0001_initial")]

    operations = [
        migrations.RemoveField(model_name="world", name="codes"),
        migrations.AddField(
            model_name="world",
            name="codes",
            field=models.JSONField(default=dict, help_text="As a sector file gave them, by field."),
        ),
    ]

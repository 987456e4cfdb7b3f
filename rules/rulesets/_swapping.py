"""Changes the resolution system that a ruleset uses."""

from rules.resolution import System, shipped_system, shipped_system_ids
from rules.rulesets._ruleset import Ruleset
from rules.rulesets._system_references import unfed_inputs
from rules.yaml_files import validated


def usable_systems(ruleset: Ruleset) -> dict[str, System]:
    """The systems that the ruleset can feed, by id: its own, and then other shipped ones."""
    shipped = {id: shipped_system(id) for id in shipped_system_ids() if id not in ruleset.systems}
    systems = ruleset.systems | shipped
    return {id: system for id, system in systems.items() if not unfed_inputs(ruleset, system)}


def with_system(ruleset: Ruleset, system: System) -> Ruleset:
    """The ruleset with this system in use, in place of any with the same id.

    An input that has no default and that nothing feeds raises `RulesError`.
    """
    data = ruleset.to_data()
    data["systems"][system.id] = system.model_dump(exclude_unset=True)
    data["system"] = system.id
    # What was set for an input that the system no longer has goes with that input.
    for part in (data.get("feeds", {}), *data.get("difficulties", {}).values()):
        settings = part.get("systems", {}).get(system.id, {})
        for name in settings.keys() - system.inputs.keys():
            del settings[name]
    return validated(Ruleset, data, system.name)

from play.actions.passing_years import let_years_pass
from play.forecasts import last_passing
from tests.guards.registry import GM, RULES, Rule, prop

RULES["take_back_change"] = Rule(write=GM, at=("$spent_point",))
RULES["undo_passing"] = Rule(write=GM, data={"passing": "$passing"})


@prop
def spent_point(props, table):
    table.check(points={"bold": 1})
    return next(event for event in table.log_of(table.gm) if event.kind == "character.spent").uid


@prop
def passing(props, table):
    let_years_pass(actor=table.gm, years=1)
    return last_passing(table.gm).uid

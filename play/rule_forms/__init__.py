"""A ruleset's content as forms. What a form holds is worked out from the ruleset itself."""

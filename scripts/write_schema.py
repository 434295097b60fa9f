"""Write the JSON Schema of the ruleset format. Run it with `make schema`."""

import json
from pathlib import Path

from sheets.rules.schema import RulesetShape

schema = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    **RulesetShape.model_json_schema(),
}
Path("rulesets/ruleset.schema.json").write_text(
    json.dumps(schema, indent=1) + "\n", encoding="utf-8"
)

"""JSON Schemas of a game's files, generated from the definitions, for completion and help in an editor."""

import ast
import inspect
from functools import cache
from itertools import pairwise
from typing import Any, get_args

from pydantic import BeforeValidator, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, NoDefault
from pydantic_core import core_schema

from kithway.content.settings import SECTIONS, GameSettings
from kithway.schema import Definition, Many
from kithway.stages import Stage, StageName

WHOLE = "Kithway game file"

_SAMPLES: tuple[tuple[object, JsonSchemaValue], ...] = (
    ("word", {"type": "string"}),
    (1, {"type": "number"}),
    ("true", {"type": "boolean"}),
    (["word"], {"type": "array", "items": {"type": "string"}}),
    (
        {"speaker_id": "Text."},
        {"type": "object", "maxProperties": 1, "additionalProperties": {"type": "string"}},
    ),
)
"""A value of each shape, as the loader would pass it on, and the schema of that shape."""


class _AsWritten(GenerateJsonSchema):
    """Describes what an author may write, short forms included, and not what it becomes."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        expand: Any = schema["function"]["function"]
        if BeforeValidator(expand) in get_args(StageName):
            return {"anyOf": [{"enum": list(Stage.__members__)}, {"type": ["string", "integer"]}]}
        full = self.generate_inner(schema["schema"])
        if full.get("type") == "array" and "items" in full:
            return {"anyOf": [full, full["items"], {"type": "null"}]}
        # A short form is whatever shape the field's own expander changes.
        short = [shape for sample, shape in _SAMPLES if expand(sample) != sample]
        return {"anyOf": [full, *short]} if short else full

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        described = super().str_schema(schema)
        return described if "pattern" in described else described | {"type": ["string", "number"]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        for base in reversed(schema["cls"].__mro__):
            for name, note in _field_notes(base).items():
                if key := described["properties"].get(name.removesuffix("_")):
                    key["description"] = note
        return described

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def get_default_value(self, schema: core_schema.WithDefaultSchema) -> Any:
        default = schema.get("default")
        return default if isinstance(default, str | int | float) and default != "" else NoDefault


@cache
def _field_notes(definition: type) -> dict[str, str]:
    """The docstring under each field. Pydantic could read them, but would at every launch."""
    if not issubclass(definition, Definition) or definition.__name__ == WHOLE:
        return {}
    (written,) = ast.parse(inspect.getsource(definition)).body
    notes = {}
    for pair in pairwise(ast.iter_child_nodes(written)):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(note))):
                notes[name] = inspect.cleandoc(note)
    return notes


def file_schemas() -> dict[str, dict[str, Any]]:
    """By file name: one for a file of sections, and one for a file that holds just events."""
    lists: dict[str, Any] = {name: (Many[definition], ()) for name, (_, definition) in SECTIONS.items()}  # type: ignore[valid-type]
    whole = create_model(WHOLE, __base__=GameSettings, **lists)
    game = whole.model_json_schema(schema_generator=_AsWritten)
    game["$schema"] = _AsWritten.schema_dialect
    # Any file may hold any of the keys, so none is required of each.
    del game["required"]
    game["properties"]["$schema"] = {"type": "string"}
    event = game["$defs"]["Event"]
    event["properties"] |= {"id": event["properties"]["event_id"], "$schema": {"type": "string"}}
    event["anyOf"] = [{"required": [key]} for key in ("id", *event.pop("required"))]
    events = {"$schema": game["$schema"], "$defs": game["$defs"], **game["properties"]["events"]}
    return {"game.schema.json": game, "events.schema.json": events}

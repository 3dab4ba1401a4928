"""Nothing that has been released goes away: names, arguments, keys, flags, routes and their fields.

To promise something new, document it and then add it to the record:

    python -m tests.test_promises
"""

import dis
import importlib
import inspect
import re
from pathlib import Path
from pkgutil import iter_modules

import pytest
from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from pydantic import BaseModel
from typer.main import get_command

from kithway.authoring.schemas import file_schemas
from kithway.cli import build_app
from kithway.server import routes as routing

ROOT = Path(__file__).parents[1]
RECORD = Path(__file__).with_name("promises.txt")
PACKAGES = ("scenes", "collection", "relationships", "tiled", "yarn", "world", "content", "play")
GUIDES = {
    "scenes": "scenes",
    "collection": "story",
    "relationships": "story",
    "tiled": "tiled",
    "yarn": "scripts",
    "world": "extending",
}
MADE_BY_THE_ENGINE = {
    *("Program", "RunnerState", "Line", "Span", "Options", "Option", "Command", "YarnError", "Fault"),
    *("World", "Fighter", "Monster", "Game", "Playthrough", "Recording", "Progress", "Failure"),
    *(
        "Cast",
        "Standing",
        "Change",
        "RelationshipState",
        "Found",
        "Entry",
        "Frame",
        "Counter",
        "Toast",
        "Banner",
    ),
    *("Chose", "AffinityChanged", "MilestoneReached", "StageChanged", "AchievementEarned", "DayStarted"),
    *("EndingReached", "CounterChanged"),
}
"""Their constructors are not promised."""

NOT_PROMISED = {
    "kithway.relationships.Cast.variables",
    "kithway.relationships.Change.get",
    "kithway.relationships.RelationshipState.counters",
    "kithway.relationships.RelationshipState.done",
    "kithway.relationships.Relationships.change",
    "kithway.relationships.Relationships.record",
    "kithway.relationships.Relationships.value",
    "kithway.relationships.UnknownId.kind",
    "kithway.tiled.load(tilesets)",
    "kithway.yarn.Program.functions",
    "kithway.yarn.Program.variables",
    "kithway.yarn.Runner(functions)",
    "kithway.yarn.Runner(storage)",
    "kithway.yarn.Runner.has_any_content",
    "kithway.yarn.Runner.language",
    "kithway.yarn.Runner.program",
    "kithway.yarn.Runner.value",
    "kithway.yarn.RunnerState.luck",
    "kithway.yarn.RunnerState.variables",
}
"""The engine's own arguments, and its own members whose names the manual uses for something else."""


def words_in_code(guide):
    text = (ROOT / "docs" / f"{guide}.md").read_text(encoding="utf-8")
    return set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]*`", text, re.DOTALL))))


def arguments(name, function):
    if inspect.isclass(function) and issubclass(function, BaseModel):
        function.model_rebuild()  # Until its first use, a definition's signature is only `**data`.
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else position
        need = "required" if parameter.default is parameter.empty else "optional"
        if f"{name}({parameter.name})" not in NOT_PROMISED:
            yield f"{name}({parameter.name}: {where}, {need})"


def members(kind):
    """Class attributes, fields, and what the constructors set."""
    names = {*dir(kind), *getattr(kind, "model_fields", ())}
    for base in kind.__mro__:
        if base.__module__.startswith("kithway"):
            names.update(inspect.get_annotations(base))
            if hasattr(base.__init__, "__code__"):
                steps = dis.get_instructions(base.__init__)
                names.update(step.argval for step in steps if step.opname == "STORE_ATTR")
    foreign = {
        name for base in kind.__mro__ if not base.__module__.startswith("kithway") for name in dir(base)
    }
    return {name for name in names - foreign if not name.startswith("_")}


def python_names():
    for package in PACKAGES:
        module, documented = (
            importlib.import_module(f"kithway.{package}"),
            words_in_code(GUIDES.get(package, "api")),
        )
        for name in module.__all__:
            value, full = getattr(module, name), f"kithway.{package}.{name}"
            yield full
            if inspect.isfunction(value):
                yield from arguments(full, value)
            elif inspect.isclass(value):
                is_made_by_users = package != "tiled" and name not in MADE_BY_THE_ENGINE
                if is_made_by_users and not issubclass(value, Exception | int):
                    yield from arguments(full, value)
                for member in members(value) & documented:
                    if f"{full}.{member}" in NOT_PROMISED:
                        continue
                    yield f"{full}.{member}"
                    if inspect.isroutine(method := getattr(value, member, None)):
                        yield from (
                            line for line in arguments(f"{full}.{member}", method) if "(self:" not in line
                        )


def keys(schema, definitions, path="", trail=()):
    if reference := schema.get("$ref"):
        if reference not in trail:
            yield from keys(definitions[reference.rpartition("/")[2]], definitions, path, (*trail, reference))
        return
    for name, inner in schema.get("properties", {}).items():
        if name not in ("meta", "$schema"):
            yield f"key {path}{name}"
            yield from keys(inner, definitions, f"{path}{name}.", trail)
    for name in schema.get("propertyNames", {}).get("enum", ()):
        yield f"key {path}{name}"
    for inner in (*schema.get("anyOf", ()), schema.get("items"), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from keys(inner, definitions, path, trail)


def flags(command, path="kithway"):
    yield path
    for parameter in command.params:
        yield from (f"{path} {flag}" for flag in parameter.opts if flag.startswith("-"))
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{path} {name}")


def routes():
    """Of every router there is, with the fields that each takes and answers with."""
    modules = (
        importlib.import_module(f"{routing.__name__}.{m.name}") for m in iter_modules(routing.__path__)
    )
    routers = {id(r): r for module in modules for r in vars(module).values() if isinstance(r, APIRouter)}
    public = [route for router in routers.values() for route in router.routes if route.include_in_schema]
    document = get_openapi(title="Kithway", version="0", routes=public)
    for route in public:
        for method in route.methods:
            yield (name := f"{method} {route.path}")
            operation = document["paths"][route.path_format][method.lower()]
            yield from (f"{name} takes {each['name']}" for each in operation.get("parameters", ()))
            bodies = [("takes", operation.get("requestBody", {}))]
            bodies += [("gives", told) for status, told in operation["responses"].items() if status < "300"]
            for verb, body in bodies:
                schema = body.get("content", {}).get("application/json", {}).get("schema", {})
                fields = keys(schema, document["components"]["schemas"])
                yield from (f"{name} {verb} {field.removeprefix('key ')}" for field in fields)


def offered():
    schema = file_schemas()["game.schema.json"]
    return {*python_names(), *keys(schema, schema["$defs"]), *flags(get_command(build_app())), *routes()}


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines()) if RECORD.exists() else set()


@pytest.fixture(scope="module")
def today():
    return offered()


def test_every_promise_is_kept(today):
    assert sorted(recorded() - today) == []


def test_nothing_is_public_by_accident(today):
    assert sorted(today - recorded()) == []


@pytest.mark.parametrize("package", PACKAGES)
def test_every_exported_name_is_in_the_manual(package):
    assert set(importlib.import_module(f"kithway.{package}").__all__) <= words_in_code("api")


if __name__ == "__main__":
    RECORD.write_text("\n".join(sorted(recorded() | offered())) + "\n", encoding="utf-8")

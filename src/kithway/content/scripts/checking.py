"""Checks every name in the scripts against the game, and gathers what play will need to know of them."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches

from kithway.content.reading.tree import Table
from kithway.content.scripts.reading import ScriptFiles
from kithway.content.validating.names import Names, Unresolved
from kithway.content.validating.suggestions import NARRATORS
from kithway.expressions import BOOL, Binary, Call, Constant, Expression, VariableName, walk
from kithway.findings import Finding, Place, unknown
from kithway.logic.effects import CounterChange, costs_of
from kithway.logic.when import STORY_FUNCTIONS, StoryFunction
from kithway.story import Character
from kithway.story.scripting.book import SPEAKER, ScriptBook
from kithway.story.scripting.commands import SIDES, Direction, read_command
from kithway.yarn.markup import fill, words_of
from kithway.yarn.program import Arm, Assign, Do, Node, Offer, Say, Snippet, Template

_NODE_FUNCTIONS = ("visited", "visited_count", "has_any_content")
_MAX_SUGGESTIONS = 200


class ScriptChecker:
    def __init__(
        self, files: ScriptFiles, names: Names, characters: Mapping[str, Character], hero: str
    ) -> None:
        self._files, self._program, self._names = files, files.program, names
        self._characters, self._hero = characters, hero
        self._people = {word.casefold(): "" for word in NARRATORS} | {"hero": hero}
        self._people |= {person.name.casefold(): id for id, person in characters.items() if person.name}
        self._people |= {id.casefold(): id for id in names.known["character"]}
        self._commands: dict[tuple[str, ...], CounterChange | Direction] = {}
        self._speeches: dict[str, tuple[str, str]] = {}
        self._strangers: dict[str, str | None] = {}
        self.findings: list[Finding] = []
        self.endings: dict[str, Place] = {}
        """The names that follow `<<ending>>`."""

    def book(self, language: str) -> ScriptBook:
        for node in self._program.nodes.values():
            self._node(node)
        for snippet in self._program.snippets:
            with self._at(snippet.file, snippet.line):
                check_names(snippet.tree, self._names, self._hero)
        self._check_variables()
        return ScriptBook(
            self._program,
            self._commands,
            self._speeches,
            self._people,
            {},
            self._files.fingerprint,
            True,
            language,
        )

    @contextmanager
    def _at(self, file: str, line: int) -> Iterator[None]:
        place = self._names.user = Place(file, line)
        try:
            yield
        except ValueError as error:
            code = error.code if isinstance(error, Unresolved) else "bad_script"
            self.findings.append(Finding(code, "error", file, place, str(error)))

    def _node(self, node: Node) -> None:
        for instruction in node.instructions:
            if isinstance(instruction, Say):
                with self._at(node.file, instruction.line):
                    self._line(instruction.template, node, is_option=False)
            elif isinstance(instruction, Do):
                with self._at(node.file, instruction.line):
                    self._command(instruction.template, node, Place(node.file, instruction.line))
        for arm in (arm for each in node.instructions if isinstance(each, Offer) for arm in each.arms):
            with self._at(node.file, arm.line):
                assert arm.template is not None
                self._line(arm.template, node, is_option=True)
                self._add_costs(node, arm)

    def _line(self, template: Template, node: Node, *, is_option: bool) -> None:
        source = text = template.source
        speaker = None
        if (named := SPEAKER.match(source)) and source[named.end() :]:
            speaker = self._speaker(named[1])
            if speaker is not None or source.startswith("{"):
                text = source[named.end() :]
            if speaker is not None:
                self._speeches[source] = speaker, text
        # A speaker in braces may turn out to be a character or not, so the line is translated both ways.
        for words in dict.fromkeys((text, *([] if speaker is not None else [source]))):
            self._names.resolve("text", words)
            said = f"said by {self._name_of(speaker)}" if speaker else "narration"
            who = "a choice of the player's" if is_option else said
            self._names.origins.notes.setdefault(words, f"{who}, in the scene {node.title}")
        for mood in (tag.removeprefix("mood:") for tag in template.tags if tag.startswith("mood:")):
            person = self._characters.get(speaker or "")
            if person and person.portraits and mood not in person.portraits:
                raise ValueError(unknown(f"mood of {person.id}", mood, person.portraits))

    def _name_of(self, speaker: str | None) -> str:
        person = self._characters.get(speaker or "")
        return (person and person.name) or speaker or ""

    def _speaker(self, name: str) -> str | None:
        """A name that is nobody's, and nothing like anybody's, is just the start of the narrator's line."""
        folded = name.casefold()
        if folded in self._people or "{" in name:
            return self._people.get(folded)
        if folded not in self._strangers and len(self._strangers) < _MAX_SUGGESTIONS:
            people = [word for word, id in self._people.items() if id in self._characters and word != "hero"]
            alike = get_close_matches(folded, people, n=1, cutoff=0.75)
            alike += [word for word in people if sorted(word) == sorted(folded)]
            self._strangers[folded] = self._people[alike[0]] if alike else None
        if meant := self._strangers.get(folded):
            raise Unresolved(
                "unknown_id",
                f'unknown speaker "{name}"; did you mean "{self._name_of(meant)}"? '
                'If this is narration, write "\\:" for its colon',
            )
        return None

    def _command(self, template: Template, node: Node, place: Place) -> None:
        written = words_of(template.source)
        words = [fill(word, {}) for word in written]
        variables = dict.fromkeys(self._names.known["variable"])
        if not template.snippets:
            meaning = self._commands[tuple(words)] = read_command(words, self._resolve, variables)
            if isinstance(meaning, CounterChange) and meaning.counter.kind == "done":
                self.endings.setdefault(meaning.counter.name, place)
            elif isinstance(meaning, Direction) and meaning.verb == "shop":
                self._check_keeper(meaning.arguments["shop"], node.header("character"))
        elif "{" in written[0] or words[0] == "ending":
            raise ValueError("write this command's name in full, with no {...}, so that it can be checked")
        else:
            # What goes in the braces is known only in play. A number stands in for it, and is not looked up.
            stand_ins = ["1" if "{" in word else word for word in words]
            read_command(stand_ins, self._resolve_unless_filled_in, variables)

    def _check_keeper(self, shop: str, character: str | None) -> None:
        keeper = self._names.origins.entries.get(("shop", shop), Table(Place(""))).get("character")
        if character and keeper and str(keeper) != character:
            raise ValueError(
                f'"{shop}" opens only in a talk with its keeper, "{keeper}"; move this to a node of theirs'
            )

    def _resolve_unless_filled_in(self, kind: str, name: str) -> str:
        if name != "1":
            return self._resolve(kind, name)
        return ScriptBook().resolve(kind, name)

    def _resolve(self, kind: str, name: str) -> str:
        person = self._people.get(name.casefold())
        if kind in ("place", "who") and not person and name in self._names.known["monster"]:
            return name
        if kind == "place":
            places = self._names.known.get("place")
            if places is None or name in places or name in SIDES:
                return name
            if not person:
                raise Unresolved("unknown_id", _unknown_place(name, places))
        if kind not in ("place", "who", "character"):
            return self._names.resolve(kind, name)
        id = self._names.resolve("character", person or name)
        if kind == "character" and id == self._hero:
            raise ValueError("this is between the hero and someone else; name the other")
        return id

    def _add_costs(self, node: Node, arm: Arm) -> None:
        """An option is open only if there is enough for what it spends or takes at once, as in YAML."""
        changes, touched = [], set()
        for instruction in node.instructions[arm.target :]:
            if isinstance(instruction, Assign):
                touched.add((instruction.variable or "$")[1:])
            elif isinstance(instruction, Do):
                change = self._commands.get(
                    tuple(fill(word, {}) for word in words_of(instruction.template.source))
                )
                if isinstance(change, CounterChange) and change.how != "spend":
                    touched.add(change.counter.name)
                elif isinstance(change, CounterChange) and change.counter.name not in touched:
                    changes.append(change)
            elif not isinstance(instruction, Say):
                break
        for (kind, name, _), least, _ in costs_of(changes):
            held = Call("held", (Constant(name),)) if kind == "item" else VariableName(f"${name}")
            arm.guard.tests += (Snippet(Binary(">=", held, Constant(least)), node.file, arm.line),)

    def _check_variables(self) -> None:
        instructions = (each for node in self._program.nodes.values() for each in node.instructions)
        assigned = {each.variable for each in instructions if isinstance(each, Assign)}
        for name in filter(None, assigned):
            if name[1:] in self._names.known["variable"]:
                self._names.resolve("variable", name[1:])
        declared = [name for name, entry in self._program.variables.items() if not entry.is_implicit]
        for name, entry in self._program.variables.items():
            if entry.is_implicit and entry.type is not BOOL and name not in assigned:
                with self._at(entry.file, entry.line):
                    raise Unresolved(
                        "unknown_id", unknown("variable", name, [*declared, *filter(None, assigned)])
                    )


def check_names(expression: Expression, names: Names, hero: str) -> None:
    """Raises for an id that does not exist, and notes those that do."""
    for part in walk(expression):
        match part:
            case VariableName(name) if name[1:] in names.known["variable"]:
                names.resolve("variable", name[1:])
            case Call(function, (Constant(str(title)),)) if function in _NODE_FUNCTIONS:
                names.resolve("node", title.partition(".")[0])
            case Call(function, (Constant(str(id)),)) if function in STORY_FUNCTIONS:
                kind = STORY_FUNCTIONS[function].takes or ""
                if names.resolve(kind, id) == hero and kind == "character":
                    raise ValueError(f"{function}() says how close the hero is to another; name the other")
            case Binary(_, Call(function), Constant(str(name))) | Binary(
                _, Constant(str(name)), Call(function)
            ):
                if function in STORY_FUNCTIONS and part.operator in ("==", "!="):
                    _check_answer(STORY_FUNCTIONS[function], name, names)


def _check_answer(function: StoryFunction, text: str, names: Names) -> None:
    if function.names:
        names.resolve(function.names, text)
    elif function.answers and text not in function.answers:
        raise ValueError(unknown("answer", text, function.answers))


def _unknown_place(name: str, places: Collection[str]) -> str:
    advice = unknown("place", name, places).replace("or define it", "or give an object of a map that name")
    return advice if places else f'unknown place "{name}"; give an object of a map that name'

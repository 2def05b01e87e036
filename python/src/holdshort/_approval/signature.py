"""Which of a function's arguments a person sees, and what it is called with once they have decided."""

from __future__ import annotations

import copy
import functools
import inspect
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from inspect import Parameter
from types import UnionType
from typing import Annotated, Any, Union, cast, get_args, get_origin

from .._json import JsonError, JsonObject
from .._typed import MisfitError, identical, resolved, restored, schema_of_fields, shown

# What frameworks give a tool besides the model's arguments, by package and class, so that none need be imported.
_CONTEXTS = {
    ("agents", "RunContextWrapper"),
    ("fastmcp", "Context"),
    ("langchain_core", "BaseCallbackManager"),
    ("langchain_core", "BaseRunManager"),
    ("langchain_core", "InjectedToolArg"),
    ("langchain_core", "RunnableConfig"),
    ("langchain_core", "_DirectlyInjectedToolArg"),
    ("langgraph", "Runtime"),
    ("mcp", "Context"),
    ("pydantic_ai", "RunContext"),
}


def _is_context(thing: object) -> bool:
    """It takes an annotation, a marker in one, or a value."""
    origin = get_origin(thing)
    if origin in (Annotated, Union, UnionType):
        return any(map(_is_context, get_args(thing)))
    kind = origin or thing
    classes = (kind if isinstance(kind, type) else type(kind)).__mro__
    return any((one.__module__.partition(".")[0], one.__name__) in _CONTEXTS for one in classes)


class Signature:
    def __init__(self, function: Callable[..., object], pass_through: Collection[str]) -> None:
        self._function = function
        self.own = inspect.signature(function)
        names = list(self.own.parameters)
        if unknown := [name for name in pass_through if name not in names]:
            raise TypeError(f"pass_through names {unknown[0]!r}, which is not one of the parameters {names}")
        self._passed = {*pass_through, *({"self", "cls"} & {*names[:1]})}
        self._schemas: dict[tuple[str, ...], JsonObject] = {}

    @functools.cached_property
    def annotations(self) -> dict[str, object]:
        """Of the parameters that people may see. Read at the first call, when the names that they use exist."""
        every = {name: self._annotation(one) for name, one in self.own.parameters.items() if name not in self._passed}
        return {name: one for name, one in every.items() if not _is_context(one)}

    @functools.cached_property
    def returns(self) -> object:
        return self._resolved(self.own.return_annotation)

    def schema(self, names: tuple[str, ...]) -> JsonObject:
        if names not in self._schemas:
            self._schemas[names] = schema_of_fields({name: self.annotations[name] for name in names})
        return self._schemas[names]

    def _annotation(self, parameter: Parameter) -> object:
        # A type that is made as the program runs is beyond a type checker.
        declared: Any = self._resolved(parameter.annotation)
        if parameter.kind is Parameter.VAR_POSITIONAL:
            return tuple[declared, ...]
        if parameter.kind is Parameter.VAR_KEYWORD:
            return dict[str, declared]
        if parameter.default is None and declared is not Any:
            return Union[declared, None]  # noqa: UP007
        if type(parameter.default).__name__ == "FieldInfo":
            return Annotated[declared, parameter.default]
        return declared

    def _resolved(self, annotation: object) -> object:
        # Its value is a plain dict, so only its annotation can tell that it is not the model's.
        stand_ins = {"RunnableConfig": type("RunnableConfig", (), {"__module__": "langchain_core"})}
        try:
            return resolved(annotation, self._function, stand_ins)
        except (NameError, AttributeError, TypeError):
            return Any

    def reader(self, option: str, given: object) -> Callable[[Arguments], object]:
        """Gives an option's value for a call. A function gets those of the call's arguments that it names."""
        if not callable(given):
            return lambda _: given
        wanted = inspect.signature(given).parameters.values()
        own = self.own.parameters
        rest = next((name for name, one in own.items() if one.kind is Parameter.VAR_KEYWORD), None)
        for one in wanted:
            # It would be empty, and a condition on nothing lets every call pass.
            if one.kind in (Parameter.VAR_POSITIONAL, Parameter.POSITIONAL_ONLY):
                raise TypeError(f"{option} gets arguments by name, so it cannot take {one}. It may name {list(own)}")
            if one.kind is not Parameter.VAR_KEYWORD and one.default is Parameter.empty and one.name not in own:
                raise TypeError(f"{option} takes {one.name!r}, which is not one of {list(own)}")
        names = {one.name for one in wanted if one.kind is not Parameter.VAR_KEYWORD}
        takes_all = any(one.kind is Parameter.VAR_KEYWORD for one in wanted)

        def read(arguments: Arguments) -> object:
            more = cast("dict[str, object]", arguments.values[rest]) if rest else {}
            every = {**more, **arguments.values}
            return given(**{name: one for name, one in every.items() if name in names or (takes_all and name != rest)})

        return read


class Arguments:
    """One call's arguments, with the defaults that apply."""

    def __init__(self, signature: Signature, args: tuple[object, ...], kwargs: Mapping[str, object]) -> None:
        bound = signature.own.bind(*args, **kwargs)
        bound.apply_defaults()
        self._signature = signature
        self._given = args, kwargs
        self.values: dict[str, object] = bound.arguments
        self.shown: JsonObject = {}
        self._snapshots: dict[str, object] = {}
        for name in signature.annotations:
            value = self.values[name]
            if _is_context(type(value)):
                continue
            try:
                self.shown[name] = shown(value, f"/{name}")
            except JsonError as error:
                # Such a default is a marker for "not given", and no choice of the caller's.
                if value is signature.own.parameters[name].default:
                    continue
                advice = f'If it is not for a person to see, give pass_through=["{name}"]'
                raise JsonError(f"{error.fault}. {advice}", error.path) from None
            with suppress(Exception):
                self._snapshots[name] = copy.deepcopy(value)
        self.schema = signature.schema(tuple(self.shown))

    def decided(self, approved: JsonObject) -> tuple[tuple[object, ...], Mapping[str, object]]:
        """What to call the function with. It raises where the declared types cannot hold what was approved."""
        values = dict(self.values)
        for name in self.shown:
            values[name] = restored(approved[name], self._signature.annotations[name], self._as_asked(name), f"/{name}")
        if all(values[name] is self.values[name] for name in values):
            return self._given
        args: list[object] = []
        kwargs: dict[str, object] = {}
        parameters = self._signature.own.parameters
        has_rest = any(one.kind is Parameter.VAR_POSITIONAL for one in parameters.values())
        # Each goes the way that it came, since a decorator underneath may look for it there.
        for place, (name, one) in enumerate(parameters.items()):
            value = values[name]
            if one.kind is Parameter.VAR_POSITIONAL and isinstance(value, tuple):
                args.extend(value)
            elif one.kind is Parameter.VAR_KEYWORD and isinstance(value, dict):
                if taken := [key for key in value if key in parameters and key not in self._given[1]]:
                    raise MisfitError(f"/{name}/{taken[0]}", "is the name of another parameter")
                kwargs = {**value, **kwargs}
            elif one.kind is Parameter.KEYWORD_ONLY:
                kwargs[name] = value
            elif one.kind is Parameter.POSITIONAL_ONLY or has_rest or place < len(self._given[0]):
                args.append(value)
            else:
                kwargs[name] = value
        return tuple(args), kwargs

    def _as_asked(self, name: str) -> object:
        """The caller's own object, unless the caller has changed it since."""
        with suppress(JsonError):
            if identical(shown(self.values[name]), self.shown[name]):
                return self.values[name]
        return self._snapshots.get(name, self.values[name])

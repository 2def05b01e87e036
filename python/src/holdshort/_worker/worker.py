from __future__ import annotations

import asyncio
import hashlib
import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypedDict, TypeVar, cast, overload

from .. import types
from .._api import Api
from .._connection import ClientOptions
from .._errors import HoldshortError, refuse_unknown
from .._io import AsyncIo, BlockingIo, run_blocking
from .._json import Fields, dumps
from .._typed import MisfitError
from .lease import Shift
from .polling import Poller
from .stage import Flow, Stage, StageOptions
from .values import Shape

if TYPE_CHECKING:
    from typing_extensions import Unpack

Function = TypeVar("Function", bound=Callable[..., object])
Reducer = Literal["replace", "append", "union", "merge", "merge_by_id", "sum", "min", "max"]

_DERIVED = "auto-"


class RunOptions(TypedDict, total=False):
    concurrency: int
    """How many stages run at once. Default: 10."""
    lease: float
    """For how many seconds a dead worker's stage waits before another takes it. Default: 30."""
    grace: float
    """For how many seconds a worker that is stopped waits for its running stages. Default: 10."""
    stages: Sequence[str]
    """Run only these. Default: all of them."""
    name: str
    """Shown on the timeline if this worker loses a lease. Default: the host's name and the process id."""


class Worker:
    """A pipeline whose stages are functions. It starts sessions, and runs their stages in this process."""

    def __init__(
        self,
        pipeline: str,
        *,
        version: str | None = None,
        input: object = Any,
        description: str | None = None,
        reducers: Mapping[str, Reducer] | None = None,
        sensitive: Sequence[str] | None = None,
        four_eyes: bool = False,
        budget: types.Budget | None = None,
        migrate: types.PipelineDefinitionMigrate | None = None,
        **client: Unpack[ClientOptions],
    ) -> None:
        refuse_unknown("Worker", client, ClientOptions)
        self.pipeline = pipeline
        self._version = version
        self._input = Shape(input)
        self._settings = {
            "description": description,
            "input": self._input.schema,
            "reducers": reducers,
            "sensitive": sensitive,
            "four_eyes": four_eyes or None,
            "budget": budget,
            "migrate": migrate,
        }
        self._client = client
        self._registered: int | None = None
        """How many stages it had when it was last registered."""
        self._stages: dict[str, Stage] = {}
        self._flow: dict[str, types.PipelineDefinitionStagesItem] = {}
        self._pollers: set[Poller] = set()

    @overload
    def stage(self, function: Function, /) -> Function: ...
    @overload
    def stage(self, /, **options: Unpack[StageOptions]) -> Callable[[Function], Function]: ...
    def stage(self, function: Function | None = None, /, **options: Unpack[StageOptions]) -> object:
        """Adds a function as the next stage. It is called with the payload and a step, if it takes them."""

        def add(function: Function) -> Function:
            if not callable(function):
                raise TypeError(f"`stage` takes a function. To name one, write stage(name={function!r})")
            stage = Stage(function, options)
            self._refuse_if_taken(stage.name)
            if (fork := options.get("branch_of")) is None:
                self._flow[stage.name] = stage.definition()
            elif fork in self._flow and "parallel" in (whole := self._flow[fork]):
                whole["parallel"] = [*whole["parallel"], stage.definition()]
            else:
                raise TypeError(f'"{stage.name}" is a branch of "{fork}", so call parallel("{fork}") before it')
            self._stages[stage.name] = stage
            return function

        return add if function is None else add(function)

    def parallel(self, name: str, **options: Unpack[Flow]) -> None:
        """Adds a stage whose branches run at the same time. Each of them names it as `branch_of`."""
        self._refuse_if_taken(name)
        self._flow[name] = cast("types.PipelineDefinitionStagesItem", {"name": name, "parallel": [], **options})

    def _refuse_if_taken(self, name: str) -> None:
        if name in self._stages or name in self._flow:
            raise TypeError(f'Pipeline "{self.pipeline}" already has a stage "{name}"')

    @property
    def definition(self) -> types.PipelineDefinition:
        """The contract, as the server is told it."""
        given = {key: value for key, value in self._settings.items() if value is not None}
        return cast("types.PipelineDefinition", {**given, "stages": [*self._flow.values()]})

    @property
    def version(self) -> str:
        """Unless one was given, `auto-` and a hash of the contract."""
        return self._version or _DERIVED + hashlib.sha256(dumps(self.definition).encode()).hexdigest()[:12]

    # Made on first use, so that a pipeline can be declared before the environment is loaded.
    @cached_property
    def _api(self) -> Api:
        return Api(AsyncIo(), **self._client)

    @cached_property
    def _blocking_api(self) -> Api:
        return Api(BlockingIo(), **self._client)

    def register(self) -> None:
        """Tells the server this version's contract. Starting a session and running do so themselves."""
        run_blocking(self._register(self._blocking_api))

    async def _register(self, api: Api) -> None:
        await api.register_pipeline(self.pipeline, self.version, self.definition)
        self._registered = len(self._stages)

    def start(
        self, payload: Fields, *, user_context: types.UserContext, session_id: str | None = None
    ) -> types.Session:
        """Starts a session, which any worker of this pipeline then runs. With a `session_id`, twice does no harm."""
        return run_blocking(self._start(self._blocking_api, payload, user_context, session_id))

    async def astart(
        self, payload: Fields, *, user_context: types.UserContext, session_id: str | None = None
    ) -> types.Session:
        return await self._start(self._api, payload, user_context, session_id)

    async def _start(
        self, api: Api, payload: Fields, user_context: types.UserContext, session_id: str | None
    ) -> types.Session:
        try:
            checked = self._input.written(payload)
        except MisfitError as misfit:
            detail = f"The payload does not fit the input of {self.pipeline}: {misfit}."
            problem: types.Problem = {
                "title": "contract violation",
                "status": 422,
                "code": "contract_violation",
                "detail": detail,
            }
            raise HoldshortError({**problem, "errors": [{"path": misfit.path, "message": misfit.fault}]}) from None
        request: types.StartSessionBody = {
            "pipeline": self.pipeline,
            "pipeline_version": self.version,
            "user_context": user_context,
            "payload": checked,
        }
        if session_id is not None:
            request["session_id"] = session_id
        if self._registered == len(self._stages):
            try:
                return await api.start_session(request)
            except HoldshortError as error:
                if error.code != "unknown_pipeline":
                    raise
        await self._register(api)
        return await api.start_session(request)

    def run(self, **options: Unpack[RunOptions]) -> None:
        """Runs stages until `stop`, SIGTERM or Ctrl-C. A second signal ends the wait for running stages."""
        graces = iter([None])
        on_main_thread = threading.current_thread() is threading.main_thread()

        async def main() -> None:
            with self._poller(options) as poller:
                for number in (signal.SIGINT, signal.SIGTERM) if on_main_thread else ():
                    before = signal.signal(number, lambda *_: self.stop(next(graces, 0)))
                    undo.callback(signal.signal, number, before)
                await poller.run()

        with ExitStack() as undo:
            asyncio.run(main())

    async def arun(self, **options: Unpack[RunOptions]) -> None:
        """Runs stages in this event loop, until `stop`. Cancelling it gives the leases back at once."""
        with self._poller(options) as poller:
            await poller.run()

    @contextmanager
    def running(self, **options: Unpack[RunOptions]) -> Iterator[None]:
        """Runs stages in another thread until the block ends."""
        self.register()
        began: Future[Poller] = Future()

        async def main() -> None:
            with self._poller(options) as poller:
                began.set_result(poller)
                await poller.run()

        with ThreadPoolExecutor(1, "holdshort") as thread:
            ended = thread.submit(lambda: asyncio.run(main()))
            wait(cast("list[Future[object]]", [began, ended]), return_when=FIRST_COMPLETED)
            if not began.done():
                ended.result()
            try:
                yield
            finally:
                began.result().stop()
            ended.result()

    def stop(self, grace: float | None = None) -> None:
        """Has the worker take no more work, and after `grace` seconds give its leases back. Any thread may call it."""
        for poller in list(self._pollers):
            poller.stop(grace)

    @contextmanager
    def _poller(self, options: RunOptions) -> Iterator[Poller]:
        concurrency, lease = options.get("concurrency", 10), options.get("lease", 30)
        refuse_unknown("A worker", options, RunOptions)
        if concurrency < 1 or not 0.5 <= lease <= 3600:
            raise ValueError("`concurrency` must be 1 or more, and `lease` from 0.5 to 3600 seconds")
        names = options.get("stages", [*self._stages])
        if unknown := set(names) - self._stages.keys():
            raise TypeError(f'Pipeline "{self.pipeline}" has no stage "{min(unknown)}"')
        wanted: types.LeaseStagesBody = {
            "worker": options.get("name") or f"{socket.gethostname()}:{os.getpid()}",
            "pipeline": self.pipeline,
            "versions": [self._version] if self._version else [self.version, f"{_DERIVED}*"],
            "stages": names,
            "lease_ms": round(lease * 1000),
        }
        shift = Shift(self._api, self._blocking_api, lease, asyncio.Future(), set())
        stages = {name: self._stages[name] for name in names}
        grace = options.get("grace", 10)
        poller = Poller(shift, stages, wanted, concurrency, grace, lambda: self._register(self._api))
        self._pollers.add(poller)
        try:
            yield poller
        finally:
            self._pollers.discard(poller)

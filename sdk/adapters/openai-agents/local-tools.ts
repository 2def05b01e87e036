import type {
  ApplyPatchResult,
  ApplyPatchTool,
  Computer,
  Editor,
  RunContext,
  ShellResult,
  ShellTool,
  Tool,
} from "@openai/agents";
import { here, type Scope } from "../tool-calls/scope.ts";
import { overlay, signalOf } from "./hook.ts";
import { startsOf } from "./starts.ts";

// The shell, the editor and the computer. The SDK runs each one's calls in turn, and does not tell it their ids.

type ComputerTool = Extract<Tool, { type: "computer" }>;

/** `told` makes a result of what a person says in the call's place. */
async function runOnce<Result>(
  tool: Tool,
  work: (scope: Scope) => Promise<Result>,
  told: (text: string) => Result | Promise<Result>,
): Promise<Result> {
  const [scope, id] = [here.getStore()?.scope, [...startsOf(tool)].at(-1)];
  if (!scope || id === undefined) throw new TypeError(`${tool.name} was used outside a call that the model made`);
  const errorIn = (result: unknown): string | undefined => {
    const { status, output } = Object(result) as ApplyPatchResult;
    return status === "failed" ? output || "The patch was not applied" : undefined;
  };
  const { output, thrown } = await scope.call({ id, name: tool.name }, () => work(scope), { errorIn });
  if (thrown) throw thrown.error;
  const standIn = scope.standIn(id);
  return standIn ? told(standIn.text) : (output as Result);
}

function watched<Kind extends Tool>(tool: Kind): Kind {
  startsOf(tool);
  return tool;
}

export function recordedShell(tool: ShellTool): Tool {
  const { shell } = tool;
  if (!shell) return tool;
  const told = (stdout: string): ShellResult => ({
    output: [{ stdout, stderr: "", outcome: { type: "exit", exitCode: null } }],
  });
  const run: typeof shell.run = (action) => runOnce(recorded, () => shell.run(action), told);
  const recorded: Tool = watched({ ...tool, shell: { run } } as ShellTool);
  return recorded;
}

export function recordedEditor(tool: ApplyPatchTool): Tool {
  const once =
    (method: keyof Editor) =>
    (operation: never, context: Parameters<Editor["createFile"]>[1]): ReturnType<Editor["createFile"]> =>
      runOnce(
        recorded,
        () => tool.editor[method](operation, context),
        (output) => ({ output }),
      );
  const editor = { createFile: once("createFile"), updateFile: once("updateFile"), deleteFile: once("deleteFile") };
  const recorded: Tool = watched({ ...tool, editor: editor as Editor });
  return recorded;
}

const ACTIONS = ["click", "doubleClick", "drag", "keypress", "move", "scroll", "type", "wait"] as const;

/** The SDK makes one computer for each tool and run, so a run must be given the same tool on every turn. */
const computers = new WeakMap<RunContext, Map<Tool, Tool>>();

export function recordedComputer(tool: ComputerTool, runContext: RunContext): Tool {
  const known = computers.get(runContext) ?? new Map<Tool, Tool>();
  computers.set(runContext, known);
  const given = tool.computer;
  let real: Computer;
  const computer = {
    async create(made: { runContext: RunContext }) {
      real = "screenshot" in given ? given : await (typeof given === "function" ? given(made) : given.create(made));
      return batching(real, recorded);
    },
    dispose: () =>
      "dispose" in given && !("screenshot" in given) ? given.dispose?.({ runContext, computer: real }) : undefined,
  };
  const recorded: Tool = known.get(tool) ?? watched({ ...tool, computer });
  known.set(tool, recorded);
  return recorded;
}

/** A call is some actions and then a screenshot, so the actions wait for that and all of it is one record. */
function batching(computer: Computer, tool: Tool): Computer {
  const waiting: (() => unknown)[] = [];
  const actions = ACTIONS.map((name) => [
    name,
    (...given: unknown[]) => void waiting.push(() => Reflect.apply(computer[name], computer, given)),
  ]);
  const screenshot: Computer["screenshot"] = (runContext) => {
    const [due, look] = [waiting.splice(0), async () => computer.screenshot(runContext)];
    const work = async (scope: Scope): Promise<string> => {
      for (const act of due) {
        signalOf.get(scope)?.throwIfAborted();
        await act();
      }
      return look();
    };
    return runOnce(tool, work, look);
  };
  return overlay(computer, { ...Object.fromEntries(actions), screenshot });
}

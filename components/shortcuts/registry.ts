import { type KeyPress, TypedRun } from "./typed-run.ts";

/** The page, or one dialog. Only the innermost open scope hears shortcuts. */
export interface ShortcutScope {
  depth: number;
}

export interface Binding {
  /** Such as `a`, `?`, `shift+f` or `mod+enter`, where `mod` is Ctrl or Command; or `g r`, one after the other. */
  shortcut: string;
  description: string;
  group: string;
  scope: ShortcutScope;
  enabled: boolean;
  /** Whether holding the key down repeats it. */
  repeats: boolean;
  run: () => void;
}

export const PAGE_SCOPE: ShortcutScope = { depth: 0 };

const SEQUENCE_MS = 2000;

function shortcutOf({ key, ctrlKey, metaKey, shiftKey }: KeyPress): string {
  // Which symbols need Shift depends on the keyboard, so it counts only for letters and named keys.
  const shifted = shiftKey && /^[a-z]/i.test(key);
  return `${ctrlKey || metaKey ? "mod+" : ""}${shifted ? "shift+" : ""}${key.toLowerCase()}`;
}

export class ShortcutRegistry {
  #bindings: Binding[] = [];
  #scopes: ShortcutScope[] = [PAGE_SCOPE];
  #listeners = new Set<() => void>();
  #begun: { prefix: string; until: number } | undefined;
  #last: KeyPress | undefined;

  readonly typed = new TypedRun();

  readonly all = (): Binding[] => this.#bindings;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #setBindings(bindings: Binding[]): void {
    this.#bindings = bindings;
    for (const notify of this.#listeners) notify();
  }

  bind(binding: Binding): () => void {
    this.#setBindings([...this.#bindings, binding]);
    return () => this.#setBindings(this.#bindings.filter((other) => other !== binding));
  }

  enter(scope: ShortcutScope): () => void {
    this.#scopes = [...this.#scopes, scope].sort((a, b) => a.depth - b.depth);
    return () => {
      this.#scopes = this.#scopes.filter((other) => other !== scope);
    };
  }

  /** For a shortcut that declines to act: its key was lost, and the text meant to follow it may be on its way. */
  loseLastKey(): void {
    if (this.#last) this.typed.add(this.#last);
  }

  /** Call once for each press. The key that follows the start of a sequence never acts alone, so `g a` cannot approve. */
  find(press: KeyPress, typing: boolean): Binding | undefined {
    const binding = this.#match(press, typing || this.typed.includes(press));
    if (!binding && !this.#begun) this.typed.add(press);
    this.#last = binding && press;
    return binding;
  }

  /** Whether this key would run a shortcut, but for the characters that came just before it. */
  holdsBack(press: KeyPress): boolean {
    return this.typed.includes(press) && this.#bound(shortcutOf(press), press) !== undefined;
  }

  #match(press: KeyPress, typing: boolean): Binding | undefined {
    const key = shortcutOf(press);
    const begun = this.#begun;
    this.#begun = undefined;
    if (press.altKey || (typing && !key.startsWith("mod+"))) return undefined;
    const scope = this.#scopes.at(-1);
    if (this.#bindings.some((binding) => binding.scope === scope && binding.shortcut.startsWith(`${key} `))) {
      this.#begun = { prefix: key, until: press.timeStamp + SEQUENCE_MS };
    }
    const continues = begun && press.timeStamp < begun.until && !key.startsWith("mod+");
    return this.#bound(continues ? `${begun.prefix} ${key}` : key, press);
  }

  #bound(shortcut: string, press: KeyPress): Binding | undefined {
    const scope = this.#scopes.at(-1);
    return this.#bindings.findLast(
      (binding) =>
        binding.scope === scope &&
        binding.shortcut === shortcut &&
        binding.enabled &&
        (binding.repeats || !press.repeat),
    );
  }
}

export const shortcutRegistry = new ShortcutRegistry();

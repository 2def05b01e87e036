import { Keyboard } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { PAGE_SCOPE, shortcutRegistry } from "@/components/shortcuts/registry.ts";
import { ShortcutHint } from "@/components/shortcuts/shortcut-hint.tsx";
import { DialogButton } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";

export function HelpButton(): ReactNode {
  return (
    <DialogButton
      variant="ghost"
      icon={Keyboard}
      aria-label="Show all shortcuts"
      shortcut="?"
      dialog={(close) => <HelpSheet onClose={close} />}
    />
  );
}

function HelpSheet({ onClose }: { onClose: () => void }): ReactNode {
  const bindings = useSyncExternalStore(shortcutRegistry.subscribe, shortcutRegistry.all).filter(
    ({ scope }) => scope === PAGE_SCOPE,
  );
  const sorted = bindings.toSorted((a, b) => b.group.localeCompare(a.group) || a.shortcut.localeCompare(b.shortcut));
  const groups = [...new Set(sorted.map((binding) => binding.group))];
  return (
    <Dialog title="Shortcuts" description="What the keyboard does on this page." size="md" onClose={onClose}>
      <div className="gap-10 sm:columns-2">
        {groups.map((group) => (
          <section key={group} className="mb-4 break-inside-avoid">
            <h3 className="mb-1 font-medium text-faint text-xs">{group}</h3>
            <dl>
              {sorted
                .filter((binding) => binding.group === group)
                .map(({ shortcut, description }) => (
                  <div key={`${shortcut} ${description}`} className="flex items-center justify-between gap-4 py-1">
                    <dt>{description}</dt>
                    <dd className="flex text-muted">
                      <ShortcutHint shortcut={shortcut} />
                    </dd>
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
      <p className="mt-3 border-t pt-3 text-muted">
        In a dialog, <ShortcutHint shortcut="mod+enter" /> confirms and <ShortcutHint shortcut="esc" /> closes. On a
        card, <ShortcutHint shortcut="enter" /> goes on from a field, and confirms from the note or the reason.
      </p>
    </Dialog>
  );
}

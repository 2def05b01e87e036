import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { DropdownMenu as Menu } from "radix-ui";
import { type ReactNode, use, useRef, useState } from "react";
import { can } from "@/components/api/abilities.ts";
import { useMay } from "@/components/api/me.ts";
import { allOfCause, OpenFixContext } from "@/components/reviews/bulk/fix-context.ts";
import type { Opened } from "@/components/reviews/evidence/review-dialogs.tsx";
import { reviewIdIn } from "@/components/reviews/location.ts";
import { ariaShortcut, ShortcutHint } from "@/components/shortcuts/shortcut-hint.tsx";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { Button } from "@/components/ui/button.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";
import type { Action } from "@/core/protocol/session.ts";
import { inPlaceOutcome, mayRespond, skipLabel } from "../card/choices.ts";

interface Item {
  label: string;
  follows: string | undefined;
  shortcut: string;
  run: () => void;
  isGrave?: boolean;
}

/** The rare and the risky, each with what follows from it. */
export function MoreMenu({ review, onOpen }: { review: Review; onOpen: (opened: Opened) => void }): ReactNode {
  const { actions, denial, outcomes, call, agent, cause, review_id } = review;
  const openFix = use(OpenFixContext);
  const mayChange = useMay("change");
  const [isOpen, setOpen] = useState(false);
  useShortcut({ shortcut: ".", description: "More actions" }, () => setOpen(true));
  const chosen = useRef<Item>(undefined);
  const decide = (action: Action, label: string, shortcut: string): Item | false =>
    actions.includes(action) &&
    action !== denial && {
      label,
      shortcut,
      follows: outcomes[action],
      isGrave: action === "reject",
      run: () => onOpen({ dialog: "decide", action, label }),
    };
  const inPlace = "Answer in the tool's place";
  const items = [
    mayRespond(review) && {
      label: inPlace,
      follows: inPlaceOutcome(review),
      shortcut: "shift+a",
      run: () => onOpen({ dialog: "decide", action: "approve", label: inPlace, responds: true }),
    },
    decide("retry", `Run ${agent} again`, "r"),
    decide("skip", skipLabel(review), "shift+s"),
    mayChange && {
      label: "Edit the whole payload",
      follows: call ? "This changes what the run has stored, and not the values of this call" : "In a form or as JSON",
      shortcut: "shift+e",
      run: () => onOpen({ dialog: "edit" }),
    },
    mayChange &&
      can(review.session, "revert") && {
        label: "Revert",
        follows: "The run goes back to a checkpoint, and on from there",
        shortcut: "v",
        run: () => onOpen({ dialog: "revert" }),
      },
    openFix && {
      label: allOfCause(review),
      follows: "One decision for every open review of this cause, after a preview",
      shortcut: "shift+f",
      run: () => reviewIdIn(location.pathname) === review_id && openFix({ cause, sample: review }),
    },
    mayChange && decide("reject", "End the run", "x"),
  ].flatMap((item): Item[] => (item ? [item] : []));

  return (
    <Menu.Root modal={false} open={isOpen} onOpenChange={setOpen}>
      {items.map((item) => (
        <ItemShortcut key={item.shortcut} {...item} />
      ))}
      <Menu.Trigger asChild>
        <Button variant="ghost">
          More
          <ChevronDown aria-hidden className="-ml-1 size-3.5" />
        </Button>
      </Menu.Trigger>
      <Menu.Portal>
        <Menu.Content
          align="start"
          sideOffset={6}
          collisionPadding={8}
          // Only once the menu has given the focus back, or it would take it from the dialog.
          onCloseAutoFocus={() => {
            const item = chosen.current;
            chosen.current = undefined;
            if (item) queueMicrotask(item.run);
          }}
          className="z-30 max-h-(--radix-dropdown-menu-content-available-height) w-[min(23rem,calc(100vw-1rem))] overflow-y-auto rounded-lg border bg-raised p-1 shadow-float outline-none"
        >
          {items.map((item) => (
            <Menu.Item
              key={item.shortcut}
              aria-keyshortcuts={ariaShortcut(item.shortcut)}
              onSelect={() => {
                chosen.current = item;
              }}
              className="flex cursor-pointer items-center gap-3 rounded-md px-2.5 py-1.5 text-muted outline-none data-highlighted:bg-hover"
            >
              <span className="wrap-anywhere min-w-0 flex-1">
                <span className={clsx("block font-medium", item.isGrave ? "text-bad" : "text-ink")}>{item.label}</span>
                <span className="block text-xs">{item.follows}</span>
              </span>
              <ShortcutHint shortcut={item.shortcut} inline />
            </Menu.Item>
          ))}
        </Menu.Content>
      </Menu.Portal>
    </Menu.Root>
  );
}

function ItemShortcut({ shortcut, label, run }: Item): ReactNode {
  useShortcut({ shortcut, description: label }, run);
  return null;
}

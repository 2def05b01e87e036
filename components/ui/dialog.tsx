import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { ModalShortcuts } from "@/components/shortcuts/use-shortcut.tsx";
import { Button } from "@/components/ui/button.tsx";
import { SecondTapShield } from "@/components/ui/second-tap.tsx";

const WIDTHS = { sm: "sm:max-w-md", md: "sm:max-w-xl", lg: "sm:max-w-3xl", xl: "sm:max-w-6xl" };

export interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  onClose: () => void;
  size?: keyof typeof WIDTHS;
  footer?: ReactNode;
  children?: ReactNode;
}

/** Open while it is mounted. Focus starts on the child marked `data-autofocus`, if there is one. */
export function Dialog({ title, description, onClose, size = "md", footer, children }: DialogProps): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  const [opener] = useState(() => (typeof document === "undefined" ? null : document.activeElement));
  // Its owner may stay mounted while Back changes the page under it.
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const listener = (): void => close();
    addEventListener("popstate", listener);
    return () => removeEventListener("popstate", listener);
  }, []);
  return (
    <ModalShortcuts>
      <Radix.Root open onOpenChange={onClose}>
        <Radix.Portal>
          <Radix.Overlay
            className={clsx(
              "fixed inset-0 z-40 flex items-end justify-center bg-scrim pt-4 sm:items-start sm:p-6",
              size === "xl" ? "sm:pt-[4vh]" : "sm:pt-[12vh]",
            )}
          >
            <Radix.Content
              ref={content}
              {...(description ? {} : { "aria-describedby": undefined })}
              onOpenAutoFocus={(event) => {
                event.preventDefault();
                const first = content.current?.querySelector<HTMLElement>("[data-autofocus]") ?? content.current;
                first?.focus({ preventScroll: first.dataset.autofocus === "without-scrolling" });
              }}
              onCloseAutoFocus={(event) => {
                event.preventDefault();
                if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
              }}
              // While a toast shows, Radix gives Escape to it alone.
              onKeyDown={(event) => {
                if (event.key !== "Escape" || event.defaultPrevented || event.nativeEvent.isComposing) return;
                event.preventDefault();
                onClose();
              }}
              // A stray click must not throw away a note or an edit.
              onInteractOutside={(event) => footer && event.preventDefault()}
              className={clsx(
                "flex max-h-full w-full min-w-0 flex-col rounded-t-xl border bg-raised shadow-float outline-none sm:rounded-xl",
                WIDTHS[size],
              )}
            >
              <div className="flex items-start gap-3 px-4 pt-4 pb-2 sm:px-5">
                <div className="min-w-0 flex-1">
                  <Radix.Title className="wrap-anywhere line-clamp-4 font-semibold text-base">{title}</Radix.Title>
                  {description && (
                    <Radix.Description className="wrap-anywhere mt-0.5 text-muted">{description}</Radix.Description>
                  )}
                </div>
                <div className="-mt-1 -mr-2">
                  <Button variant="ghost" icon={X} aria-label="Close" onClick={onClose} />
                </div>
              </div>
              <div className="relative min-h-0 flex-1 overflow-y-auto px-4 pt-2 pb-4 sm:px-5">{children}</div>
              {footer && (
                <div className="flex flex-wrap items-center justify-end gap-2 border-t px-4 py-3 sm:px-5">{footer}</div>
              )}
              <SecondTapShield />
            </Radix.Content>
          </Radix.Overlay>
        </Radix.Portal>
      </Radix.Root>
    </ModalShortcuts>
  );
}

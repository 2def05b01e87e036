"use client";

import { clsx } from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import { Children, type ComponentProps, type ReactNode, useImperativeHandle, useRef, useState } from "react";
import type { Need } from "@/components/api/me.ts";
import { ariaShortcut, ShortcutHint } from "@/components/shortcuts/shortcut-hint.tsx";
import { useShortcut } from "@/components/shortcuts/use-shortcut.tsx";
import { Allowed } from "@/components/ui/allowed.tsx";
import { Link } from "@/components/ui/link.tsx";

const VARIANTS = {
  primary: "border-transparent bg-accent text-on-accent not-disabled:hover:bg-accent/90",
  secondary: "border-line-strong bg-raised text-ink not-disabled:hover:bg-hover",
  ghost: "border-transparent text-muted not-disabled:hover:bg-hover not-disabled:hover:text-ink",
  danger: "border-bad/35 bg-bad-soft text-bad not-disabled:hover:border-bad",
};
const SIZES = { sm: "h-7 gap-1.5 px-2 text-xs", md: "h-8 gap-2 px-2.5 text-sm" };
const ICON_SIZES = { sm: "size-7", md: "size-8" };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

function classesFor({ variant = "secondary", size = "md" }: Look, iconOnly: boolean): string {
  return clsx(
    "inline-flex shrink-0 select-none items-center justify-center whitespace-nowrap rounded-md border font-medium focus-visible:outline-offset-1 disabled:opacity-50 aria-disabled:opacity-50",
    VARIANTS[variant],
    iconOnly ? ICON_SIZES[size] : SIZES[size],
  );
}

export interface ButtonProps extends Look, Omit<ComponentProps<"button">, "className" | "style"> {
  /** Binds the shortcut and draws its hint. */
  shortcut?: string;
  busy?: boolean;
  /** Other roles get neither the button nor its shortcut. */
  needs?: Need;
}

/** Without children it is an icon button, and needs an `aria-label`. */
export function Button({ needs, ...rest }: ButtonProps): ReactNode {
  const button = <PlainButton {...rest} />;
  return needs ? <Allowed needs={needs}>{button}</Allowed> : button;
}

function PlainButton({
  variant,
  size,
  icon,
  shortcut,
  busy,
  disabled,
  children,
  ref,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useImperativeHandle(ref, () => button.current as HTMLButtonElement);
  const words = Children.toArray(children).filter((child) => typeof child !== "object");
  const description = rest["aria-label"] ?? words.join("");
  useShortcut({ shortcut, description, enabled: !disabled && !busy }, () => button.current?.click());
  const Icon = busy ? LoaderCircle : icon;
  const iconOnly = children === undefined;
  return (
    <button
      ref={button}
      type="button"
      title={iconOnly ? description : undefined}
      disabled={disabled}
      // A button that is disabled while it works would drop the focus.
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      aria-busy={busy || undefined}
      aria-keyshortcuts={ariaShortcut(shortcut)}
      className={classesFor({ variant, size }, iconOnly)}
      {...rest}
    >
      {Icon && (
        <Icon aria-hidden className={clsx("shrink-0", iconOnly ? "size-4" : "size-3.5", busy && "animate-spin")} />
      )}
      {children}
      {shortcut && !iconOnly && <ShortcutHint shortcut={shortcut} inline />}
    </button>
  );
}

/** A button that holds the dialog which it opens. */
export function DialogButton({
  dialog,
  ...button
}: ButtonProps & { dialog: (close: () => void) => ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}

type ButtonLinkProps = Look & Omit<ComponentProps<typeof Link>, "className" | "style">;

export function ButtonLink({ variant, size, icon: Icon, children, ...rest }: ButtonLinkProps): ReactNode {
  return (
    <Link className={classesFor({ variant, size }, children === undefined)} {...rest}>
      {Icon && <Icon aria-hidden className="size-3.5 shrink-0" />}
      {children}
    </Link>
  );
}

import { type ReactNode, useEffect, useState } from "react";

const DOUBLE_TAP_MS = 700;

let lastPress: { x: number; y: number; at: number } | undefined;
if (typeof window !== "undefined")
  window.addEventListener(
    "pointerup",
    (event) => {
      lastPress = { x: event.clientX, y: event.clientY, at: performance.now() };
    },
    true,
  );

/** Briefly covers the spot whose press opened a dialog, so that a double tap cannot press what has appeared there. */
export function SecondTapShield(): ReactNode {
  const [press, setPress] = useState(() =>
    lastPress && performance.now() - lastPress.at < DOUBLE_TAP_MS ? lastPress : undefined,
  );
  useEffect(() => {
    const timer = setTimeout(() => setPress(undefined), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!press) return null;
  return (
    <div
      aria-hidden
      className="-translate-1/2 fixed z-50 size-24 touch-none"
      style={{ left: press.x, top: press.y }}
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}

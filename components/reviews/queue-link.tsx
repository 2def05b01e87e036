import type { ComponentProps, ReactNode } from "react";
import { goTo } from "@/components/reviews/location.ts";

/** A real link, which a plain click follows without leaving the page. */
export function QueueLink({ href, ...rest }: ComponentProps<"a"> & { href: string }): ReactNode {
  return (
    <a
      href={href}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
        event.preventDefault();
        goTo(href);
      }}
      {...rest}
    />
  );
}

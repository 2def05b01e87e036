import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Every page is made on request and fetches its own data, so a prefetch would only keep the server busy. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}

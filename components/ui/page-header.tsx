import type { ReactNode } from "react";

export function PageHeader({ title, children }: { title: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-12 shrink-0 flex-wrap items-center gap-x-3 gap-y-2 border-b px-4 py-1.5">
      <h1 className="min-w-0 truncate font-semibold">{title}</h1>
      {children && <div className="flex min-w-0 grow flex-wrap items-center gap-2 sm:justify-end">{children}</div>}
    </div>
  );
}

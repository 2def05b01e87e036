import { type ReactNode, useId } from "react";

export interface PanelProps {
  title: string;
  description: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One topic of a Settings page. The layout stacks panels, and the panel pads and stacks its children. */
export function Panel({ title, description, actions, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="min-w-0 rounded-lg border bg-surface">
      <div className="flex flex-wrap items-start gap-x-6 gap-y-2 px-4 py-3">
        <div className="min-w-56 flex-1">
          <h2 id={id} className="font-semibold">
            {title}
          </h2>
          <p className="mt-0.5 text-muted">{description}</p>
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      <div className="space-y-3 border-t p-4 empty:hidden">{children}</div>
    </section>
  );
}

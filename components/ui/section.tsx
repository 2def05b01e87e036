import { type ReactNode, useId } from "react";

interface SectionProps {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, actions, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="min-w-0">
      <div className="mb-1.5 flex min-h-7 flex-wrap items-center justify-between gap-x-3">
        <h3 id={id} className="font-semibold">
          {title}
        </h3>
        {actions && <div className="flex items-center gap-2 text-faint text-xs">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

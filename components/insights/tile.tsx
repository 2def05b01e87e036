import { type ReactNode, useId } from "react";
import { Link } from "@/components/ui/link.tsx";

interface TileProps {
  title: string;
  actions?: ReactNode;
  /** What the figures cover. */
  note?: string;
  children: ReactNode;
}

export function Tile({ title, actions, note, children }: TileProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="flex min-w-0 flex-col gap-3 rounded-lg border p-4">
      <div className="flex items-center justify-between gap-3">
        <h2 id={id} className="font-semibold">
          {title}
        </h2>
        {actions}
      </div>
      {children}
      {note && <p className="mt-auto text-faint text-xs">{note}</p>}
    </section>
  );
}

export function Figure({ value, children }: { value: string; children: ReactNode }): ReactNode {
  return (
    <p className="text-muted">
      <span className="block font-semibold text-2xl text-ink tabular-nums">{value}</span> {children}
    </p>
  );
}

interface SharesProps {
  rows: { label: string; count: number; fill: string; href?: string }[];
  /** Where the rows are not all that was counted. */
  total?: number;
}

export function Shares({ rows, total = rows.reduce((sum, row) => sum + row.count, 0) }: SharesProps): ReactNode {
  const width = `max(3rem, ${Math.max(...rows.map(({ count }) => count), 0).toLocaleString("en").length}ch)`;
  return (
    <table className="w-full text-xs">
      <tbody>
        {rows.map(({ label, count, fill, href }) => (
          <tr key={href ?? `${label} ${count}`}>
            <th scope="row" className="whitespace-nowrap py-1 pr-3 text-left font-normal text-muted">
              {href ? (
                <Link
                  href={href}
                  title={label}
                  className="block max-w-[55vw] truncate text-ink hover:underline md:max-w-md"
                >
                  {label}
                </Link>
              ) : (
                <span title={label} className="block max-w-[45vw] truncate md:max-w-xs">
                  {label}
                </span>
              )}
            </th>
            <td className="w-full">
              <div className="flex items-center gap-3">
                <span className="h-1.5 flex-1 overflow-hidden rounded-full bg-hover">
                  <span className={`block h-full ${fill}`} style={{ width: `${(100 * count) / (total || 1)}%` }} />
                </span>
                <span className="text-right tabular-nums" style={{ width }}>
                  {count.toLocaleString("en")}
                </span>
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

"use client";

import { CloudOff, LoaderCircle, type LucideIcon, RotateCw, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { isFirstApproval, isUnreachable, messageOf, problemOf } from "@/components/api/trpc.ts";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { fieldName } from "@/core/json/field-name.ts";
import type { FieldError } from "@/core/protocol/common.ts";
import { MaskedText } from "./masked-text.tsx";

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children }: EmptyStateProps): ReactNode {
  return (
    <div className="m-auto flex w-full max-w-md flex-col items-center px-6 py-10 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-xl border bg-sunken text-muted">
        <Icon aria-hidden className="size-5" />
      </span>
      <h2 className="font-semibold text-base">{title}</h2>
      {children && <div className="wrap-anywhere mt-1 flex flex-col items-center gap-4 text-muted">{children}</div>}
    </div>
  );
}

export function Loading({ label = "Loading" }: { label?: string }): ReactNode {
  return (
    <div role="status" className="m-auto flex items-center justify-center gap-2 p-8 text-faint">
      <LoaderCircle aria-hidden className="size-4 animate-spin [animation-delay:1s]" />
      {label}…
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry?: () => unknown }): ReactNode {
  const unreachable = isUnreachable(error);
  return (
    <div role="alert" className="m-auto w-full">
      <EmptyState icon={unreachable ? CloudOff : TriangleAlert} title="This could not be loaded">
        <p>{messageOf(error)}</p>
        {onRetry && (
          <Button icon={RotateCw} onClick={() => onRetry()}>
            Try again
          </Button>
        )}
      </EmptyState>
    </div>
  );
}

type Query = { error: unknown; refetch: () => unknown };

/** For `Unloaded`, where it stands in for several queries. */
export function firstFailed(...queries: [Query, ...Query[]]): Query {
  const { error, refetch } = queries.find((query) => query.error) ?? queries[0];
  return { error, refetch };
}

/** Stands in for what a query has not brought: the reason if it failed, and otherwise a spinner. */
export function Unloaded({ error, refetch, label }: Query & { label?: string }): ReactNode {
  return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading label={label} />;
}

/** Says what will fill a space that is still empty. */
export function Placeholder({ children }: { children: ReactNode }): ReactNode {
  return <p className="rounded-lg border border-dashed px-3 py-6 text-center text-muted">{children}</p>;
}

export function FaultList({ faults }: { faults: FieldError[] }): ReactNode {
  const distinct = new Map(faults.map((fault) => [`${fault.path} ${fault.message}`, fault]));
  return (
    <ul className="space-y-1">
      {[...distinct].map(([key, { path, message }]) => (
        <li key={key} className="wrap-anywhere">
          {path && <code className="mr-1 font-medium text-bad text-xs">{fieldName(path)}</code>}{" "}
          <MaskedText text={message} />
        </li>
      ))}
    </ul>
  );
}

/** Why a call was refused, with the fields at fault. */
export function ProblemNotice({ error }: { error: unknown }): ReactNode {
  if (!error || isFirstApproval(error)) return null;
  const detail = messageOf(error);
  const faults = problemOf(error)?.errors ?? [];
  const saysItAll = faults.every((fault) => detail.includes(`${fault.path} ${fault.message}`));
  const message = faults.reduce(
    (text, { path, message: fault }) => text.replace(`${path} ${fault}`, () => `${fieldName(path)} ${fault}`),
    detail,
  );
  return (
    <Notice tone="bad" icon={TriangleAlert} role="alert">
      <p>{message}</p>
      {!saysItAll && <FaultList faults={faults} />}
    </Notice>
  );
}

"use client";

import { Signpost } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/states.tsx";

export function NotFound(): ReactNode {
  return (
    <EmptyState icon={Signpost} title="There is no page here">
      <p>The address may be mistyped.</p>
      <ButtonLink href="/reviews">Go to the reviews</ButtonLink>
    </EmptyState>
  );
}

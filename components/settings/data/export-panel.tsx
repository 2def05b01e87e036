"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Panel } from "@/components/settings/panel.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";

export function ExportPanel(): ReactNode {
  return (
    <Panel
      title="Export"
      description="Pipelines, sessions with their whole history, reviews and the audit log in one file. Secrets are not masked in it, and each export is audited."
      actions={
        <ButtonLink icon={Download} href="/api/v1/export" download>
          Download the export
        </ButtonLink>
      }
    >
      <p className="text-muted">
        <code>holdshort import FILE</code> reads it into another server. People, keys, destinations and settings are not
        carried.
      </p>
    </Panel>
  );
}

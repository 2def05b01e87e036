import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ErasurePanel } from "@/components/settings/data/erasure-panel.tsx";
import { ExportPanel } from "@/components/settings/data/export-panel.tsx";
import { RetentionPanel } from "@/components/settings/data/retention-panel.tsx";

export const metadata: Metadata = { title: "Data" };

export default function Page(): ReactNode {
  return (
    <>
      <RetentionPanel />
      <ErasurePanel />
      <ExportPanel />
    </>
  );
}

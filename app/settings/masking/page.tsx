import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MaskingPanels } from "@/components/settings/masking/masking-panels.tsx";

export const metadata: Metadata = { title: "Masking" };

export default function Page(): ReactNode {
  return <MaskingPanels />;
}

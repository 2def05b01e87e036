import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RulesPanel } from "@/components/settings/rules/rules-panel.tsx";

export const metadata: Metadata = { title: "Rules" };

export default function Page(): ReactNode {
  return <RulesPanel />;
}

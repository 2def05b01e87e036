import type { Metadata } from "next";
import type { ReactNode } from "react";
import { KeysPanel } from "@/components/settings/keys/keys-panel.tsx";

export const metadata: Metadata = { title: "Keys" };

export default function Page(): ReactNode {
  return <KeysPanel />;
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FixesPage } from "@/components/fixes/fixes-page.tsx";

export const metadata: Metadata = { title: "Fixes" };

export default function Page(): ReactNode {
  return <FixesPage />;
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SpotChecksPage } from "@/components/spot-checks/spot-checks-page.tsx";

export const metadata: Metadata = { title: "Spot checks" };

export default function Page(): ReactNode {
  return <SpotChecksPage />;
}

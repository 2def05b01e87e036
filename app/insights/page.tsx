import type { Metadata } from "next";
import type { ReactNode } from "react";
import { InsightsPage } from "@/components/insights/insights-page.tsx";

export const metadata: Metadata = { title: "Insights" };

export default function Page(): ReactNode {
  return <InsightsPage />;
}

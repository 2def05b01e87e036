import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PipelinesPage } from "@/components/pipelines/pipelines-page.tsx";

export const metadata: Metadata = { title: "Pipelines" };

export default function Page(): ReactNode {
  return <PipelinesPage />;
}

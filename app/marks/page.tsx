import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MarksPage } from "@/components/marks/marks-page.tsx";

export const metadata: Metadata = { title: "Marks" };

export default function Page(): ReactNode {
  return <MarksPage />;
}

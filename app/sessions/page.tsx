import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SessionsPage } from "@/components/sessions/list/sessions-page.tsx";

export const metadata: Metadata = { title: "Sessions" };

export default function Page(): ReactNode {
  return <SessionsPage />;
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TeamsPage } from "@/components/settings/teams/teams-page.tsx";

export const metadata: Metadata = { title: "Teams" };

export default function Page(): ReactNode {
  return <TeamsPage />;
}

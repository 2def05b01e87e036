import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SettingsShell } from "@/components/settings/settings-shell.tsx";

export const metadata: Metadata = { title: { default: "Settings", template: "%s · Holdshort" } };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return <SettingsShell>{children}</SettingsShell>;
}

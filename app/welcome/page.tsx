import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WelcomePage } from "@/components/account/welcome-page.tsx";

export const metadata: Metadata = { title: "Set your password" };

export default function Page(): ReactNode {
  return <WelcomePage />;
}

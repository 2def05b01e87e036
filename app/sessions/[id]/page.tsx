import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SessionPage } from "@/components/sessions/detail/session-page.tsx";

export const metadata: Metadata = { title: "Session" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  // Next hands a page its segment still encoded.
  const sessionId = decodeURIComponent((await params).id);
  return <SessionPage key={sessionId} sessionId={sessionId} />;
}

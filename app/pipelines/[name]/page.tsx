import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PipelinePage } from "@/components/pipelines/pipeline-page.tsx";

export const metadata: Metadata = { title: "Pipeline" };

export default async function Page({ params }: { params: Promise<{ name: string }> }): Promise<ReactNode> {
  // Next hands a page its segment still encoded.
  const name = decodeURIComponent((await params).name);
  return <PipelinePage key={name} name={name} />;
}

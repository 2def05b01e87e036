import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FixReport } from "@/components/fixes/fix-report.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { PageHeader } from "@/components/ui/page-header.tsx";

export const metadata: Metadata = { title: "Report" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  // Next hands a page its segment still encoded.
  const fixId = decodeURIComponent((await params).id);
  return (
    <>
      <PageHeader title="Report">
        <ButtonLink variant="ghost" size="sm" href="/fixes">
          All reports
        </ButtonLink>
      </PageHeader>
      <div className="mx-auto flex min-h-[28rem] w-full max-w-5xl flex-1 flex-col px-4 py-5">
        <FixReport key={fixId} fixId={fixId} />
      </div>
    </>
  );
}

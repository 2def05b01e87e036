import Image from "next/image";
import type { ReactNode } from "react";

interface SignInFrameProps {
  title: string;
  description?: ReactNode;
  children?: ReactNode;
}

/** The whole of a page that opens without a login. */
export function SignInFrame({ title, description, children }: SignInFrameProps): ReactNode {
  return (
    <main className="flex h-dvh flex-col items-center overflow-y-auto bg-canvas px-4 pt-[14vh] pb-8">
      <p className="mb-5 flex items-center gap-2 font-semibold text-base">
        <Image src="/icon.svg" alt="" width={24} height={24} unoptimized loading="eager" />
        Holdshort
      </p>
      <div className="grid w-full max-w-sm gap-4 rounded-xl border bg-surface p-6">
        <div>
          <h1 className="font-semibold text-base">{title}</h1>
          {description && <p className="wrap-anywhere mt-0.5 text-muted">{description}</p>}
        </div>
        {children}
      </div>
    </main>
  );
}

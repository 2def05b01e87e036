import "@fontsource-variable/inter/index.css";
import "@fontsource-variable/jetbrains-mono/index.css";
import "@/app/globals.css";
import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { EARLY_READS_SCRIPT } from "@/components/api/early-reads.ts";
import { AppShell } from "@/components/shell/app-shell.tsx";
import { Providers } from "@/components/shell/providers.tsx";
import { THEME_SCRIPT } from "@/components/shell/theme-script.ts";
import { EARLY_KEYS_SCRIPT } from "@/components/shortcuts/early-keys.ts";

/** A browser would fetch this font only once ids are on screen, and then lay the page out again. */
const FONTS_SCRIPT = `document.fonts.load('1em "JetBrains Mono Variable"').catch(()=>{})`;

export const metadata: Metadata = {
  title: { default: "Holdshort", template: "%s · Holdshort" },
  icons: "/icon.svg",
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script nonce={nonce} suppressHydrationWarning>
          {`${THEME_SCRIPT};${EARLY_KEYS_SCRIPT};${EARLY_READS_SCRIPT};${FONTS_SCRIPT}`}
        </script>
      </head>
      <body>
        <Providers>
          <AppShell>{children}</AppShell>
        </Providers>
      </body>
    </html>
  );
}

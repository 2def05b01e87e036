"use client";

import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Palette } from "@/components/shell/palette.tsx";
import { PALETTE_SHORTCUT } from "@/components/shell/palette-commands.ts";
import { Button } from "@/components/ui/button.tsx";

export function PaletteButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="ghost"
        icon={Search}
        aria-label="Command palette"
        shortcut={PALETTE_SHORTCUT}
        onClick={() => setOpen(true)}
      >
        {null}
      </Button>
      {isOpen && <Palette onClose={() => setOpen(false)} />}
    </>
  );
}

import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { Palette } from "@/components/shell/palette.tsx";
import { PALETTE_SHORTCUT } from "@/components/shell/palette-commands.ts";
import { DialogButton } from "@/components/ui/button.tsx";

export function PaletteButton(): ReactNode {
  return (
    <DialogButton
      variant="ghost"
      icon={Search}
      aria-label="Command palette"
      shortcut={PALETTE_SHORTCUT}
      dialog={(close) => <Palette onClose={close} />}
    >
      {null}
    </DialogButton>
  );
}

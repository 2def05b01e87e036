import { Clock } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button.tsx";
import { timeStyle } from "@/components/ui/time.tsx";

export function TimesButton(): ReactNode {
  const other = timeStyle.useValue() === "exact" ? "relative" : "exact";
  return (
    <Button
      variant="ghost"
      icon={Clock}
      shortcut="z"
      aria-label={`Show ${other} times`}
      onClick={() => timeStyle.write(other)}
    />
  );
}

import { Monitor, Moon, Sun } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { preference } from "@/components/api/preference.ts";
import { THEME_SETTING } from "@/components/shell/theme-script.ts";
import { Button } from "@/components/ui/button.tsx";

const THEMES = {
  system: { icon: Monitor, next: "dark" },
  dark: { icon: Moon, next: "light" },
  light: { icon: Sun, next: "system" },
};
const { read, write, useValue: useTheme } = preference(THEME_SETTING, "system");

export const THEME_NAMES = Object.keys(THEMES);
export const chooseTheme = write;

export function ThemeButton(): ReactNode {
  const stored = useTheme();
  const theme = stored === "dark" || stored === "light" ? stored : "system";
  useEffect(() => {
    // While hydrating, `stored` is still the server's default.
    if (stored === read()) document.documentElement.dataset.theme = stored;
  }, [stored]);
  const { icon, next } = THEMES[theme];
  return (
    <Button variant="ghost" icon={icon} aria-label={`Theme: ${theme}. Switch to ${next}`} onClick={() => write(next)} />
  );
}

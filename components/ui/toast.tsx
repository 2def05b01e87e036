import { clsx } from "clsx";
import { CircleCheck, Info, TriangleAlert } from "lucide-react";
import { Toast } from "radix-ui";
import { createContext, type ReactNode, use, useCallback, useRef, useState } from "react";
import { TONE_TEXT } from "@/components/ui/badge.tsx";

const ICONS = { good: CircleCheck, bad: TriangleAlert, info: Info };

const MOST_SHOWN = 3;

type ToastTone = keyof typeof ICONS;
type ShowToast = (message: string, tone?: ToastTone) => void;

const ToastContext = createContext<ShowToast | null>(null);

export function useToast(): ShowToast {
  const show = use(ToastContext);
  if (!show) throw new Error("useToast needs a ToastProvider above it");
  return show;
}

export function ToastProvider({ children }: { children: ReactNode }): ReactNode {
  const [toasts, setToasts] = useState<{ id: number; message: string; tone: ToastTone }[]>([]);
  const lastId = useRef(0);
  const show = useCallback<ShowToast>((message, tone = "good") => {
    const id = ++lastId.current;
    setToasts((shown) => [...shown, { id, message, tone }].slice(-MOST_SHOWN));
  }, []);
  return (
    <ToastContext value={show}>
      {children}
      <Toast.Provider>
        {toasts.map(({ id, message, tone }) => {
          const Icon = ICONS[tone];
          return (
            <Toast.Root
              key={id}
              type="background"
              className="wrap-anywhere pointer-events-none! flex max-w-sm gap-2 rounded-lg border bg-raised px-3 py-2 shadow-float"
            >
              <Icon aria-hidden className={clsx("mt-0.5 size-4 shrink-0", TONE_TEXT[tone])} />
              {message}
            </Toast.Root>
          );
        })}
        {/* Clicks go through to the buttons that a toast covers. */}
        <Toast.Viewport className="pointer-events-none fixed inset-x-3 top-14 z-50 flex flex-col items-center gap-2 md:top-auto md:bottom-4 md:items-start" />
      </Toast.Provider>
    </ToastContext>
  );
}

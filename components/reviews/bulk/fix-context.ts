import { createContext } from "react";
import type { FixDialogProps } from "@/components/reviews/bulk/fix-dialog.tsx";

export type FixTarget = Omit<FixDialogProps, "onClose">;

/** The queue holds the dialog, so that it outlives the reviews that it decides. */
export const OpenFixContext = createContext<((target: FixTarget) => void) | null>(null);

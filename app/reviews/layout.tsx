import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReviewQueue } from "@/components/reviews/queue/review-queue.tsx";

export const metadata: Metadata = { title: "Reviews" };

// The queue is drawn here and reads the selection from the URL, so the list keeps its place between reviews.
export default function ReviewsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <ReviewQueue />
      {children}
    </>
  );
}

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Sentence } from "@/components/ui/sentence.tsx";
import { isRewritten } from "@/components/ui/status.tsx";
import type { Review } from "@/core/protocol/reviews/review.ts";

interface CardFrameProps {
  review: Review;
  children: ReactNode;
}

export function CardFrame({ review, children }: CardFrameProps): ReactNode {
  const { card, call, agent, delegation } = review;
  const asker = delegation?.agent ?? agent;
  const origin = call
    ? `${asker === null || asker === call.name ? "The agent" : asker} ${review.status === "open" ? "asks" : "asked"} to run \`${call.name}\``
    : review.kind === "question" && asker && `Asked by ${asker}`;
  return (
    <section aria-label="Card" className="max-w-4xl rounded-xl border border-line-strong bg-raised">
      <div className="px-4 pt-3.5 pb-3">
        <h2 className="wrap-anywhere font-semibold text-[17px] leading-6 tracking-[-0.01em]">
          {isRewritten(review.decision) && <span className="font-normal text-muted">Asked: </span>}
          <Sentence text={card.title} />
        </h2>
        {origin && (
          <p className="wrap-anywhere mt-0.5 text-muted text-xs">
            <Sentence text={origin} />
          </p>
        )}
      </div>
      {children}
    </section>
  );
}

export function CardBody({ children }: { children: ReactNode }): ReactNode {
  return <div className="space-y-3 px-4 pb-4 empty:hidden">{children}</div>;
}

/** It stays on the screen, however long the card is, unless something else there comes first. */
export function CardButtons({ isSecondary, children }: { isSecondary?: boolean; children: ReactNode }): ReactNode {
  return (
    <section
      aria-label="Actions"
      className={clsx(
        "flex items-center gap-2 rounded-b-xl border-t bg-raised @md:px-4 px-2.5 py-2.5 @max-md:*:h-10 @max-md:*:grow @max-md:[&_svg]:hidden",
        !isSecondary && "sticky bottom-0",
      )}
    >
      {children}
    </section>
  );
}

import type { StartOptions } from "../../sdk/index.ts";
import type { Message } from "./support-model.ts";

export interface Order {
  order: string;
  item: string;
  /** In dollars. */
  total: number;
}

const ROWS: [item: string, total: number, complaint: string][] = [
  ["Standing desk", 900, "The motor stopped after two days"],
  ["Desk lamp", 34.5, "It came in the wrong colour"],
  ["Espresso machine", 649.99, "I was charged twice"],
  ["Road bicycle", 2450, "The frame arrived cracked"],
  ["Headphones", 279, "The parcel never came"],
  ["Cable set", 18, "One of the plugs is bent"],
  ["Sofa", 1320, "I changed my mind after four months"],
  ["Monitor", 415, "The screen has a line of dead pixels"],
];

export const ORDERS: Order[] = ROWS.map(([item, total], index) => ({ order: `A-${1042 + index * 7}`, item, total }));

/** What each customer wrote. The same every time, so that starting its session again changes nothing. */
export const TICKETS: { payload: { messages: Message[] }; options: StartOptions }[] = ROWS.map(
  ([, , complaint], index) => ({
    payload: { messages: [{ role: "user", content: `${complaint}. Please refund order ${ORDERS[index]?.order}.` }] },
    options: {
      session_id: `demo-ticket-${2001 + index}`,
      user_context: { user_id: `u-${31 + index}`, source: "support_chat", originating_task: "answer_ticket" },
    },
  }),
);

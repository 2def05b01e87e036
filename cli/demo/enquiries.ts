import type { StartOptions } from "../../sdk/index.ts";
import type { Company } from "./companies.ts";

export interface Enquiry {
  payload: { company: string; email: string; website: string; message: string; contact: { phone: string } };
  options: StartOptions;
}

const MAILBOXES = ["procurement", "operations", "it", "office"];
const SOURCES = ["contact_form", "webhook", "api", "contact_form", "trade_show"];
const MESSAGES = [
  "We are replacing our help desk this quarter. Could you send pricing for # seats?",
  "Our support team has outgrown its shared inbox. We would like a demo for about # users.",
  "Is there a trial? We would start with # seats and need single sign-on.",
  "Our contract ends in the spring and we are comparing vendors. Please send pricing for # users.",
];

function pick(choices: string[], index: number): string {
  return choices[index % choices.length] as string;
}

/** What a company sent in. The same every time, so that starting its session again changes nothing. */
export function enquiryFrom({ name, domain, seats, quirk }: Company, index: number): Enquiry {
  const at = quirk === "bad address" ? pick([" at ", "@@", "(at)", "."], index) : "@";
  return {
    payload: {
      company: name,
      email: pick(MAILBOXES, index) + at + domain,
      website: `https://www.${domain}/`,
      message: pick(MESSAGES, index).replace("#", String(seats)),
      // 555-0100 to 555-0199 are kept for fiction.
      contact: { phone: `+1 202 555 0${100 + index}` },
    },
    options: {
      session_id: `demo-lead-${1001 + index}`,
      user_context: {
        user_id: `u-${11 + (index % 9)}`,
        source: pick(SOURCES, index),
        originating_task: "qualify_lead",
      },
    },
  };
}
